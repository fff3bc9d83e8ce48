package dev.puttsmith.render.art;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.physics.Point;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArtLoaderTest {
  /** A square of side 2 as a strip, moved by one node and stretched by its parent. */
  private static final String SQUARE =
      """
      {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
       "nodes": [{"children": [1], "scale": [2, 1, 1]}, {"mesh": 0, "translation": [5, 3, 0]}],
       "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5, "material": 0}]}],
       "materials": [{"pbrMetallicRoughness": {
         "baseColorFactor": [1, 0.214, 0, 0.5], "baseColorTexture": {"index": 0}}}],
       "textures": [{"source": 0}], "images": [{"bufferView": 0, "mimeType": "image/png"}],
       "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}],
       "bufferViews": [{"buffer": 0, "byteLength": 48}], "buffers": [{"byteLength": 48}]}
      """;

  private static final float[] CORNERS = {0, 0, 0, 0, 0, 2, 2, 0, 0, 2, 0, 2};

  private final List<LoadedArt> told = new ArrayList<>();
  private final ArtLoader artLoader =
      new ArtLoader(file -> new Bitmap(2, 1, new byte[8]), Runnable::run, told::add);

  @TempDir Path folder;

  @Test
  void aModelIsMadeOneUnitWideAndStandsOnTheOrigin() throws IOException {
    HoleModel model = bumperOf(Art.Kind.MODEL, Files.write(folder.resolve("a.glb"), glb(SQUARE)));
    LoadedArt.PosedArt posed = artLoader.loadedArtFor(model).replacements(model.at(0, 0)).get(0);
    TexturedMesh textured = posed.textured();

    assertThat(textured.mesh().positions())
        .containsExactly(
            new float[] {
              -0.5f, 0, -0.25f, -0.5f, 0, 0.25f, 0.5f, 0, -0.25f, -0.5f, 0, 0.25f, 0.5f, 0, 0.25f,
              0.5f, 0, -0.25f
            },
            within(1e-6f));
    assertThat(textured.mesh().normals()[1]).isEqualTo(1);
    assertThat(Arrays.copyOf(textured.mesh().colours(), 4))
        .as("in sRGB, and opaque as its material is")
        .containsExactly(new float[] {1, 0.5f, 0, 1}, within(0.001f));
    assertThat(posed.texture().rgba()).containsExactly(0, 0, 0, -1, 0, 0, 0, -1);
  }

  @Test
  void aKitsModelFindsItsTextureBelowItsFolderOnceThatIsThere() throws IOException {
    String kit =
        SQUARE.replace(
            "\"bufferView\": 0, \"mimeType\": \"image/png\"", "\"uri\": \"My%20Textures/a.png\"");
    HoleModel model = bumperOf(Art.Kind.MODEL, Files.write(folder.resolve("a.glb"), glb(kit)));
    assertThat(artLoader.loadedArtFor(model).complaints())
        .containsExactly("Cannot show a.glb: it needs My%20Textures/a.png, which is missing");

    Files.move(
        picture("png"), Files.createDirectory(folder.resolve("My Textures")).resolve("a.png"));
    artLoader.refresh();

    assertThat(
            artLoader.loadedArtFor(model).replacements(model.at(0, 0)).get(0).textured().texture())
        .isPresent();
  }

  @ParameterizedTest
  @CsvSource({
    "../a.png, lies outside",
    "link.png, lies outside",
    "file:///a.png, lies outside",
    "note.png, is not a whole PNG"
  })
  void aModelBringsNoOtherFileWithIt(String uri, String cause) throws IOException {
    Path kit = Files.createDirectory(folder.resolve("kit"));
    Files.createSymbolicLink(kit.resolve("link.png"), picture("png"));
    Files.writeString(kit.resolve("note.png"), "private");
    String json =
        SQUARE.replace(
            "\"bufferView\": 0, \"mimeType\": \"image/png\"", "\"uri\": \"" + uri + "\"");

    assertThat(
            artLoader
                .loadedArtFor(
                    bumperOf(Art.Kind.MODEL, Files.write(kit.resolve("a.glb"), glb(json))))
                .complaints())
        .singleElement()
        .asString()
        .contains(cause);
  }

  @Test
  void compressionIsNamed() throws IOException {
    String draco =
        SQUARE.replace(
            "\"scenes\"", "\"extensionsRequired\": [\"KHR_draco_mesh_compression\"], \"scenes\"");

    assertThat(
            artLoader
                .loadedArtFor(
                    bumperOf(Art.Kind.MODEL, Files.write(folder.resolve("a.glb"), glb(draco))))
                .complaints())
        .containsExactly("Cannot show a.glb: it has Draco compression; save it without");
  }

  @Test
  void aTextFileWithSparseAndQuantisedNumbersIsReadAtItsDefaultSceneWithItsTextureTransform()
      throws IOException {
    ByteBuffer numbers = ByteBuffer.allocate(28).order(ByteOrder.LITTLE_ENDIAN);
    numbers
        .put(new byte[] {1, 2, 0, 0})
        .asShortBuffer()
        .put(new short[] {0, 0, 400, 800, 0, 0, 0, 0, -1, 0, 0, -1});
    Files.write(folder.resolve("a.bin"), numbers.array());
    picture("png");
    Path file =
        Files.writeString(
            folder.resolve("a.gltf"),
            """
      {"asset": {"version": "2.0"}, "scene": 1, "scenes": [{}, {"nodes": [0]}], "nodes": [{"mesh": 0}],
       "extensionsRequired": ["KHR_mesh_quantization"],
       "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
       "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0, "extensions":
          {"KHR_texture_transform": {"offset": [0, 1], "rotation": 1.5707963, "scale": [0.5, 0.25]}}}}}],
       "textures": [{"source": 0}], "images": [{"uri": "a.png"}],
       "accessors": [
        {"componentType": 5122, "count": 3, "type": "VEC3", "sparse": {"count": 2,
          "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 1}}},
        {"bufferView": 2, "componentType": 5123, "normalized": true, "count": 3, "type": "VEC2"}],
       "bufferViews": [{"buffer": 0, "byteLength": 2}, {"buffer": 0, "byteOffset": 4, "byteLength": 12},
        {"buffer": 0, "byteOffset": 16, "byteLength": 12}],
       "buffers": [{"uri": "a.bin", "byteLength": 28}]}
      """);
    HoleModel model = bumperOf(Art.Kind.MODEL, file);

    assertThat(artLoader.loadedArtFor(model).complaints()).isEmpty();
    TexturedMesh textured =
        artLoader.loadedArtFor(model).replacements(model.at(0, 0)).get(0).textured();
    assertThat(textured.mesh().positions())
        .containsExactly(-0.5f, 0, -0.25f, -0.5f, 0, 0.25f, 0.5f, 0, -0.25f);
    assertThat(textured.onTexture())
        .containsExactly(new float[] {0, 1, 0, 0.5f, 0.25f, 1}, within(1e-6f));
  }

  @Test
  void artTakesThePlaceOfOurMeshAtItsSize() throws IOException {
    HoleModel model = bumperOf(Art.Kind.PICTURE, picture("png"));
    LoadedArt shown = artLoader.loadedArtFor(model);
    LoadedArt.PosedArt posed = shown.replacements(model.at(0, 0)).get(0);

    assertThat(shown.withoutReplaced(model.at(0, 0))).noneMatch(ArtLoaderTest::isBumper);
    assertThat(posed.pose().position().onMap()).isEqualTo(new Point(1, 0));
    assertThat(posed.pose().scale()).isEqualTo(2 * 0.6);
    assertThat(posed.textured().mesh().positions()).startsWith(-0.5f, 0.5f, 0);
  }

  @Test
  void aPictureThatNoExportWouldTakeIsNotShownEither() throws IOException {
    assertThat(artLoader.loadedArtFor(bumperOf(Art.Kind.PICTURE, picture("gif"))).complaints())
        .singleElement()
        .asString()
        .startsWith("Cannot show a.png: it is not a whole PNG");
  }

  private Path picture(String format) throws IOException {
    Path file = folder.resolve("a.png");
    ImageIO.write(new BufferedImage(2, 1, BufferedImage.TYPE_INT_RGB), format, file.toFile());
    return file;
  }

  static Stream<byte[]> damaged() {
    return Stream.of(
        new byte[0],
        "not a model".getBytes(StandardCharsets.UTF_8),
        Arrays.copyOf(glb(SQUARE), 200),
        glb(SQUARE.replace("\"count\": 4", "\"count\": 4000")),
        glb(SQUARE.replace("\"mesh\": 0", "\"mesh\": 7")),
        glb(SQUARE.replace("\"mesh\": 0", "\"children\": [0]")),
        glb(SQUARE.replace("\"mode\": 5", "\"mode\": 1")),
        glb(SQUARE.replace("[2, 1, 1]", "[0, 0, 0]")));
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void aDamagedModelIsNamedAndOursIsShown(byte[] file) throws IOException {
    HoleModel model = bumperOf(Art.Kind.MODEL, Files.write(folder.resolve("a.glb"), file));
    LoadedArt shown = artLoader.loadedArtFor(model);

    assertThat(shown.complaints()).singleElement().asString().startsWith("Cannot show a.glb: it ");
    assertThat(shown.withoutReplaced(model.at(0, 0))).anyMatch(ArtLoaderTest::isBumper);
    assertThat(shown.replacements(model.at(0, 0))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"89504e470d0a1a0a0000", "ffd8ffe00010"})
  void aPictureThatWasCutShortIsRefused(String start) throws IOException {
    Path file = Files.write(folder.resolve("cut"), HexFormat.of().parseHex(start));

    assertThat(artLoader.loadedArtFor(bumperOf(Art.Kind.PICTURE, file)).complaints())
        .containsExactly("Cannot show cut: its end is missing");
  }

  @Test
  void aFileIsReadWhenItAppearsAndNotAgainUntilItChanges() throws IOException {
    Path file = folder.resolve("a.glb");
    HoleModel model = bumperOf(Art.Kind.MODEL, file);
    assertThat(artLoader.loadedArtFor(model).complaints())
        .containsExactly("Cannot show a.glb: there is no such file");

    Files.write(file, glb(SQUARE));
    artLoader.refresh();
    artLoader.refresh();

    assertThat(artLoader.loadedArtFor(model).replacements(model.at(0, 0))).hasSize(1);
    assertThat(told).hasSize(2);
  }

  private static boolean isBumper(PosedMesh prop) {
    return prop.mesh().material() == Material.GLOSSY;
  }

  private static HoleModel bumperOf(Art.Kind kind, Path file) {
    Optional<Art> art = Optional.of(new Art(kind, file.toString(), 2));
    Device bumper = DeviceKind.BUMPER.at(new Point(1, 0), Dials.NONE, art);
    return HoleModel.of(
        Hole.of("Test", TileMap.of("...")).withDevices(List.of(bumper)), new SystemTypeface());
  }

  private static byte[] glb(String json) {
    byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(StandardCharsets.US_ASCII);
    ByteBuffer file = ByteBuffer.allocate(28 + text.length + 48).order(ByteOrder.LITTLE_ENDIAN);
    file.putInt(0x46546c67).putInt(2).putInt(file.capacity());
    file.putInt(text.length).putInt(0x4e4f534a).put(text);
    file.putInt(48).putInt(0x004e4942).asFloatBuffer().put(CORNERS);
    return file.array();
  }
}
