package dev.puttsmith.exchange.godot;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.puttsmith.exchange.Assets;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.FileNames;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.exchange.Resources;
import dev.puttsmith.exchange.gltf.ArtFiles;
import dev.puttsmith.exchange.gltf.Glb;
import dev.puttsmith.exchange.gltf.HoleNodes;
import dev.puttsmith.exchange.gltf.Node;
import dev.puttsmith.exchange.json.Fields;
import dev.puttsmith.exchange.json.GameJson;
import dev.puttsmith.exchange.json.JsonText;
import dev.puttsmith.exchange.tiled.Tileset;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Writes a folder to drop into a Godot project: data, models, 2D maps, a loader and a demo. */
public final class GodotExport implements ExportFormat {
  private static final List<String> SCRIPTS =
      List.of("loader.gd", "ball.gd", "demo.gd", "demo.tscn");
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
    return "Models, colliders, data and a demo for Godot";
  }

  @Override
  public Parcel pack(Game game) throws IOException {
    List<Hole> holes = game.course().holes().stream().distinct().toList();
    List<Hole> pieces = game.pieces().stream().map(Piece::body).toList();
    Tileset tileset = new Tileset(Stream.concat(holes.stream(), pieces.stream()).toList());
    Assets assets = new Assets();
    JsonObject course = GameJson.whole(game, assets);
    Parcel parcel = new Parcel().with("course.json", JsonText.of(course));
    ArtFiles art = new ArtFiles();
    Fields scenes =
        new Fields()
            .with(
                "holes",
                add(
                    "holes",
                    holes.stream().map(Shapes::ofHole),
                    HoleNodes::alone,
                    tileset,
                    art,
                    parcel))
            .with(
                "pieces",
                add(
                    "pieces",
                    pieces.stream().map(Shapes::ofPiece),
                    body -> Crop.of(body).applyTo(HoleNodes.alone(body)),
                    tileset,
                    art,
                    parcel));
    parcel.with("data/scenes.json", JsonText.of(scenes.json()));
    new Catalogues(game, course, tileset)
        .byName()
        .forEach(
            (name, fields) -> parcel.with("data/" + name + ".json", JsonText.of(fields.json())));
    parcel.with(Catalogues.TILES, tileset.picture());
    for (String name : SCHEMAS) {
      String file = "schema/" + name + ".schema.json";
      parcel.with(file, Resources.text(GodotExport.class, file));
    }
    SCRIPTS.forEach(file -> parcel.with(file, Resources.text(GodotExport.class, file)));
    assets.contents().forEach(parcel::with);
    art.warnings().forEach(parcel::warning);
    return parcel;
  }

  /** Adds the files of holes or of pieces, and says where they are. */
  private static JsonArray add(
      String folder,
      Stream<Shapes> all,
      Function<Hole, Node> model,
      Tileset tileset,
      ArtFiles art,
      Parcel parcel) {
    FileNames names = new FileNames();
    JsonArray entries = new JsonArray();
    for (Shapes shapes : all.toList()) {
      Hole hole = shapes.hole();
      String stem = folder + "/" + names.from(hole.name());
      List<Node> roots = new Colliders(shapes).with(model.apply(hole));
      parcel.with(stem + ".glb", Glb.of(hole.title(), roots, art));
      parcel.with(stem + ".json", JsonText.of(new FlatMap(shapes, tileset).json()));
      entries.add(
          new Fields()
              .with("name", hole.name())
              .with("model", stem + ".glb")
              .with("flat", stem + ".json")
              .with("metres", shapes.metres())
              .with("motions", MotionJson.of(roots))
              .json());
    }
    return entries;
  }
}
