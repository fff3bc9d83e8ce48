package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PreviewHudTest {
  private final HeadlessPreview sitting = new HeadlessPreview(HeadlessPreview.FIRST_PUTT);

  @Test
  void theHintGivesWayToThePowerBar() {
    sitting.edit(HeadlessPreview.FIRST_PUTT.withHint("Mind the <b>gap</b> & go"));
    assertThat(sitting.wordsOnScreen()).contains("Strokes 0 · Par 2", "Mind the <b>gap</b> & go");

    sitting.shotInput.showAim();
    assertThat(sitting.wordsOnScreen())
        .contains("35% · 0.0°")
        .doesNotContain("Mind the <b>gap</b> & go");
  }

  @Test
  void theSuggestedParStandsInForAMissingOne() {
    sitting.edit(HeadlessPreview.FIRST_PUTT.withPar(OptionalInt.empty()));
    sitting.preview.setHoleStatus(
        new PreviewHoleStatus(OptionalInt.of(3), false, Optional.empty(), Optional.empty()));

    assertThat(sitting.wordsOnScreen()).contains("Strokes 0 · Par ~3");
  }

  @Test
  void theResultCardHasTheScoreAndItsButtons() {
    sitting.shotInput.confirm();
    sitting.watch();

    assertThat(sitting.wordsOnScreen()).contains("Hole in One", "Gold · 1 stroke · Par 2");
    assertThat(buttons()).containsExactly(PlayCommand.RETRY, PlayCommand.SAVE_SOLUTION);

    sitting.edit(HeadlessPreview.FIRST_PUTT.withSolution(sitting.play().solution().orElseThrow()));
    assertThat(buttons()).containsExactly(PlayCommand.RETRY);
  }

  @Test
  void aHoleWithErrorsIsShownWithTheReason() {
    sitting.edit(HeadlessPreview.holeOf("... .S."));
    sitting.preview.setHoleStatus(
        new PreviewHoleStatus(
            OptionalInt.empty(), false, Optional.of("The map has no cup"), Optional.empty()));

    assertThat(sitting.wordsOnScreen()).contains("Cannot be played. The map has no cup");
    assertThat(sitting.preview.frame(sitting.preview.viewport().view(), List.of()).props())
        .isNotEmpty();
    assertThat(PlayCommand.RETRY.appliesTo(sitting.preview)).isFalse();
  }

  @Test
  void aStaleHoleIsMarkedAndTakesNoSolution() {
    sitting.shotInput.confirm();
    sitting.preview.setHoleStatus(
        new PreviewHoleStatus(OptionalInt.empty(), true, Optional.empty(), Optional.empty()));

    assertThat(sitting.wordsOnScreen()).contains("Out of date: the text has a syntax error");
    assertThat(PlayCommand.SAVE_SOLUTION.appliesTo(sitting.preview)).isFalse();
  }

  private List<HudButtonAction> buttons() {
    PreviewHud hud = sitting.hud();
    return IntStream.range(0, 400)
        .mapToObj(x -> hud.buttonAt(new Point(x, 360)))
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }
}
