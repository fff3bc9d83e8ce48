package dev.puttsmith.dsl;

import static dev.puttsmith.dsl.GolfTexts.hole;
import static dev.puttsmith.dsl.GolfTexts.holeWith;
import static dev.puttsmith.dsl.GolfTexts.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.PropertyMap;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Stimpmeter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.eclipse.xtext.GrammarUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ReadingTest {
  @Test
  void aHoleHasAllThatItsClausesSayInAnyOrderAndCase() {
    HoleSource source =
        hole(
            """
            HOLE Gatekeeper "The \\"Gate\\"" {
              Gate speed 1.6 AT (1, 1) phase -0.8 length 50cm amplitude 250 MM angle 180
              solution {
                shot angle -2.5 speed 4.6 time 0.5
                shot power 50% angle 1e-3
              }
              Map {
                .H. // the cup
                ...
                // a line of its own
                ...

                .S.
              }
              tile 0.5 m  hint "Watch."  par 2  physics real
            }
            """);

    assertThat(source.snapshot().problems()).isEmpty();
    assertThat(source.hole())
        .isEqualTo(
            new Hole(
                "Gatekeeper",
                "The \"Gate\"",
                OptionalInt.of(2),
                "Watch.",
                PhysicsProfile.REAL,
                0.5,
                TileMap.of(".H. ... ... .S."),
                List.of(new Gate(new Point(1, 1), 1, 0.5, 1.6, -0.8, 180)),
                List.of(
                    new Stroke(-2.5, 4.6, 0.5),
                    new Stroke(0.001, PhysicsProfile.REAL.speedAt(0.5), 0)),
                Theme.TOY,
                Land.NONE,
                PropertyMap.NONE,
                ParGoals.NONE));
  }

  static Stream<String> names() {
    Stream<String> keywords =
        GrammarUtil.getAllKeywords(
                GolfLanguage.injector()
                    .getInstance(org.eclipse.xtext.IGrammarAccess.class)
                    .getGrammar())
            .stream()
            .filter(keyword -> Character.isLetter(keyword.charAt(0)))
            .sorted();
    return Stream.concat(
        keywords, Stream.of("MAP", "Étang", "Лунка", "池の穴", "गड्ढा", "حفرة", "_2"));
  }

  @ParameterizedTest
  @MethodSource("names")
  void anyKeywordOrScriptIsANameOfEveryKindAtOnce(String name) {
    Snapshot snapshot =
        read(
            """
            course @ { holes @ physics @ }
            physics @ extends real { stimp 9 }
            physics Other extends @ { stimp 8 }
            player @ { aim 1 }
            hole @ { physics @ map { SH } }
            """
                .replace("@", name));

    assertThat(snapshot.problems()).isEmpty();
    assertThat(snapshot.courses().get(0).course().holes())
        .singleElement()
        .extracting(Hole::name, hole -> hole.physics().name())
        .containsExactly(name, name);
  }

  @Test
  void aProfileChangesItsBaseAndKeepsTheRest() {
    PhysicsProfile profile =
        hole(holeWith("H S", "physics Fast")
                + """
                physics Fast extends Felt { STIMP 12 railBounce 80% }
                physics Felt extends real { friction 1 ballRadius 2.1 cm }
                """)
            .hole()
            .physics();

    assertThat(profile)
        .isEqualTo(
            PhysicsProfile.REAL
                .with(PhysicsConstant.FRICTION, Stimpmeter.friction(12))
                .with(PhysicsConstant.RAIL_BOUNCE, 0.8)
                .with(PhysicsConstant.BALL_RADIUS, 0.021)
                .named("Fast"));
  }

  @Test
  void playersFollowTheBuiltInOnes() {
    assertThat(read("player Tour { aim 1 speed 8% timing 0.05 } player Wild { aim 9 }").players())
        .startsWith(Player.EXPERT, Player.REGULAR, Player.CASUAL)
        .endsWith(new Player("Tour", 1, 0.08, 0.05), new Player("Wild", 9, 0.08, 0.12));
  }

  @Test
  void cellsAndOffsetsLeadToEachOther() {
    String text = holeWith(".H. 😀.S");
    HoleSource source = hole(text);

    assertThat(source.spanOf(new Cell(2, 1))).contains(new Span(text.indexOf('S'), 1));
    assertThat(source.spanOf(new Cell(3, 1))).isEmpty();
    assertThat(source.cellAt(text.indexOf('H'))).contains(new Cell(1, 0));
    assertThat(source.cellAt(text.indexOf("😀"))).contains(new Cell(0, 1));
    assertThat(source.cellAt(text.indexOf('S') + 1)).contains(new Cell(2, 1));
    assertThat(source.cellAt(0)).isEmpty();
  }

  @Test
  void theOutlineShowsDeclarationsAndTheirParts() {
    OutlineNode hole =
        read(holeWith("H.. ... S..", "par 2", "gate at (1, 1) length 1 amplitude 0.5 speed 1"))
            .outline()
            .get(0);

    assertThat(hole.label() + " " + hole.detail()).isEqualTo("A par 2");
    assertThat(hole.children())
        .extracting(node -> node.label() + " " + node.detail())
        .containsExactly("map 3 × 3", "gate at (1, 1)");
  }

  @Test
  void theArcadeCourseHasTenPlayableHoles() throws IOException {
    Path folder = GolfTexts.HOME.resolve("examples/impossible");
    CourseSource course =
        Project.at(folder).snapshot(folder.resolve("course.golf")).courses().get(0);

    assertThat(course.errors()).isEmpty();
    assertThat(course.holes()).hasSize(10).allMatch(HoleSource::playable);
    assertThat(course.course().holes().stream().mapToInt(hole -> hole.par().getAsInt()).sum())
        .isEqualTo(28);
  }
}
