package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GoalsTest {
  private static final String FIELD = "map {\n..H..\n.....\n.....\n.....\n.....\n..S..\n}\n";

  @TempDir private Path folder;

  @Test
  void aCourseGivesItsAudienceAndGoalsToHolesThatStateNone() throws IOException {
    write(
        "course C { holes A, B audience novice goals { minStrokes 4 maxAce 90% } }\nhole A {\n"
            + FIELD
            + "}\nhole B { audience expert goals { minStrokes 1 maxAce 5% }\n"
            + FIELD
            + "}");

    assertThat(check())
        .containsPattern(
            "a.golf:2:6: warning: The novice player needs 2.\\d+ strokes, but minStrokes is 4.00 .goal-missed.")
        .containsPattern(
            "a.golf:12:26: warning: The expert player aces \\S+ of rounds, but maxAce is 5.0% .goal-missed.")
        .doesNotContain("minStrokes is 1");
  }

  @Test
  void aFileMayStillHaveItsOwnNovice() throws IOException {
    write("player novice { aim 0.1 speed 1% }\nhole A { audience novice\n" + FIELD + "}");

    assertThat(
            report()
                .getAsJsonObject("players")
                .getAsJsonObject("novice")
                .get("expected")
                .getAsDouble())
        .isLessThan(1.02);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "area sand Way circle at (0, 3) radius 0.4",
        "portal Way at (0, 4) to (4, 0)",
        "bumper Way at (0, 3)",
        "place Zone Way at (0, 3)"
      })
  void aSkipComesWithARouteThatReplays(String device) throws IOException {
    write(
        "entity Zone { shape circle }\nhole A { goals { through Way }\n" + FIELD + device + "\n}");

    JsonObject shot =
        report()
            .getAsJsonArray("skips")
            .get(0)
            .getAsJsonObject()
            .getAsJsonArray("shots")
            .get(0)
            .getAsJsonObject();

    assertThat(check()).contains("A route skips Way: angle", "[goal-missed]");
    assertThat(
            CommandCall.in(
                    folder,
                    "shot @/a.golf --json --angle "
                        + shot.get("angle")
                        + " --speed "
                        + shot.get("speed"))
                .json()
                .get("outcome")
                .getAsString())
        .isEqualTo("holed");
  }

  @Test
  void aWaypointThatCannotBeAvoidedIsMet() throws IOException {
    write(
        "hole A { goals { through Way }\nmap {\n.H.\n...\n###\n...\n.S.\n}\nportal Way at (0, 3) to (2, 1)\n}\nhole B { goals { through Band }\n"
            + FIELD
            + "area sand Band at (-0.5, 2) to (4.5, 2) to (4.5, 3) to (-0.5, 3)\n}");

    assertThat(check()).doesNotContain("goal-missed", "error");
  }

  @Test
  void aSkipThatNoPlayerWouldChooseIsSearchedFor() throws IOException {
    write(
        "hole A { goals { through Way }\nmap {\n.H.....\n######.\n.......\n.######\n.......\n######.\n.S.....\n}\nportal Way at (0, 6) to (0, 0)\n}");

    assertThat(report().getAsJsonArray("skips")).hasSize(1);
  }

  @Test
  void aCourseThatIsMeantToRiseIsToldOfADip() throws IOException {
    String holes =
        "hole Easy {\n" + FIELD + "}\nhole Hard {\nmap {\nH....\n####.\n.....\n.####\n....S\n}\n}";
    write("course C { holes Hard, Easy goals { rising } }\n" + holes);
    assertThat(check())
        .containsPattern(
            "a.golf:1:24: warning: The course is meant to rise, but Easy takes .* on Hard");

    write("course C { holes Easy, Hard goals { rising } }\n" + holes);
    assertThat(check()).doesNotContain("goal-missed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "goals { minStrokes 3 maxStrokes 2 } | minStrokes must not be more than maxStrokes",
        "goals { through Gone } | This hole has nothing called 'Gone'",
        "goals { maxStroke 3 } | 'maxStrokes'",
        "goals { maxAce 200% } | out-of-range",
        "goals { rising } | no-effect",
        "audience novise | 'novice'"
      })
  void aMistakeIsNamed(String clause, String message) throws IOException {
    write("hole A { " + clause + "\n" + FIELD + "}");

    assertThat(CommandCall.in(folder, "check --no-par @").out()).contains(message).hasLineCount(1);
  }

  @Test
  void theFullCheckFindsAnAceInAMillion() throws IOException {
    Path file =
        Path.of(
            System.getProperty("puttsmith.home"),
            "bundles/dev.puttsmith.cli/test/hard-holes/missed-ace.golf");
    Hole hole = Project.at(file).snapshot(file).holes().get(0).hole();

    AceMap aces = ParCheck.full().withPlayers(List.of()).run(hole, SolverProgress.NONE).aces();

    assertThat(aces.tried()).isGreaterThan(500_000);
    assertThat(aces.aces())
        .isNotEmpty()
        .allMatch(ace -> hole.scene().play(ace).outcome() == ShotOutcome.HOLED);
  }

  @Test
  void aRunsAudienceSetsTheParOfItsHolesHereAndInItsExport() throws IOException {
    Path example = Path.of(System.getProperty("puttsmith.home"), "examples/roguelike");
    write("use \"" + folder.relativize(example) + "\"\nrun Mild { audience novice }\nrun Plain {}");
    List<RunSource> runs = Project.at(folder).snapshot(folder.resolve("a.golf")).runs();
    Game game =
        new Game(
            new Course("C", "C", List.of()),
            Theme.TOY,
            List.of(),
            Optional.of(runs.get(0).snapshot().rulebook()));

    Run exported =
        GameCodec.read(DataReader.of(GameCodec.of(game).members()))
            .rulebook()
            .orElseThrow()
            .runs()
            .get(0);

    assertThat(exported.recipe().audience()).isEqualTo(Player.NOVICE);
    assertThat(parOf(exported)).isGreaterThan(parOf(runs.get(1).run()));
  }

  private static int parOf(Run run) {
    return new HoleGenerator(run.recipe()).generate(1, 1).hole().par().orElseThrow();
  }

  private void write(String text) throws IOException {
    Files.writeString(folder.resolve("a.golf"), text);
  }

  private String check() {
    return CommandCall.in(folder, "check @").out();
  }

  private JsonObject report() {
    return CommandCall.in(folder, "par --draft --json @")
        .json()
        .getAsJsonArray("holes")
        .get(0)
        .getAsJsonObject();
  }
}
