package dev.puttsmith.workbench.runs.playtest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.runs.SummaryRow;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.HudRunStatus;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.runs.RunWorkbenchTestBase;
import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class PlaytestTest extends RunWorkbenchTestBase {
  private static final Stroke TAP = new Stroke(0, 2, 0);

  private Playtest test;

  @BeforeEach
  void openTheLoadout() {
    test = made(() -> new Playtest(chosen, runSnapshot(), bed, () -> {}, () -> {}));
  }

  @Test
  void aRunGoesFromTheLoadoutToItsResults() {
    press("Start");
    for (int hole = 1; hole <= 2; hole++) {
      assertThat(hole().title()).isEqualTo("Hole " + hole + " of 3");
      holeOut();
      assertThat(card().figures()).contains(new SummaryRow("Strokes", "1"));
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
        new PlaytestJump(
            7,
            2,
            test.career().defaultLoadout().withArtifacts(runSnapshot().rulebook().artifacts()),
            3));

    assertThat(status().health()).isEqualTo(3);
    assertThat(hole().physics().get(PhysicsConstant.CUP_RADIUS))
        .isEqualTo(1.5 * PhysicsProfile.TOY.get(PhysicsConstant.CUP_RADIUS));
    assertThat(test.guideShare()).isEqualTo(0.5);
    status().badges().get(0).action().run();
    assertThat(card().words()).contains("Hard to miss.", "+50%");
  }

  @Test
  void losingAnEncounterCostsHealthUntilTheRunFails() {
    test.jump(new PlaytestJump(1, 3, test.career().defaultLoadout(), 6));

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
    test.follow(runSnapshot());

    assertThat(test.strokes()).containsExactly(TAP);
    assertThat(status()).isEqualTo(new HudRunStatus(9, 12, List.of()));
  }

  @Test
  void anEditThatLeavesNoHoleSaysWhy() {
    press("Start");
    edit("#.#\n    #.. // lane\n    #.#", "..#\n    #..\n    ..#");
    test.follow(runSnapshot());

    test.played(TAP);

    assertThat(((PreviewContent.Placeholder) test.content()).words())
        .startsWith("Hole 1 cannot be made: ");
  }

  private Hole hole() {
    bed.request(test.neededHoles());
    finishJobs();
    return ((PreviewContent.SingleHole) test.content()).hole();
  }

  private void holeOut() {
    PhysicsScene scene = hole().scene();
    test.played(
        DoubleStream.iterate(2, speed -> speed < 12, speed -> speed + 0.1)
            .mapToObj(speed -> new Stroke(0, speed, 0))
            .filter(stroke -> Round.replay(scene, List.of(stroke)).holed())
            .findFirst()
            .orElseThrow());
  }

  private HudCard card() {
    return test.card().orElseThrow();
  }

  private HudRunStatus status() {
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
