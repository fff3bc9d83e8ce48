package dev.puttsmith.exchange.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.Platform;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Switch;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotEvent.Kind;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonExportTest {
  private static final Hole EVERYTHING =
      Hole.of(
              "Everything",
              TileMap.of(
                  """
                  ...H...
                  .O...O.
                  ..~~~..
                  P..^..p
                  .....>.
                  .zz.#..
                  .......
                  .......
                  ...S...
                  """))
          .withDevices(List.of(new Gate(new Point(3, 7), 1.3, 1.6, 1.6, 0, 0)))
          .withPar(OptionalInt.of(3));

  private static final Hole GADGETS =
      Hole.of(
              "Gadgets",
              TileMap.of(
                  "...H... " + "....... ".repeat(4 * DeviceKind.values().length + 6) + "...S..."))
          .withDevices(
              Stream.of(DeviceKind.values())
                  .<Device>map(kind -> kind.at(new Point(3, 5 + 4 * kind.ordinal())))
                  .toList())
          .withPar(OptionalInt.of(3));

  private static final Hole PUZZLE =
      Hole.of(
              "Puzzle",
              TileMap.of("...H... ....... ~~~~~~~ ....... ....... .k.K.b. ....... ...S...")
                  .withOwnTiles(
                      List.of(
                          new OwnTile(
                              "Brick",
                              "Brick",
                              'k',
                              Tile.BLOCK,
                              OptionalInt.empty(),
                              Dials.NONE.with(TileDials.HITS, 1),
                              Optional.empty()),
                          new OwnTile(
                              "Stone",
                              "Stone",
                              'K',
                              Tile.BLOCK,
                              OptionalInt.empty(),
                              Dials.NONE.with(TileDials.HITS, 2),
                              Optional.empty()),
                          new OwnTile(
                              "Belt",
                              "Belt",
                              'b',
                              Tile.GREEN,
                              OptionalInt.empty(),
                              Dials.NONE.with(TileDials.PUSH, 3),
                              Optional.empty()))))
          .withDevices(
              List.of(
                  new Platform(new Point(1, 2), new Point(5, 2), Dials.NONE),
                  new EntityKind(
                          "Zone",
                          "Zone",
                          EntityKind.Shape.RECTANGLE,
                          0,
                          Optional.empty(),
                          List.of())
                      .at(new Point(2.5, 5.5))
                      .named("Porch"),
                  new Pipe(new Point(6, 7), new Point(6, 1), Dials.NONE),
                  new Door("Hatch", new Point(2, 4), new Point(4, 4), false),
                  new Switch(
                      "Key", new Point(1, 7), List.of("Hatch"), List.of(), List.of(), Dials.NONE)));

  private static final Hole OBSTACLES =
      Hole.of("Obstacles", new TileMap(List.of()))
          .withPhysics(PhysicsProfile.REAL)
          .withLand(
              new Land(
                  List.of(
                      new Lane(
                          "",
                          new Point(0, 0),
                          Dials.NONE,
                          Stream.of(
                                  SectionKind.STRAIGHT,
                                  SectionKind.JUMP,
                                  SectionKind.LOOP,
                                  SectionKind.GREEN)
                              .map(Section::of)
                              .toList())),
                  List.of(),
                  List.of()));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void referenceShotsMeetEveryKindOfEventAndEveryDevice(boolean real) {
    Hole hole = real ? EVERYTHING.withPhysics(PhysicsProfile.REAL).withTileMetres(0.5) : EVERYTHING;

    List<Round.Turn> shots = ReferenceShots.on(hole.scene(), hole.scale());

    List<ShotEvent> events =
        shots.stream().flatMap(turn -> turn.result().events().stream()).toList();
    Hole gadgets = GADGETS.withPhysics(hole.physics()).withTileMetres(hole.tileMetres());
    Stream<ShotEvent> more =
        Stream.of(gadgets, OBSTACLES, PUZZLE)
            .flatMap(other -> ReferenceShots.on(other.scene(), other.scale()).stream())
            .flatMap(turn -> turn.result().events().stream());
    assertThat(Stream.concat(events.stream(), more))
        .extracting(ShotEvent::kind)
        .contains(Kind.values());
    assertThat(cellsOf(events, Kind.BUMPER, hole)).containsOnly(new Cell(1, 1), new Cell(5, 1));
    assertThat(cellsOf(events, Kind.PORTAL, hole)).containsOnly(new Cell(0, 3), new Cell(6, 3));
    assertThat(shots)
        .hasSizeLessThan(25)
        .allMatch(turn -> hole.scene().onCourse(turn.shot().from()));
  }

  @Test
  void underRealPhysicsEveryLengthIsInMetres() throws IOException {
    JsonObject hole = export(EVERYTHING.withPhysics(PhysicsProfile.REAL).withTileMetres(0.5));

    JsonObject gate = hole.getAsJsonArray("devices").get(0).getAsJsonObject();
    assertThat(hole.get("unit").getAsString()).isEqualTo("m");
    assertThat(hole.get("tileSize").getAsDouble()).isEqualTo(0.5);
    assertThat(hole.get("tee")).hasToString("[1.5,4.0]");
    assertThat(gate.get("at")).hasToString("[1.5,3.5]");
    assertThat(gate.get("length").getAsDouble()).isEqualTo(0.65);
  }

  @Test
  void eachDeviceIsListedOnce() throws IOException {
    JsonObject hole = export(EVERYTHING);

    assertThat(kinds(hole, "devices")).containsExactly("gate");
    assertThat(kinds(hole, "tileDevices"))
        .containsExactlyInAnyOrder("bumper", "bumper", "portal", "portal");
  }

  /** They are the components of records, and renaming one must not change what others read. */
  @Test
  void devicesKeepTheirPublishedMembers() throws IOException {
    Hole banked = EVERYTHING.withDevices(List.of(new Bank(new Point(1, 6), new Point(2, 6))));
    List<JsonElement> devices = new ArrayList<>();
    for (Hole hole : List.of(EVERYTHING, GADGETS, OBSTACLES, banked)) {
      JsonObject exported = export(hole);
      devices.addAll(exported.getAsJsonArray("devices").asList());
      devices.addAll(exported.getAsJsonArray("tileDevices").asList());
    }

    assertThat(devices)
        .extracting(JsonElement::getAsJsonObject)
        .extracting(each -> each.get("kind").getAsString() + " " + each.keySet())
        .allMatch(members -> members.contains("[kind, at"))
        .contains(
            "bank [kind, at, to, thickness, top]",
            "bell [kind, at, radius, top]",
            "bumper [kind, at, radius, top, bounce]",
            "fan [kind, at, radius, top, angle, reach, width, strength]",
            "gate [kind, at, angle, length, thickness, top, amplitude, speed, phase]",
            "loop [kind, at, exit, angle, radius, width]",
            "pad [kind, at, radius, angle, speed, lift]",
            "pickup [kind, at, radius, health]",
            "pinwheel [kind, at, radius, reach, thickness, top, blades, period, phase]",
            "portal [kind, at, radius, exit]",
            "wheel [kind, at, radius, top, angle, spouts, carry, rush, speed, period]",
            "windmill [kind, at, angle, width, depth, top, opening, blades, period, phase,"
                + " blocked]");
  }

  @Test
  void theLegendExplainsJustTheTilesThatAreUsed() throws IOException {
    JsonObject legend = export(EVERYTHING).getAsJsonObject("legend");

    assertThat(legend.keySet())
        .containsExactlyInAnyOrder(".", "S", "H", "O", "~", "^", ">", "P", "p", "z", "#");
    assertThat(legend.get("^")).hasToString("{\"kind\":\"ramp\",\"rising\":\"up\"}");
    assertThat(legend.get("P")).hasToString("{\"kind\":\"portal\",\"partner\":\"p\"}");
  }

  @Test
  void wallsStandOnTheirGroundAndATunnelsHaveNoTop() throws IOException {
    Lane lane =
        new Lane(
            "",
            new Point(0, 0),
            Dials.NONE.with(LaneDials.LEVEL, 2),
            Stream.of(SectionKind.STRAIGHT, SectionKind.TUNNEL, SectionKind.GREEN)
                .map(Section::of)
                .toList());

    assertThat(
            export(OBSTACLES.withLand(new Land(List.of(lane), List.of(), List.of())))
                .getAsJsonArray("walls"))
        .extracting(JsonElement::getAsJsonObject)
        .extracting(wall -> wall.get("fromFoot") + " " + wall.get("top"))
        .containsOnly("2.0 2.1", "2.0 null");
  }

  private JsonObject export(Hole hole) throws IOException {
    byte[] file =
        new JsonExport()
            .pack(Game.of(new Course("C", "C", List.of(hole))))
            .files()
            .get("course.json");
    return JsonParser.parseString(new String(file, StandardCharsets.UTF_8))
        .getAsJsonObject()
        .getAsJsonArray("holes")
        .get(0)
        .getAsJsonObject();
  }

  private static Stream<String> kinds(JsonObject hole, String list) {
    return hole.getAsJsonArray(list).asList().stream()
        .map(JsonElement::getAsJsonObject)
        .map(each -> each.get("kind").getAsString());
  }

  private static Stream<Cell> cellsOf(List<ShotEvent> events, Kind kind, Hole hole) {
    return events.stream()
        .filter(event -> event.kind() == kind)
        .map(event -> hole.toTiles(event.at()))
        .map(at -> Cell.at(at.x(), at.y()));
  }
}
