package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PreviewPlayTest {
  private static final Hole GATED =
      HeadlessPreview.FIRST_PUTT.withDevices(List.of(new Gate(new Point(2, 3), 1, 1.5, 1.6, 0, 0)));

  private final HeadlessPreview headless = new HeadlessPreview(HeadlessPreview.FIRST_PUTT);
  private final PreviewState preview = headless.preview;
  private final ShotInputController shotInput = headless.shotInput;

  @Test
  void theFirstAimSinksAStraightPutt() {
    shotInput.confirm();
    assertThat(headless.play().phase()).isEqualTo(WatchedRound.Phase.ROLLING);

    headless.watch();

    assertThat(headless.play().phase()).isEqualTo(WatchedRound.Phase.HOLED);
    assertThat(headless.play().solution()).contains(List.of(new Stroke(0, 4.8, 0)));
    assertThat(preview.busy()).isFalse();
  }

  @Test
  void theBallGoesTheOtherWayFromThePullAndFartherTheLongerItIs() {
    shotInput.press(new Point(100, 100));
    shotInput.pull(new Point(60, 100));
    double gentle = headless.play().aim().power();
    shotInput.release(new Point(-300, 100));

    assertThat(gentle).isBetween(0.1, 0.3);
    assertThat(headless.lastShot()).isEqualTo(new Shot(new Point(2, 6), 90, 12, 0));
  }

  @Test
  void aPullThatIsLedBackOrCancelledIsNoShot() {
    shotInput.press(new Point(100, 100));
    shotInput.pull(new Point(100, 200));
    shotInput.release(new Point(102, 103));
    shotInput.press(new Point(100, 100));
    shotInput.pull(new Point(100, 200));
    shotInput.cancel();
    shotInput.release(new Point(100, 200));

    assertThat(headless.play().strokes()).isZero();
  }

  @Test
  void keysTurnTheAimAndChangeThePower() {

    shotInput.steer(Direction.LEFT, false, false);
    shotInput.steer(Direction.LEFT, true, false);
    shotInput.steer(Direction.UP, false, false);

    assertThat(headless.play().aim()).isEqualTo(new Aim(358.9, 0.36));
  }

  @Test
  void aShotIsStruckAtTheTimeOfTheGatesAndDoesWhatTheGhostLineShowed() {
    headless.edit(GATED);
    preview.advance(1.23456);
    ShotResult forecast = headless.play().forecast();

    shotInput.confirm();

    assertThat(headless.lastShot().time()).isEqualTo(1.23);
    assertThat(preview.clock().now()).isEqualTo(1.23);
    assertThat(headless.play().watched().orElseThrow().turn().result()).isEqualTo(forecast);
  }

  @Test
  void aSavedSolutionReplaysExactly() {
    headless.edit(GATED);
    headless.shoot(41.23456, 0.123456);
    while (headless.play().phase() != WatchedRound.Phase.HOLED) {
      preview.advance(0.777);
      shotInput.confirm();
      headless.watch();
    }
    List<Stroke> solution = headless.play().solution().orElseThrow();

    Round replayed = Round.replay(GATED.scene(), solution);

    assertThat(solution.get(0)).isEqualTo(new Stroke(41.23, 2.36, 0));
    assertThat(replayed.holed()).isTrue();
    assertThat(replayed.strokes()).isEqualTo(headless.play().strokes());
  }

  @Test
  void roundingKeepsASpeedWithinItsRange() {
    PhysicsProfile odd =
        PhysicsProfile.TOY
            .with(PhysicsConstant.MIN_SPEED, 1.004)
            .with(PhysicsConstant.MAX_SPEED, 7.996);

    assertThat(new Aim(359.999, 0).stroke(odd, 0)).isEqualTo(new Stroke(0, 1.004, 0));
    assertThat(new Aim(0, 1).stroke(odd, 0).speed()).isEqualTo(7.996);
  }

  @Test
  void aPenaltyCountsFromTheSplashAndCanBeTakenBack() {
    headless.edit(HeadlessPreview.holeOf("H ~ . S"));
    shotInput.confirm();
    assertThat(headless.play().strokes()).isEqualTo(1);

    headless.watch();
    assertThat(headless.wordsOnScreen())
        .contains("Strokes 2 · Par ?", "Splash! One penalty stroke");

    shotInput.takeBack();
    assertThat(headless.play().strokes()).isZero();
  }

  @Test
  void pauseSlowMotionAndTheScrubberMoveThroughOneShot() {
    shotInput.confirm();
    preview.clock().slow(true);
    preview.advance(0.4);
    preview.clock().pause(true);
    preview.advance(5);
    assertThat(headless.play().playhead()).isEqualTo(0.1);
    assertThat(preview.busy()).isFalse();

    headless.play().skip();
    assertThat(headless.play().phase()).isEqualTo(WatchedRound.Phase.HOLED);
    headless.play().seek(0.5);
    assertThat(headless.play().phase()).isEqualTo(WatchedRound.Phase.ROLLING);
  }

  @Test
  void beforeAShotTheScrubberSetsTheGates() {
    headless.edit(GATED);

    headless.play().seek(2.5);
    assertThat(headless.play().timeline()).isEqualTo(2 * Math.PI / 1.6);
    shotInput.confirm();

    assertThat(headless.lastShot().time()).isEqualTo(2.5);
  }

  @Test
  void aRoundFromAnotherSpotIsNoSolution() {
    shotInput.placeAt(preview.viewport().view().project(new Vector3(4, 0, 2)));
    assertThat(headless.play().lie().distanceTo(new Point(4, 2))).isLessThan(1e-6);

    shotInput.confirm();
    headless.watch();

    assertThat(headless.play().phase()).isEqualTo(WatchedRound.Phase.HOLED);
    assertThat(PlayCommand.SAVE_SOLUTION.appliesTo(preview)).isFalse();
    assertThat(headless.wordsOnScreen()).contains("Practice", "Sunk it");
  }

  @Test
  void theKeysCarryTheBallOverWater() {
    headless.edit(HeadlessPreview.holeOf("H . . ~ ~ S"));

    shotInput.startPlacing();
    IntStream.range(0, 2).forEach(press -> shotInput.steer(Direction.UP, false, false));

    assertThat(headless.play().lie().y()).isBetween(1.5, 2.5);
  }

  @Test
  void newPhysicsReplaysTheLastShotAtTheSamePower() {
    headless.shoot(45, 0.1);
    Point lie = headless.play().lie();
    headless.shoot(300, 0.5);

    headless.edit(
        HeadlessPreview.FIRST_PUTT.withPhysics(
            PhysicsProfile.TOY.with(PhysicsConstant.MAX_SPEED, 5)));

    assertThat(headless.play().phase()).isEqualTo(WatchedRound.Phase.ROLLING);
    assertThat(headless.lastShot()).isEqualTo(new Shot(lie, 300, 3, 0));
    assertThat(headless.play().strokes()).isEqualTo(2);
  }

  @Test
  void aNewHintKeepsTheRoundAndANewMapStartsItAgainUnderTheSameCamera() {
    headless.shoot(45, 0.1);
    preview.viewport().orbit(40, 0);
    Point seen = preview.viewport().view().project(Vector3.ZERO);

    headless.edit(HeadlessPreview.FIRST_PUTT.withHint("Go"));
    assertThat(headless.play().strokes()).isEqualTo(1);

    headless.edit(HeadlessPreview.holeOf("..... ..H.. ..... ..z.. ..... ..... ..S.. ....."));
    assertThat(headless.play().strokes()).isZero();
    assertThat(preview.viewport().view().project(Vector3.ZERO)).isEqualTo(seen);

    headless.edit(Hole.of("Other", HeadlessPreview.FIRST_PUTT.map()));
    assertThat(preview.viewport().view().project(Vector3.ZERO)).isNotEqualTo(seen);
  }

  @Test
  void aReplayPlaysEachShotFromItsOwnPlaceAtItsOwnTime() {
    headless.edit(GATED);
    Shot last = new Shot(new Point(2, 2), 0, 2.5, 0.123456);

    preview.replay(new Replay("Best route", List.of(new Shot(new Point(2, 6), 90, 1.5, 3), last)));
    assertThat(headless.wordsOnScreen()).contains("Best route");
    headless.watch();

    assertThat(headless.lastShot()).isEqualTo(last);
    assertThat(headless.wordsOnScreen())
        .contains("Strokes 2 · Par 2", "Par")
        .doesNotContain("Best route");
    assertThat(headless.play().solution()).as("the ball was moved by hand").isEmpty();
  }

  @Test
  void theGhostLineOfAReplayIsTheShotToCome() {
    headless.edit(GATED);
    Shot shot = new Shot(new Point(2, 6), 0.00123, 4.56789, 1.5);

    preview.replay(new Replay("Best route", List.of(shot)));

    assertThat(headless.play().forecast()).isEqualTo(GATED.scene().play(shot));
  }

  @Test
  void aReplayEndsWhereItLeavesTheCourse() {
    preview.replay(new Replay("Old route", List.of(new Shot(new Point(40, 6), 0, 2, 0))));
    headless.watch();

    assertThat(headless.play().strokes()).isZero();
  }

  @Test
  void inCloseUpTheCameraFollowsTheBall() {
    shotInput.zoom(5);

    headless.shoot(10, 0.3);

    Point seen = preview.viewport().view().project(Vector3.of(headless.play().lie(), 0));
    assertThat(seen.y()).isBetween(70.0, 330.0);
  }
}
