package dev.puttsmith.exchange.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.BumperDials;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.WindmillDials;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Objects on a green map of four by three cells, each ten pixels wide. */
class ObjectImportTest {
  private static final String MAP =
      """
      <map orientation='orthogonal' width='4' height='3' tilewidth='10' tileheight='10'>
       <tileset firstgid='1' tilewidth='10' tileheight='10'>
        <tile id='0' type='green'/><tile id='1' type='sand'/><tile id='2' type='bumper'/>
       </tileset>
       <tileset firstgid='9' tilewidth='99' tileheight='99' objectalignment='center'>
        <tileoffset x='10' y='0'/><tile id='0' type='bumper'><image width='20' height='20'/></tile>
       </tileset>
       <layer width='4' height='3'><data encoding='csv'>1,1,1,1,1,1,1,1,1,1,1,1</data></layer>
       %s
      </map>
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          type='water' y='10' width='30' height='10'>                             | .... ~~~. .... |
          type='water' x='20' width='30' height='10' rotation='90'>               | .~.. .~.. .~.. |
          type='water' x='25' y='15'><point/>                                     | .... ..~. .... |
          type='water' x='40'><polygon points='0,0 0,20 -10,20 -10,10 -30,10 -30,0'/> | .~~~ ...~ .... |
          gid='2' x='10' y='30' width='30' height='20'>                           | .... .zzz .zzz |
          gid='2' x='10' y='30'>                                                  | .... .... .z.. |
          type='cup' x='12' y='2' width='6' height='6'><ellipse/>                 | .H.. .... .... |
          type='tee' width='30' height='30'>                                      | .... .S.. .... | only one cell
          type='water' x='30' width='20' height='10'>                             | ...~~ ...._ ...._ | beyond the map
          type='water'><properties><property name='depth' value='2'/></properties> | ~... .... .... | 'depth'
          """)
  void aTilePaintsTheCellsOfItsShape(String object, String rows, String note) throws IOException {
    ImportedMap imported = readOne(object);

    assertThat(String.join(" ", imported.hole().map().rows())).isEqualTo(rows);
    assertNoted(imported, note);
  }

  @ParameterizedTest
  @CsvSource({"topdown, ~z~~", "index, ~~~~"})
  void whatTiledDrawsOnTopWins(String order, String row) throws IOException {
    ImportedMap imported =
        read(
            """
            <objectgroup draworder='%s'><object id='1' type='sand' x='15' y='15'/>
            <object id='2' type='water' width='40' height='30'/></objectgroup>\
            """
                .formatted(order));

    assertThat(imported.hole().map().rows().get(1)).isEqualTo(row);
    assertNoted(imported, "covers tiles other than green");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          type='bumper' x='20' y='10' width='20' height='20'><ellipse/>               | 1    |
          type='bumper' x='40' y='10' width='20' height='20' rotation='90'><ellipse/> | 1    |
          gid='3' x='15' y='35' width='30' height='30'>                               | 1.5  |
          gid='9' x='20' y='20'>                                                      | 1    |
          gid='9' x='10' y='20' width='40' height='40'>                               | 2    |
          type='bumper' x='20' y='15' width='20' height='10'><ellipse/>               | 0.75 | not a circle
          type='bumper' x='20' y='10' width='20' height='20'>                         | 1    | not a circle
          type='bumper' x='30' y='10'><polygon points='0,0 10,10 0,20 -10,10'/>       | 1    | not a circle
          type='bumper' x='-70' y='-80' width='200' height='200'><ellipse/>           | 5    | radius of 10, but gets 5
          """)
  void aRoundDeviceHasTheRadiusOfItsShape(String object, double radius, String note)
      throws IOException {
    assertBecomes(
        object, note, DeviceKind.BUMPER.at(new Point(2.5, 1.5)).with(BumperDials.RADIUS, radius));
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"TEE", "CUP"})
  void aBoxSetsOnlyNumbersThatItsDeviceHas(DeviceKind kind) throws IOException {
    ImportedMap imported = readOne("type='" + kind.keyword() + "' width='20' height='20'>");

    Gadget device = (Gadget) imported.hole().devices().get(0);
    assertThat(device.kind()).isEqualTo(kind);
    assertThat(device.dials().stated().keySet())
        .isSubsetOf(kind.dials().stream().map(Dial::keyword).toList());
  }

  @Test
  void aPropertyOverrulesTheShapeAndAnIconHasNoSize() throws IOException {
    Gadget bumper = DeviceKind.BUMPER.at(new Point(0, 0));

    assertBecomes(
        "type='bumper' width='10' height='10'><ellipse/><properties><property name='radius'"
            + " value='0.2'/></properties>",
        "radius of 0.5, but gets the 0.2 of its property",
        bumper.with(BumperDials.RADIUS, 0.2));
    assertBecomes("gid='3' y='10' width='10' height='10'>", "its size is left out", bumper);
  }

  @Test
  void aGateLiesAlongItsLineOrItsBox() throws IOException {
    assertBecomes("type='gate' x='5' y='15'><polyline points='0,0 20,0'/>", null, gate(1, 1, 2, 0));
    assertBecomes(
        "type='gate' x='5' y='5' rotation='45'><polyline points='0,0 10,10'/>",
        null,
        gate(0, 0.707, 1.414, 90));
    assertBecomes(
        "type='gate' x='14' width='2' height='30'>", "thickness is left out", gate(1, 1, 3, 90));
  }

  private static Gate gate(double x, double y, double length, double angle) {
    return new Gate(new Point(x, y), length, 1, 1, 0, angle);
  }

  @Test
  void aBoxIsAFansWindOrAWindmillsHouse() throws IOException {
    assertBecomes(
        "type='fan' x='40' y='10' width='10' height='30' rotation='90'>",
        null,
        DeviceKind.FAN
            .at(new Point(0.5, 1))
            .with(DirectedGadgetDials.ANGLE, 90)
            .with(FanDials.REACH, 3)
            .with(FanDials.WIDTH, 1));
    assertBecomes(
        "type='windmill' x='10' width='20' height='30'><properties><property name='angle'"
            + " value='90'/></properties>",
        null,
        DeviceKind.WINDMILL
            .at(new Point(1.5, 1))
            .with(DirectedGadgetDials.ANGLE, 90)
            .with(WindmillDials.WIDTH, 3)
            .with(WindmillDials.DEPTH, 2));
  }

  @Test
  void aLineOrAnOutlineIsOneBank() throws IOException {
    Point a = new Point(0, 0);
    Point b = new Point(2, 0);
    Point c = new Point(2, 1);
    String points = "points='0,0 20,0 20,0 20,10'/>";

    Bank open = new Bank(ShapePath.through(List.of(a, b, c)), Dials.NONE, false);
    assertBecomes("type='bank' x='5' y='5'><polyline " + points, null, open);
    assertBecomes("type='wall' x='5' y='5'><polyline " + points, null, open);
    assertBecomes(
        "type='bank' x='5' y='5'><polygon " + points, null, open.withPath(open.path().closed()));
  }

  @Test
  void aRoundBankIsTrueArcs() throws IOException {
    Bank ring =
        (Bank) readOne("type='bank' width='30' height='30'><ellipse/>").hole().devices().get(0);

    assertThat(ring.to()).isEqualTo(ring.at());
    assertThat(ring.legs())
        .hasSize(4)
        .allMatch(
            leg ->
                Math.abs(leg.radius() - 1.5) < 0.003
                    && leg.centre().distanceTo(new Point(1, 1)) < 0.003);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          type='water' width='40' height='30'><ellipse/>         | 9.425
          type='water' width='30' height='30'><ellipse/>         | 7.069
          type='water' width='40' height='30'><capsule/>         | 10.069
          type='water' y='30'><polygon points='0,0 0,-32 32,0'/> | 5.12
          type='water' x='11' y='11' width='2' height='2'>       | 0.04
          """)
  void aSurfaceOffTheGridIsAnAreaOfThatShape(String object, double size) throws IOException {
    ImportedMap imported = readOne(object);

    Area pond = imported.hole().all(Area.class).get(0);
    assertThat(pond.like()).isEqualTo(Tile.WATER);
    assertThat(pond.shape().orElseThrow().area()).isCloseTo(size, withinPercentage(1));
    assertThat(imported.hole().map().rows()).containsOnly("....");
    assertNoted(imported, null);
  }

  @Test
  void aSecondCupIsPlaced() throws IOException {
    Hole hole =
        read("<objectgroup><object type='cup' x='5' y='5'/><object type='cup' x='22'"
                + " y='15'/></objectgroup>")
            .hole();

    assertThat(hole.cups()).containsExactly(new Point(0, 0), new Point(1.7, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          type='bank'><point/>                           | a bank must be a line or an outline
          type='portal' width='10' height='10'>          | a portal must be a line
          type='pad'><polyline points='0,0 9,9'/>        | a pad must be a point or an outline
          type='gate'><polyline points='0,0 9,9 9,20'/>  | a gate must be a point, a box or a line
          """)
  void aShapeThatCannotBeItsDeviceIsNamedAndLeftOut(String object, String note) throws IOException {
    assertBecomes(object, "Object 7 is left out: " + note);
  }

  @Test
  void theOffsetsOfGroupsAndLayersAddUpInJsonToo() throws IOException {
    ImportedMap imported =
        readFile(
            """
            {"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 10, "tileheight": 20,
             "layers": [{"type": "group", "offsetx": 10, "layers": [{"type": "objectgroup", "offsety": 20, "objects": [
               {"type": "sand", "x": -10, "polygon": [{"x": 0, "y": 0}, {"x": 20, "y": 0}, {"x": 20, "y": 20}, {"x": 0, "y": 20}]},
               {"type": "bumper", "width": 10, "height": 20, "ellipse": true}]}]}]}
            """);

    assertThat(imported.hole().map().rows()).containsExactly("__", "zz");
    assertThat(imported.hole().devices())
        .containsExactly(DeviceKind.BUMPER.at(new Point(1, 1)).with(BumperDials.RADIUS, 0.5));
    assertThat(imported.notes()).isEmpty();
  }

  @Test
  void aPieceIsKeptClearWhereItsShapesAre() throws IOException {
    ImportedMap imported =
        read(
            """
            <properties><property name='role' value='green'/></properties><objectgroup>
            <object type='clear' x='40' width='20' height='20' rotation='90'/>
            <object type='clear'><polygon points='0,0 10,0 10,10 20,10 20,20 0,20'/></object>
            </objectgroup>\
            """);

    assertThat(imported.piece().orElseThrow().clear())
        .containsExactly(
            new ClearArea(new Cell(2, 0), new Cell(3, 1)),
            new ClearArea(new Cell(0, 0), new Cell(0, 0)),
            new ClearArea(new Cell(0, 1), new Cell(1, 1)));
  }

  @Test
  void aShapeLargerThanAnyMapIsRefusedByName() {
    assertThatThrownBy(() -> readOne("type='water' width='90000' height='90000'>"))
        .hasMessageContaining("Object 7 is more than 500 tiles along a side");
  }

  private void assertBecomes(String object, String note, Device... devices) throws IOException {
    ImportedMap imported = readOne(object);

    assertThat(imported.hole().devices()).containsExactly(devices);
    assertNoted(imported, note);
  }

  private static void assertNoted(ImportedMap imported, String note) {
    if (note == null) {
      assertThat(imported.notes()).isEmpty();
    } else {
      assertThat(imported.notes()).singleElement().asString().contains("Object ", note);
    }
  }

  private ImportedMap readOne(String object) throws IOException {
    return read("<objectgroup><object id='7' " + object + "</object></objectgroup>");
  }

  private ImportedMap read(String layers) throws IOException {
    return readFile(MAP.formatted(layers));
  }

  private ImportedMap readFile(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("map.tmx"), text);
    return MapImport.read(
        file, Optional.empty(), List.of(), bytes -> new String(bytes, StandardCharsets.UTF_8));
  }

  @Test
  void customPropertiesAndUnknownObjectsAreKeptWithTheirTypes() throws IOException {
    Hole hole =
        readFile(
                """
                <map orientation="orthogonal" width="3" height="3" tilewidth="10" tileheight="10">
                 <objectgroup>
                  <object id="1" class="guard" x="5" y="5"><properties>
                   <property name="hp" type="int" value="3"/><property name="awake" type="bool" value="true"/>
                   <property name="tint" type="color" value="#ff102030"/><property name="watches" type="object" value="2"/>
                  </properties><point/></object>
                  <object id="2" class="vault" x="10" y="10" width="20" height="20"><ellipse/></object>
                  <object id="3" class="green" x="0" y="0" width="30" height="30"/>
                 </objectgroup>
                </map>\
                """)
            .hole();

    List<Entity> entities = hole.all(Entity.class);
    assertThat(entities)
        .extracting(entity -> entity.kind().shape())
        .containsExactly(EntityKind.Shape.POINT, EntityKind.Shape.CIRCLE);
    assertThat(entities.get(0).values().values().values())
        .extracting(PropertyValue::value)
        .containsExactlyInAnyOrder(3.0, true, "#102030", entities.get(1).name());
    assertThat(entities.get(1).name()).isNotEmpty();
  }
}
