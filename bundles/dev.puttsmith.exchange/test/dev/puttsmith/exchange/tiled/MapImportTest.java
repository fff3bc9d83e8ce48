package dev.puttsmith.exchange.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import dev.puttsmith.exchange.ExportFolder;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Fan;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapImportTest {
  private static final String TILES =
      """
      <tileset firstgid="1" name="Ours">
       <tile id="0" type="Green"/><tile id="1" class="cup"/><tile id="3" type="ramp"/>
       <tile id="2"><properties><property name="glyph" value="S"/></properties></tile>
       <tile id="4" type="bank_top_left"/><tile id="5" type="pad"/>
      </tileset>
      """;
  private static final String GROUND = layer("1,2,1,1,3,1");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"", "gzip", "zlib", "zstd"})
  void base64IsReadInEveryCompression(String compression) throws IOException {
    assertThat(rows(map(packed(compression, 1, 2, 1, 1, 3, 1)))).isEqualTo(".H. .S.");
  }

  @Test
  void soAreTilesAsElements() throws IOException {
    String tiles = "<tile gid='1'/><tile gid='2'/><tile/><tile/><tile gid='3'/><tile gid='1'/>";

    assertThat(rows(map("<layer width='3' height='2'><data>" + tiles + "</data></layer>")))
        .isEqualTo(".H_ _S.");
  }

  @ParameterizedTest
  @CsvSource({"0, ^F", "8, ^7", "4, vL", "c, vJ", "2, <F", "a, >7", "6, <L", "e, >J"})
  void flipsTurnRampsAndBanks(String flags, String turned) throws IOException {
    long bits = Long.parseLong(flags, 16) << 28;

    assertThat(rows(map(layer((bits + 4) + "," + (bits + 5) + ",1,1,1,1"))))
        .isEqualTo(turned + ". ...");
  }

  @Test
  void anInfiniteMapIsCutToItsTilesAndItsObjectsFollow() throws IOException {
    Files.writeString(
        folder.resolve("more.tsj"),
        "{\"name\": \"More\", \"tiles\": [{\"id\": 1, \"class\": \"Water\"}]}");

    Hole hole =
        read("""
        {"orientation": "orthogonal", "infinite": true, "width": 30, "height": 20, "tilewidth": 16, "tileheight": 8,
         "properties": [{"name": "par", "type": "int", "value": 3}],
         "tilesets": [{"firstgid": 1, "name": "A", "tiles": [{"id": 0, "type": "sand"}]}, {"firstgid": 9, "source": "more.tsj"}],
         "layers": [{"type": "group", "offsetx": 16, "layers": [
           {"type": "tilelayer", "chunks": [{"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
                                            {"x": 0, "y": 0, "width": 2, "height": 1, "data": [10, 0]}]},
           {"type": "objectgroup", "objects": [{"type": "bumper", "x": 8, "y": 4, "point": true}]}]}]}
        """)
            .hole();

    assertThat(hole.map().rows()).containsExactly("z_", "_~");
    assertThat(hole.devices()).containsExactly(DeviceKind.BUMPER.at(new Point(1, 1)));
    assertThat(hole.par()).hasValue(3);
  }

  @Test
  void aTileObjectStandsOnItsBottomLeftCornerAndATemplateGivesWhatItLacks() throws IOException {
    Files.writeString(folder.resolve("set.tsx"), TILES);
    Files.writeString(
        folder.resolve("pad.tx"),
        """
        <template><tileset firstgid="11" source="set.tsx"/><object gid="16" width="32" height="32">
        <properties><property name="speed" value="9"/><property name="lift" value="5"/></properties></object></template>
        """);

    Hole hole =
        read(map(
                GROUND
                    + """
                    <objectgroup><object gid="4" x="0" y="32" width="32" height="32"/>
                    <object template="pad.tx" x="64" y="32" rotation="90"><properties><property name="lift" value="7"/></properties></object>
                    </objectgroup>\
                    """))
            .hole();

    assertThat(hole.map().rows()).containsExactly("^H.", ".S.");
    assertThat(hole.devices())
        .containsExactly(
            DeviceKind.PAD
                .at(new Point(2, 1))
                .with(BouncePadDials.SPEED, 9)
                .with(BouncePadDials.LIFT, 7)
                .with(DirectedGadgetDials.ANGLE, 90));
  }

  @Test
  void nothingIsLeftOutSilently() throws IOException {
    ImportedMap imported =
        read(
            map(
                "<properties><property name='music' value='x'/></properties>"
                    + GROUND
                    + layer("0,4,0,0,0,0")
                    + """
                    <group name="Old" visible="0"/><imagelayer name="Sky"/>
                    <objectgroup><object id="7" type="enemy"/><object id="8" type="fan"><properties><property name="hue" value="red"/></properties></object></objectgroup>\
                    """));

    assertThat(imported.notes()).hasSize(3);
    assertThat(String.join("\n", imported.notes()))
        .contains("covers tiles", "'Old' is hidden", "'Sky'");
    assertThat(imported.hole().properties().get("music")).contains(PropertyValue.of("x"));
    assertThat(imported.hole().all(Entity.class))
        .extracting(entity -> entity.kind().name())
        .containsExactly("enemy");
    assertThat(imported.hole().all(Fan.class).get(0).info().properties().get("hue")).isPresent();
  }

  @Test
  void unmappedTilesAreNamedUntilAKeySaysWhatTheyAre() throws IOException {
    Path file = Files.writeString(folder.resolve("a.tmx"), map(GROUND + layer("0,0,8,9,0,0")));
    Path key =
        Files.writeString(
            folder.resolve("key.txt"), "7-8 ignore // flowers\r\nOurs: 7 #\nOther: 8 ~\n");

    assertThatThrownBy(() -> read(file, Optional.empty()))
        .hasMessageContainingAll("Ours: 7, first at (2, 0) of layer 'L'", "Ours: 8", "--tiles");
    assertThat(read(file, Optional.of(key)).hole().map().rows()).containsExactly(".H#", ".S.");
  }

  @Test
  void whatCannotBeAHoleIsRefusedWithItsCause() throws IOException {
    assertRefused(map(GROUND).replace("orthogonal", "isometric"), "is isometric");
    assertRefused(map(layer("1,2")), "Layer 'L' has fewer tiles than the 6");
    assertRefused(map(packed("gzip", new int[3_000_000])), "has more tiles than the 6");
    assertRefused(map(GROUND).replaceFirst("width='3'", "width='501'"), "more than 500 tiles");
    assertRefused(map("<group>".repeat(200) + "</group>".repeat(200)), "nested more than 100 deep");
    assertRefused(map("<tileset firstgid='9' source='gone.tsx'/>"), "gone.tsx: No such file");
    assertRefused(TILES, "not a map, but a tileset");
    assertRefused("{\"layers\": [", "JSON is damaged");
  }

  @Test
  void anExternalEntityIsNeverResolved() throws IOException {
    Path secret = Files.writeString(folder.resolve("secret.txt"), "hush");
    String hint = "<properties><property name='hint'>&x;</property></properties>";

    assertRefused(
        "<!DOCTYPE map [<!ENTITY x SYSTEM '" + secret.toUri() + "'>]>" + map(hint + GROUND),
        "\"x\"");
    assertThat(rows("<!DOCTYPE map SYSTEM 'missing.dtd'>" + map(GROUND))).isEqualTo(".H. .S.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"<H.\r\n\r\n.S. \r\n", "<H. / .S.", "< H .\r.\u00a0S\t."})
  void bareRowsAreALineEachOrJoined(String text) throws IOException {
    assertThat(rows(text)).isEqualTo("<H. .S.");
  }

  @ParameterizedTest
  @EnumSource(DeviceKind.class)
  void everyKindOfDeviceComesBackWithItsNumbers(DeviceKind kind) throws IOException {
    Gadget device = kind.at(new Point(1 / 3.0, 1));
    for (Dial dial : kind.dials()) {
      device = device.with(dial, dial.greatest());
    }
    Hole hole = Hole.of("A", TileMap.of(".H. ... .S.")).withDevices(List.of(device));
    new ExportFolder(folder, file -> false)
        .write("tiled", new TiledExport().pack(Game.of(new Course("C", "C", List.of(hole)))));

    ImportedMap imported = read(folder.resolve("A.tmx"), Optional.empty());

    assertThat(imported.hole().devices()).containsExactly(device);
    assertThat(imported.notes()).isEmpty();
  }

  @Test
  void aMutatedMapIsReadOrRefusedInWords() throws IOException {
    Hole hole =
        Hole.of("A", TileMap.of(".H. ... .S."))
            .withDevices(
                List.of(
                    new Bank(new Point(0, 1 / 3.0), new Point(1, 1)),
                    DeviceKind.FAN.at(new Point(2, 1))));
    new ExportFolder(folder, file -> false)
        .write("tiled", new TiledExport().pack(Game.of(new Course("C", "C", List.of(hole)))));
    List<String> sound =
        List.of(
            Files.readString(folder.resolve("A.tmx")),
            map(packed("zstd", 1, 2, 1, 1, 3, 1)),
            json(map(GROUND)));
    List<String> splinters = List.of("", "-", "9999999999", "\"", "null", "[]", "1e999", "&", "0");
    Random chance = new Random(1);
    int refused = 0;
    for (int round = 0; round < 1500; round++) {
      StringBuilder text = new StringBuilder(sound.get(round % sound.size()));
      int at = chance.nextInt(text.length());
      text.replace(at, at + chance.nextInt(4), splinters.get(chance.nextInt(splinters.size())));
      try {
        read(text.toString());
      } catch (BadMapException refusal) {
        assertThat(refusal)
            .hasMessageContaining(folder.toString())
            .hasMessageNotContaining("Exception");
        refused++;
      }
    }
    assertThat(refused).isBetween(100, 1400);
  }

  private void assertRefused(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadMapException.class)
        .hasMessageContaining(cause);
  }

  private String json(String xml) {
    return ImportFileReader.parse(folder, xml, "the map").json().toString();
  }

  private String rows(String text) throws IOException {
    return String.join(" ", read(text).hole().map().rows());
  }

  private ImportedMap read(String text) throws IOException {
    return read(Files.writeString(folder.resolve("map.tmx"), text), Optional.empty());
  }

  private static ImportedMap read(Path file, Optional<Path> key) {
    return MapImport.read(file, key, List.of(), bytes -> new String(bytes, StandardCharsets.UTF_8));
  }

  private static String map(String content) {
    return "<map orientation='orthogonal' width='3' height='2' tilewidth='32' tileheight='32'>"
        + TILES
        + content
        + "</map>";
  }

  private static String layer(String gids) {
    return "<layer name='L' width='3' height='2'><data encoding='csv'>\n"
        + gids
        + "\n</data></layer>";
  }

  private static String packed(String compression, int... gids) throws IOException {
    ByteBuffer plain = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
    plain.asIntBuffer().put(gids);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream packer =
        compression.equals("gzip")
            ? new GZIPOutputStream(bytes)
            : compression.equals("zlib") ? new DeflaterOutputStream(bytes) : bytes) {
      packer.write(compression.equals("zstd") ? Zstd.compress(plain.array()) : plain.array());
    }
    return "<layer width='3' height='2'><data encoding='base64' compression='%s'>\n %s\n</data></layer>"
        .formatted(compression, Base64.getEncoder().encodeToString(bytes.toByteArray()));
  }
}
