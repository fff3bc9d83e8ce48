package dev.puttsmith.workbench.testplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.runs.Figure;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.workbench.preview.Bill;
import dev.puttsmith.workbench.preview.Card;
import dev.puttsmith.workbench.preview.Status;
import dev.puttsmith.workbench.runs.OnRunBench;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlaytestTest extends OnRunBench {
  private static final Stroke TAP = new Stroke(0, 2, 0);

  private Playtest test;

  @BeforeEach
  void openTheLoadout() {
    test = made(() -> new Playtest(chosen, edition(), bed, () -> {}, () -> {}));
  }

  @Test
  void aRunGoesFromTheLoadoutToItsResults() {
    press("Start");
    for (int hole = 1; hole <= 2; hole++) {
      assertThat(hole().title()).isEqualTo("Hole " + hole + " of 3");
      holeOut();
      assertThat(card().figures()).contains(new Figure("Strokes", "1"));
      press("To the wheel");
      press("Spin for health");
      assertThat(card().spin()).isPresent();
      press("Next hole");
    }
    press("Won");

    assertThat(card().title()).isEqualTo("Run Won");
    assertThat(card().words()).contains("New golfer: Giant");
  }

  @Test
  void aDesignerMayTakeWhatIsLocked() {
    card().choices().get(1).step().accept(-1);
    assertThat(card().choices().get(1).detail()).contains("To unlock");

    press("Start");

    assertThat(status().mostHealth()).isEqualTo(15);
  }

  @Test
  void aJumpBringsItsArtifactsIntoPlayAndTheirBadgesExplainThem() {
    test.jump(
        new Jump(
            7,
            2,
            test.career().standardLoadout().withArtifacts(edition().rulebook().artifacts()),
            3));

    assertThat(status().health()).isEqualTo(3);
    assertThat(hole().physics().get(Constant.CUP_RADIUS))
        .isEqualTo(1.5 * Profile.TOY.get(Constant.CUP_RADIUS));
    assertThat(test.guide()).isEqualTo(0.5);
    status().badges().get(0).action().run();
    assertThat(card().words()).contains("Hard to miss.", "+50%");
  }

  @Test
  void losingAnEncounterCostsHealthUntilTheRunFails() {
    test.jump(new Jump(1, 3, test.career().standardLoadout(), 6));

    press("Lost");
    assertThat(status().health()).isEqualTo(2);
    press("Lost");
    assertThat(card().title()).isEqualTo("Run Failed");
  }

  @Test
  void anEditOfTheRulesKeepsTheBallWhereItIs() {
    press("Start");
    test.played(TAP);

    edit("health 10", "health 12");
    test.follow(edition());

    assertThat(test.strokes()).containsExactly(TAP);
    assertThat(status()).isEqualTo(new Status(9, 12, List.of()));
  }

  @Test
  void anEditThatLeavesNoHoleSaysWhy() {
    press("Start");
    edit("#.#\n    #.. // lane\n    #.#", "..#\n    #..\n    ..#");
    test.follow(edition());

    test.played(TAP);

    assertThat(((Bill.Excuse) test.bill()).words()).startsWith("Hole 1 cannot be made: ");
  }

  private Hole hole() {
    bed.want(test.needs());
    finishJobs();
    return ((Bill.Feature) test.bill()).hole();
  }

  private void holeOut() {
    Scene scene = hole().scene();
    test.played(
        DoubleStream.iterate(2, speed -> speed < 12, speed -> speed + 0.1)
            .mapToObj(speed -> new Stroke(0, speed, 0))
            .filter(stroke -> Round.replay(scene, List.of(stroke)).holed())
            .findFirst()
            .orElseThrow());
  }

  private Card card() {
    return test.card().orElseThrow();
  }

  private Status status() {
    return test.status().orElseThrow();
  }

  private void press(String label) {
    card().buttons().stream()
        .filter(button -> button.label().equals(label))
        .findFirst()
        .orElseThrow()
        .action()
        .run();
  }
}
