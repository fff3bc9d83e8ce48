package dev.puttsmith.exchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import de.javagl.jgltf.model.io.GltfModelReader;
import de.javagl.jgltf.model.io.GltfModelWriter;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.godot.GodotExport;
import dev.puttsmith.exchange.json.JsonExport;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.art.SystemTypeface;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OwnArtExportTest {
  private static final Hole GREEN =
      Hole.of("A", TileMap.of(".H. ... ... .S.")).withTileMetres(0.5).withPar(OptionalInt.of(2));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"png", "jpeg"})
  void aPictureTakesItsDevicesPlaceAsTheFileThatItIs(String format) throws IOException {
    Art art = picture(format);
    ParsedGlb model = export(with(DeviceKind.BUMPER, art));

    Pose pose = model.poseOf("A-art-1-own-1", 0);
    assertThat(pose.position().minus(model.poseOf("A", 0).position()).onMap())
        .isEqualTo(new Point(1, 0.5));
    assertThat(pose.scale()).as("twice the bumper's width").isCloseTo(0.6, within(1e-9));
    assertThat(cornerOf(model, "A-art-1-own-1", "max")).containsExactly(0.5, 0.25, 0);
    assertThat(model.node("A-art-1-bumpers").has("mesh")).isFalse();
    JsonObject image =
        model.all("images").stream()
            .filter(each -> each.get("name").getAsString().contains("."))
            .findFirst()
            .orElseThrow();
    JsonObject view = model.all("bufferViews").get(image.get("bufferView").getAsInt());
    assertThat(image.get("mimeType").getAsString()).isEqualTo("image/" + format);
    assertThat(
            model
                .binary()
                .slice(view.get("byteOffset").getAsInt(), view.get("byteLength").getAsInt()))
        .isEqualTo(ByteBuffer.wrap(Files.readAllBytes(Path.of(art.file()))));
    assertThat(model.json().toString()).doesNotContain(folder.getFileName().toString());
  }

  @Test
  void aModelIsFittedToItsWheelAndTurnsWithIt() throws IOException {
    ParsedGlb model = export(with(DeviceKind.WHEEL, box()));
    String own = model.names().stream().filter(name -> name.endsWith("own-1")).findAny().get();

    assertThat(cornerOf(model, own, "min")).containsExactly(-0.5, 0, -0.25);
    assertThat(cornerOf(model, own, "max")).containsExactly(0.5, 0.125, 0.25);
    Vector3 before = model.poseOf(own, 0).rotation().apply(Vector3.RIGHT);
    assertThat(model.poseOf(own, 1.5).rotation().apply(Vector3.RIGHT).dot(before))
        .isCloseTo(-1, within(0.001));
  }

  @Test
  void aThemesDecorationStandsWhereThePreviewHasItAndOnceInACourse() throws IOException {
    Decoration castle =
        new Decoration(
            Decoration.Kind.CASTLE, Dials.NONE.with(DecorationDials.ANGLE, 70), Optional.of(box()));
    Hole hole = GREEN.withTheme(new Theme("T", "", Map.of(), List.of(castle), Map.of()));
    Pose shown =
        HoleModel.of(hole, new SystemTypeface()).parts().stream()
            .flatMap(part -> part.mesh().placeholder().stream())
            .flatMap(placeholder -> placeholder.places().stream())
            .findAny()
            .orElseThrow();
    ParsedGlb model = export(hole);

    Pose expected = model.poseOf("A-model", 0).carrying(shown);
    Pose pose = model.poseOf("site-part-decorations-art-1-own-1", 0);
    assertThat(pose.position().onMap().distanceTo(expected.position().onMap())).isLessThan(0.1);
    assertThat(pose.scale()).isCloseTo(expected.scale(), within(0.01));
    assertThat(cornerOf(model, "site-part-lawn-matte", "max")[0])
        .as("the ground reaches under it")
        .isGreaterThan(pose.position().x() + pose.scale() / 2);
    assertThat(export(hole, hole.withName("B")).names())
        .filteredOn(name -> name.contains("-own-"))
        .hasSize(1);
  }

  @Test
  void aModelWithFilesBesideItIsPackedIntoOneForEveryExport() throws IOException {
    Path file = folder.resolve("kit.gltf");
    new GltfModelWriter().write(new GltfModelReader().read(Path.of(box().file())), file.toFile());
    Game game = gameOf(with(DeviceKind.BUMPER, new Art(Art.Kind.MODEL, file.toString(), 1)));

    ExportFiles whole = new JsonExport().pack(game);
    Files.delete(folder.resolve("buffer0.bin"));
    ExportFiles broken = new JsonExport().pack(game);

    assertThat(cornerOf(ParsedGlb.of(whole.files().get("art/kit.glb")), "model", "max"))
        .containsExactly(0.5, 0.125, 0.25);
    assertThat(broken.warnings())
        .containsExactly("kit.gltf is left out: it needs buffer0.bin, which is missing");
  }

  @Test
  void eachSurfaceHasAMaterialAndUvs() throws IOException {
    ParsedGlb model = export(Hole.of("A", TileMap.of(".H# z~. .S.")));
    JsonObject course = model.all("meshes").get(model.node("A-course").get("mesh").getAsInt());

    assertThat(
            course.getAsJsonArray("primitives").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(primitive -> primitive.getAsJsonObject("attributes").has("TEXCOORD_0"))
                .map(
                    primitive ->
                        model
                            .all("materials")
                            .get(primitive.get("material").getAsInt())
                            .get("name")
                            .getAsString()))
        .containsExactlyInAnyOrder("turf", "block", "sand", "rail");
  }

  @Test
  void godotsModelsHaveTheArtToo() throws IOException {
    ExportFiles exportFiles = new GodotExport().pack(gameOf(with(DeviceKind.BUMPER, box())));

    assertThat(ParsedGlb.of(exportFiles.files().get("holes/A.glb")).node("art-1-own-1").has("mesh"))
        .isTrue();
  }

  @Test
  void oursStandsInForAModelThatCannotBeReadAndAWarningSaysSo() throws IOException {
    Path file = Path.of(box().file());
    String bytes = Files.readString(file, StandardCharsets.ISO_8859_1);
    Files.writeString(file, bytes.replace("POSITION", "COMPRESS"), StandardCharsets.ISO_8859_1);
    Hole hole = with(DeviceKind.BUMPER, new Art(Art.Kind.MODEL, file.toString(), 1));
    ExportFiles exportFiles = new GltfExport().pack(gameOf(hole));

    assertThat(exportFiles.warnings())
        .singleElement()
        .asString()
        .contains("box.glb: it has no triangles");
    assertThat(
            ParsedGlb.of(exportFiles.files().get("course.glb")).node("A-art-1-bumpers").has("mesh"))
        .isTrue();
  }

  private static double[] cornerOf(ParsedGlb model, String node, String corner) {
    JsonObject mesh = model.all("meshes").get(model.node(node).get("mesh").getAsInt());
    JsonObject primitive = mesh.getAsJsonArray("primitives").get(0).getAsJsonObject();
    int positions = primitive.getAsJsonObject("attributes").get("POSITION").getAsInt();
    return model.all("accessors").get(positions).getAsJsonArray(corner).asList().stream()
        .mapToDouble(JsonElement::getAsDouble)
        .toArray();
  }

  private Art picture(String format) throws IOException {
    Path file = folder.resolve("wide." + format);
    ImageIO.write(new BufferedImage(12, 3, BufferedImage.TYPE_INT_RGB), format, file.toFile());
    return new Art(Art.Kind.PICTURE, file.toString(), 2);
  }

  /** Eight by four, one high, and far from its origin. */
  private Art box() throws IOException {
    MeshBuilder meshBuilder = new MeshBuilder(Material.MATTE).box(Colour.WHITE, 8, 4, 1, 0);
    GltfNode box =
        GltfNode.named("box").withMesh(meshBuilder.build()).at(Pose.at(new Vector3(50, 7, 0)));
    Path file =
        Files.write(
            folder.resolve("box.glb"),
            GltfModelAssembler.glbOf("Box", List.of(box), new GltfArtCache()));
    return new Art(Art.Kind.MODEL, file.toString(), 1);
  }

  private static Hole with(DeviceKind kind, Art art) {
    return GREEN.withDevices(List.of(kind.at(new Point(2, 1), Dials.NONE, Optional.of(art))));
  }

  private static Game gameOf(Hole... holes) {
    return Game.of(new Course("C", "C", List.of(holes)));
  }

  private static ParsedGlb export(Hole... holes) throws IOException {
    return ParsedGlb.of(new GltfExport().pack(gameOf(holes)).files().get("course.glb"));
  }
}
