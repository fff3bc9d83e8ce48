package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.HudRunStatus;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.core.preview.RunScorekeeper;
import dev.puttsmith.workbench.core.preview.TransientPreview;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The preview with a referee, who notes all that it is told. */
class TransientPreviewTest implements TransientPreview, RunScorekeeper {
  private static final Hole LONG =
      HeadlessPreview.holeOf(".H. " + "... ".repeat(40) + ".S.").withName("Long");

  private final HeadlessPreview headless = new HeadlessPreview(HeadlessPreview.FIRST_PUTT);
  private final PreviewState preview = headless.preview;
  private final List<Stroke> heard = new ArrayList<>();
  private final List<String> done = new ArrayList<>();
  private Optional<HudCard> card = Optional.empty();

  @Test
  void theRefereeHearsOfAShotOnceItHasStoppedAndNoneIsTakenBack() {
    host(LONG);
    headless.shotInput.confirm();
    preview.advance(0.03);
    assertThat(heard).isEmpty();

    headless.watch();
    assertThat(heard).containsExactly(Stroke.of(headless.lastShot()));
    assertThat(
            Stream.of(
                PlayCommand.RETRY, PlayCommand.TAKE_BACK, PlayCommand.PLACE_BALL, PlayCommand.TUNE))
        .noneMatch(command -> command.appliesTo(preview));
  }

  @Test
  void aPreviewThatComesBackFindsTheBallWhereItWas() {
    heard.add(new Stroke(0, 5, 0));

    host(LONG);

    assertThat(headless.play().strokes()).isEqualTo(1);
    assertThat(headless.play().lie()).isEqualTo(Round.replay(LONG.scene(), heard).lie());
  }

  @Test
  void aCardTakesTheKeysFromTheBall() {
    host(LONG);
    card =
        Optional.of(
            HudCard.of("Loadout", "", List.of(button("Start"), button("Close")))
                .withChoices(
                    List.of(new HudCard.Choice("Rookie", "", way -> done.add("step " + way)))));

    Stream.of(Direction.UP, Direction.LEFT, Direction.DOWN, Direction.RIGHT)
        .forEach(way -> headless.shotInput.steer(way, false, false));
    headless.shotInput.confirm();

    assertThat(done).containsExactly("step -1", "Close");
    assertThat(headless.play().strokes()).isZero();
  }

  @Test
  void badgesThatDoNotFitAreCounted() {
    host(LONG);

    assertThat(headless.wordsOnScreen()).contains("♥ 7 / 20", "Badge 0").doesNotContain("Badge 19");
  }

  @Test
  void aLargeHoleIsSeenWholeAndThenFromCloseByAndKeepsUpWithTheBall() {
    host(LONG);
    double whole = preview.viewport().view().lengthPerUnit();
    preview.advance(1);
    assertThat(preview.viewport().moved()).isFalse();

    headless.watch();
    assertThat(preview.viewport().view().lengthPerUnit()).isLessThan(whole / 2);
    Point tee = ballOnScreen();
    headless.shoot(0, 1);
    assertThat(headless.play().lie().y()).isLessThan(35);
    assertThat(ballOnScreen().distanceTo(tee)).isLessThan(2);
  }

  @Test
  void theCameraStaysWhereTheUserPutsIt() {
    host(LONG);
    preview.viewport().fit();

    headless.shoot(0, 1);

    assertThat(preview.viewport().moved()).isFalse();
  }

  @Override
  public PreviewContent content() {
    return new PreviewContent.SingleHole(HeadlessPreview.idOf(LONG), LONG, true);
  }

  @Override
  public Optional<RunScorekeeper> scorekeeper() {
    return Optional.of(this);
  }

  @Override
  public List<Stroke> strokes() {
    return heard;
  }

  @Override
  public void played(Stroke stroke) {
    heard.add(stroke);
  }

  @Override
  public List<String> takeMessages() {
    return List.of();
  }

  @Override
  public double guideShare() {
    return 1;
  }

  @Override
  public Optional<HudRunStatus> status() {
    return Optional.of(
        new HudRunStatus(
            7, 20, IntStream.range(0, 20).mapToObj(n -> button("Badge " + n)).toList()));
  }

  @Override
  public Optional<HudCard> card() {
    return card;
  }

  private HudCard.Button button(String label) {
    return new HudCard.Button(label, HudCard.Tone.PLAIN, () -> done.add(label));
  }

  private void host(Hole hole) {
    preview.show(
        Optional.of(PreviewScene.build(HeadlessPreview.idOf(hole), hole, true, Optional.empty())),
        Optional.of(this));
  }

  private Point ballOnScreen() {
    return preview.viewport().view().project(Vector3.of(headless.play().lie(), 0));
  }
}
