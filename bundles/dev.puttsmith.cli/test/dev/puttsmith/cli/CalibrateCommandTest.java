package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
  private static final Player HIDDEN = new Player("Hidden", 5, 0.17, 0.3);
  private static final String[] MAPS = {
    ".H. ... ... ... .S.",
    "H.... ####. ..... S....",
    "..H.. ..z.. ..... ..O.. ..... ..S..",
    "~H~ ~.~ ~.~ ~.~ ~S~"
  };

  @TempDir private Path folder;

  @Test
  void aHiddenPlayerIsRecoveredFromItsScores() throws IOException {
    StringBuilder text = new StringBuilder();
    StringBuilder table = new StringBuilder("hole,strokes,rounds\n");
    for (int i = 0; i < MAPS.length; i++) {
      text.append("hole H" + i + " { map {\n" + MAPS[i].replace(' ', '\n') + "\n} }\n");
      PlayerReport played =
          ParCheck.draft()
              .withEffort(SolverEffort.FULL)
              .run(
                  Hole.of("A", TileMap.of(MAPS[i])).withGoals(ParGoals.of(HIDDEN)),
                  SolverProgress.NONE)
              .ofAudience()
              .orElseThrow();
      table.append("H" + i + "," + played.played() + "," + played.rounds() + "\n");
    }
    Files.writeString(folder.resolve("a.golf"), text);
    Files.writeString(folder.resolve("scores.csv"), table, StandardCharsets.UTF_16);

    CommandCall call = CommandCall.in(folder, "calibrate @ --scores @/scores.csv");

    Path file = Files.writeString(folder.resolve("b.golf"), call.out());
    Player fitted = Project.at(file).snapshot(file).players().get(Player.BUILT_IN.size());
    assertThat(fitted.name()).isEqualTo("Measured");
    assertThat(fitted.aim()).isCloseTo(HIDDEN.aim(), within(0.7));
    assertThat(fitted.speed()).isCloseTo(HIDDEN.speed(), within(0.04));
    assertThat(call.err())
        .containsPattern("left out of the fit, the player is off by 0.0\\d strokes");
  }
}
