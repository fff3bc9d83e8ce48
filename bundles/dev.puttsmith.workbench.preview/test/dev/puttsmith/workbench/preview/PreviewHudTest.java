package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PreviewHudTest {
  private final HeadlessPreview headless = new HeadlessPreview(HeadlessPreview.FIRST_PUTT);

  @Test
  void theHintGivesWayToThePowerBar() {
    headless.edit(HeadlessPreview.FIRST_PUTT.withHint("Mind the <b>gap</b> & go"));
    assertThat(headless.wordsOnScreen()).contains("Strokes 0 · Par 2", "Mind the <b>gap</b> & go");

    headless.shotInput.showAim();
    assertThat(headless.wordsOnScreen())
        .contains("35% · 0.0°")
        .doesNotContain("Mind the <b>gap</b> & go");
  }

  @Test
  void theSuggestedParStandsInForAMissingOne() {
    headless.edit(HeadlessPreview.FIRST_PUTT.withPar(OptionalInt.empty()));
    headless.preview.setHoleStatus(
        new PreviewHoleStatus(OptionalInt.of(3), false, Optional.empty(), Optional.empty()));

    assertThat(headless.wordsOnScreen()).contains("Strokes 0 · Par ~3");
  }

  @Test
  void theResultCardHasTheScoreAndItsButtons() {
    headless.shotInput.confirm();
    headless.watch();

    assertThat(headless.wordsOnScreen()).contains("Hole in One", "Gold · 1 stroke · Par 2");
    assertThat(buttons()).containsExactly(PlayCommand.RETRY, PlayCommand.SAVE_SOLUTION);

    headless.edit(
        HeadlessPreview.FIRST_PUTT.withSolution(headless.play().solution().orElseThrow()));
    assertThat(buttons()).containsExactly(PlayCommand.RETRY);
  }

  @Test
  void aHoleWithErrorsIsShownWithTheReason() {
    headless.edit(HeadlessPreview.holeOf("... .S."));
    headless.preview.setHoleStatus(
        new PreviewHoleStatus(
            OptionalInt.empty(), false, Optional.of("The map has no cup"), Optional.empty()));

    assertThat(headless.wordsOnScreen()).contains("Cannot be played. The map has no cup");
    assertThat(headless.preview.frame(headless.preview.viewport().view(), List.of()).props())
        .isNotEmpty();
    assertThat(PlayCommand.RETRY.appliesTo(headless.preview)).isFalse();
  }

  @Test
  void aStaleHoleIsMarkedAndTakesNoSolution() {
    headless.shotInput.confirm();
    headless.preview.setHoleStatus(
        new PreviewHoleStatus(OptionalInt.empty(), true, Optional.empty(), Optional.empty()));

    assertThat(headless.wordsOnScreen()).contains("Out of date: the text has a syntax error");
    assertThat(PlayCommand.SAVE_SOLUTION.appliesTo(headless.preview)).isFalse();
  }

  private List<HudButtonAction> buttons() {
    PreviewHud hud = headless.hud();
    return IntStream.range(0, 400)
        .mapToObj(x -> hud.buttonAt(new Point(x, 360)))
        .flatMap(Optional::stream)
        .distinct()
        .toList();
  }
}
