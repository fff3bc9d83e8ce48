package dev.puttsmith.exchange.godot;

import dev.puttsmith.exchange.ClasspathResources;
import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.exchange.ExportFileNames;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.gltf.GltfArtCache;
import dev.puttsmith.exchange.gltf.GltfHoleNodes;
import dev.puttsmith.exchange.gltf.GltfModelAssembler;
import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.exchange.json.GameJson;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.runtime.RuntimeFiles;
import dev.puttsmith.exchange.tiled.TiledTileset;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.mesh.HoleModel;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Writes a folder to drop into a Godot project: data, models, 2D maps, the runtime and a demo. */
public final class GodotExport implements ExportFormat {
  private static final List<String> SCRIPTS =
      List.of(
          "demo.gd",
          "demo.tscn",
          "puttsmith/puttsmith.gdextension",
          "puttsmith/puttsmith_object.gd",
          "puttsmith/puttsmith_course.gd",
          "puttsmith/puttsmith_playable_hole.gd",
          "puttsmith/puttsmith_round.gd",
          "puttsmith/puttsmith_export.gd",
          "puttsmith/puttsmith_model.gd",
          "puttsmith/puttsmith_hole.gd");
  private static final List<String> SCHEMAS =
      List.of(
          "course",
          "scenes",
          "flat",
          "palette",
          "pieces",
          "devices",
          "runs",
          "minigames",
          "achievements",
          "sprites");

  @Override
  public String id() {
    return "godot";
  }

  @Override
  public String description() {
    return "Models, data, the runtime and a demo for Godot 4";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    List<Hole> holes = game.course().holes().stream().distinct().toList();
    List<Hole> pieces = game.pieces().stream().map(Piece::body).toList();
    TiledTileset tileset =
        new TiledTileset(Stream.concat(holes.stream(), pieces.stream()).toList(), game.theme());
    ExportAssets assets = new ExportAssets();
    DataReader course = GameJson.whole(game, assets);
    ExportFiles exportFiles =
        new ExportFiles().with("course.json", JsonFormatter.of(course.value()));
    GltfArtCache art = new GltfArtCache();
    DataBuilder scenes =
        new DataBuilder()
            .with(
                "holes",
                add(
                    "holes",
                    holes.stream().map(GodotCollisionShapes::ofHole),
                    (hole, node) -> node,
                    tileset,
                    art,
                    exportFiles))
            .with(
                "pieces",
                add(
                    "pieces",
                    pieces.stream().map(GodotCollisionShapes::ofPiece),
                    (body, node) -> PieceModelCropper.of(body).applyTo(node),
                    tileset,
                    art,
                    exportFiles));
    exportFiles.with("data/scenes.json", JsonFormatter.of(scenes));
    new GodotCatalogues(game, course, tileset)
        .byName()
        .forEach(
            (name, fields) -> exportFiles.with("data/" + name + ".json", JsonFormatter.of(fields)));
    exportFiles.with(GodotCatalogues.TILES, tileset.picture());
    for (String name : SCHEMAS) {
      String file = "schema/" + name + ".schema.json";
      exportFiles.with(file, ClasspathResources.text(GodotExport.class, file));
    }
    SCRIPTS.forEach(
        file -> exportFiles.with(file, ClasspathResources.text(GodotExport.class, file)));
    RuntimeFiles.checkPlayable(exportFiles);
    RuntimeFiles.addLibraries(exportFiles, "puttsmith/");
    assets.addTo(exportFiles);
    art.warnings().forEach(exportFiles::warning);
    return exportFiles;
  }

  /** Adds the files of holes or of pieces, and says where they are. */
  private static List<DataBuilder> add(
      String folder,
      Stream<GodotCollisionShapes> all,
      BiFunction<Hole, GltfNode, GltfNode> cropping,
      TiledTileset tileset,
      GltfArtCache art,
      ExportFiles exportFiles)
      throws IOException {
    ExportFileNames names = new ExportFileNames();
    List<DataBuilder> entries = new ArrayList<>();
    for (GodotCollisionShapes shapes : all.toList()) {
      Hole hole = shapes.hole();
      String stem = folder + "/" + names.from(hole.name());
      HoleModel model = HoleModel.alone(hole);
      List<GltfNode> roots =
          new GodotColliderNodes(shapes).with(cropping.apply(hole, GltfHoleNodes.of(hole, model)));
      exportFiles.with(stem + ".glb", GltfModelAssembler.glbOf(hole.title(), roots, art));
      exportFiles.with(stem + ".json", JsonFormatter.of(new Godot2dMap(shapes, tileset).json()));
      entries.add(
          new DataBuilder()
              .with("name", hole.name())
              .with("model", stem + ".glb")
              .with("flat", stem + ".json")
              .with("metres", shapes.metres())
              .with("motions", MotionJson.of(roots))
              .with(new GodotPlayJson(shapes, model).json()));
    }
    return entries;
  }
}
