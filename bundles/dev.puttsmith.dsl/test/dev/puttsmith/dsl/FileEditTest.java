package dev.puttsmith.dsl;

import static dev.puttsmith.dsl.GolfTexts.holeWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Stimpmeter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FileEditTest {
  private static final String HOLE =
      """
      hole A { // opens
        par 2 // fair
        map {
          ..... // first
          ..H..
          // halfway
          ..S.. // tee
          ..... // last
        }
        gate at (2, 1) length 130 cm amplitude 1.60 speed 2 allow sweep-overlap // mind it
      }
      """;
  private static final Gate GATE = new Gate(new Point(2, 1), 1.3, 1.6, 2, 0, 0);

  private static String edited(String text, UnaryOperator<Hole> change) {
    HoleSource source = GolfTexts.hole(text);
    Hole wanted = change.apply(source.hole());
    String edited = source.editTo("Change", wanted).appliedTo(text);
    assertThat(GolfTexts.read(edited).hasSyntaxError()).as(edited).isFalse();
    assertThat(GolfTexts.hole(edited).hole()).as(edited).isEqualTo(wanted);
    return edited;
  }

  private static String withRows(String rows) {
    return edited(HOLE, hole -> hole.withMap(TileMap.of(rows)));
  }

  @Test
  void paintingOneCellChangesOneCharacter() {
    HoleSource source = GolfTexts.hole(HOLE);

    FileEdit edit =
        source.editTo("Paint", source.hole().withMap(TileMap.of("..... .~H.. ..S.. .....")));

    assertThat(edit.replacements())
        .containsExactly(new Replacement(new Span(HOLE.indexOf(".H"), 1), "~"));
    assertThat(source.editTo("Nothing", source.hole()).replacements()).isEmpty();
  }

  @Test
  void rowsAddedOrRemovedLeaveTheOthersWithTheirComments() {
    assertThat(withRows("..... ..... ..H.. ..S.. ....."))
        .isEqualTo(HOLE.replace("map {\n", "map {\n    .....\n"));
    assertThat(withRows("..... ..H.. ..S.. ..... ....."))
        .isEqualTo(HOLE.replace("last\n", "last\n    .....\n"));
    assertThat(withRows("..... ..H.. zzzzz ..S.. ....."))
        .isEqualTo(HOLE.replace("H..\n", "H..\n    zzzzz\n"));
    assertThat(withRows("..S.. ....."))
        .isEqualTo(HOLE.replace("..... // first\n    ..H..", "// first"));
  }

  @Test
  void growingUpAndLeftAtOnceKeepsEachRowOnItsLine() {
    assertThat(withRows("______ _..... _..H.. _..S.. _....."))
        .isEqualTo(HOLE.replace("    ..", "    _..").replace("map {\n", "map {\n    ______\n"));
  }

  @Test
  void aNumberIsReplacedInItsUnit() {
    Gate longer = new Gate(new Point(2.5, 1), 1.45, 1.6, 2, 0, 90);

    assertThat(edited(HOLE, hole -> hole.withDevices(List.of(longer))))
        .isEqualTo(
            HOLE.replace("130", "145")
                .replace("(2,", "(2.5,")
                .replace("speed 2", "speed 2 angle 90"));
  }

  @Test
  void aDeviceKeepsItsSizeInTilesWhenTheTileChanges() {
    assertThat(edited(HOLE, hole -> hole.withTileMetres(0.5)))
        .isEqualTo(HOLE.replace("130", "65").replace("fair\n", "fair\n  tile 0.5 m\n"));
  }

  @Test
  void aDeviceGoesWithItsAllowButNotWithItsComment() {
    assertThat(edited(HOLE, hole -> hole.withDevices(List.of())))
        .isEqualTo(HOLE.replaceAll("gate .* // mind", "// mind"));
    assertThat(edited(HOLE, hole -> hole.withDevices(List.of(GATE, GATE.movedTo(new Point(0, 3))))))
        .isEqualTo(HOLE.replace("it\n", "it\n  gate at (0, 3) length 1.3 amplitude 1.6 speed 2\n"));
  }

  @Test
  void newClausesGoWhereADesignerWouldPutThem() {
    List<Stroke> strokes = List.of(new Stroke(0.1 + 0.2, 4.6, 0.5), new Stroke(-90, 2, 0));

    assertThat(
            edited(
                holeWith("H S"),
                hole ->
                    hole.withTitle("The \"A\"")
                        .withPar(OptionalInt.of(3))
                        .withHint("C:\\new\nline")
                        .withSolution(strokes)))
        .isEqualTo(
            """
            hole A "The \\"A\\"" {
              par 3
              hint "C:\\\\new\\nline"
              map {
                H
                S
              }
              solution {
                shot angle 0.30000000000000004 speed 4.6 time 0.5
                shot angle -90 speed 2
              }
            }
            """);
  }

  @Test
  void clausesMayShareALine() {
    assertThat(
            edited(
                "hole A { par 2 hint \"Go\" map { SH } }",
                hole -> hole.withPar(OptionalInt.empty()).withDevices(List.of(GATE))))
        .isEqualTo(
            "hole A { hint \"Go\" map { SH } gate at (2, 1) length 1.3 amplitude 1.6 speed 2 }");
  }

  @Test
  void aConstantOfABuiltInProfileGetsANewProfile() {
    String text = holeWith("H S", "physics real");

    assertThat(GolfTexts.hole(text).setConstant(PhysicsConstant.RAIL_BOUNCE, 0.5).appliedTo(text))
        .isEqualTo(
            holeWith("H S", "physics APhysics")
                + "\nphysics APhysics extends real { railBounce 0.5 }\n");
  }

  @Test
  void aConstantOfADeclaredProfileIsSetThere() {
    String text = holeWith("H S", "physics F") + "physics F extends real { stimp 10 }";
    HoleSource source = GolfTexts.hole(text);

    assertThat(
            source.setConstant(PhysicsConstant.FRICTION, Stimpmeter.friction(8.5)).appliedTo(text))
        .endsWith("{ stimp 8.5 }");
    assertThat(source.setConstant(PhysicsConstant.FRICTION, 20).appliedTo(text))
        .endsWith("{ friction 20 }");
    assertThat(source.setConstant(PhysicsConstant.MAX_SPEED, 5).appliedTo(text))
        .endsWith("{ stimp 10 maxSpeed 5 }");
  }

  @Test
  void holesOfACourseAreMovedAndAdded() {
    String text = "course C {\n  holes A, Bb, // two\n    C\n}\n";
    String all = text + "hole A { map { SH } } hole Bb { map { SH } } hole C { map { SH } }";
    CourseSource course = GolfTexts.read(all).courses().get(0);
    Path file = course.snapshot().file();

    assertThat(course.moveHole(2, 0).appliedTo(all))
        .startsWith("course C {\n  holes C, A, // two\n    Bb\n}");
    assertThat(course.addHole("D", file).appliedTo(all))
        .startsWith(text.replace(" C\n", " C, D\n"));
    assertThat(course.addHole("D", file.resolveSibling("more/d.golf")).appliedTo(all))
        .startsWith("use \"more/d.golf\"\n\ncourse C");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void afterAnyChangesTheTextReadsAsTheWantedHoleAndHasAllItsComments(String ending) {
    Random random = new Random(ending.hashCode());
    List<String> starts =
        List.of(
            HOLE,
            "hole A{par 2 hint\"x\"map{SH}gate at(0,0)length 5mm amplitude 0 speed 1}\n",
            "hole A {\n\tsolution { shot angle 1 /* soft */ power 10% }\n\tmap { H.\n\t.S } allow ace tile 70 cm }");
    for (int round = 0; round < 30; round++) {
      String start = starts.get(round % starts.size()).replace("\n", ending);
      String text = start;
      for (int step = 0; step < 10; step++) {
        text = edited(text, hole -> changed(changed(hole, random), random));
      }
      assertThat(commentsIn(text)).as(text).isEqualTo(commentsIn(start));
      assertThat(text.replace(ending, "")).doesNotContain("\n", "\r");
    }
  }

  private static List<String> commentsIn(String text) {
    return Pattern.compile("//.*|/\\*.*?\\*/")
        .matcher(text)
        .results()
        .map(found -> found.group())
        .toList();
  }

  private static Hole changed(Hole hole, Random random) {
    return switch (random.nextInt(8)) {
      case 0 ->
          hole.withPar(
              random.nextBoolean() ? OptionalInt.empty() : OptionalInt.of(random.nextInt(1, 9)));
      case 1 -> hole.withHint(List.of("", "Go \\ \"on\"", "“x” }").get(random.nextInt(3)));
      case 2 -> hole.withTileMetres(random.nextDouble(0.3, 2)).withTitle("T" + random.nextInt(3));
      case 3 ->
          hole.withSolution(
              Stream.generate(
                      () ->
                          new Stroke(
                              random.nextDouble(-180, 180),
                              random.nextDouble(1, 12),
                              random.nextInt(2)))
                  .limit(random.nextInt(3))
                  .toList());
      case 4, 5 -> hole.withDevices(changed(hole.devices(), random));
      default -> hole.withMap(changed(hole.map(), random));
    };
  }

  private static List<Device> changed(List<Device> devices, Random random) {
    List<Device> changed = new ArrayList<>(devices);
    if (!changed.isEmpty() && random.nextBoolean()) {
      changed.remove(random.nextInt(changed.size()));
    }
    if (random.nextBoolean()) {
      Point at = new Point(random.nextInt(-2, 9) / 2.0, random.nextDouble(5));
      changed.add(
          random.nextInt(changed.size() + 1),
          new Gate(
              at,
              random.nextDouble(0.1, 3),
              random.nextInt(3),
              1,
              random.nextInt(2),
              random.nextInt(2) * 90));
    }
    return changed;
  }

  /** Moves each edge by up to two cells, and paints a few. */
  private static TileMap changed(TileMap map, Random random) {
    int left = random.nextInt(-2, 3);
    int top = random.nextInt(-2, 3);
    int width = Math.max(1, map.width() + random.nextInt(-2, 3));
    int height = Math.max(1, map.height() + random.nextInt(-2, 3));
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < height; row++) {
      StringBuilder glyphs = new StringBuilder();
      for (int column = 0; column < width; column++) {
        Tile painted = Tile.values()[random.nextInt(Tile.values().length)];
        Tile kept = map.tileAt(new Cell(column + left, row + top));
        glyphs.append((random.nextInt(9) == 0 ? painted : kept).glyph());
      }
      rows.add(glyphs.toString());
    }
    return new TileMap(rows);
  }
}
