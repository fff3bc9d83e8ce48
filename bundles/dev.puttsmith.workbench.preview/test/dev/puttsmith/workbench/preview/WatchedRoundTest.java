package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WatchedRoundTest {
  private static final Hole GATED =
      HeadlessPreview.FIRST_PUTT.withDevices(List.of(new Gate(new Point(2, 3), 1, 1.5, 1.6, 0, 0)));

  private final HeadlessPreview sitting = new HeadlessPreview(HeadlessPreview.FIRST_PUTT);
  private final PreviewState preview = sitting.preview;
  private final ShotInputController shotInput = sitting.shotInput;

  @Test
  void theFirstAimSinksAStraightPutt() {
    shotInput.confirm();
    assertThat(sitting.play().phase()).isEqualTo(WatchedRound.Phase.ROLLING);

    sitting.watch();

    assertThat(sitting.play().phase()).isEqualTo(WatchedRound.Phase.HOLED);
    assertThat(sitting.play().solution()).contains(List.of(new Stroke(0, 4.8, 0)));
    assertThat(preview.busy()).isFalse();
  }

  @Test
  void theBallGoesTheOtherWayFromThePullAndFartherTheLongerItIs() {
    shotInput.press(new Point(100, 100));
    shotInput.pull(new Point(60, 100));
    double gentle = sitting.play().aim().power();
    shotInput.release(new Point(-300, 100));

    assertThat(gentle).isBetween(0.1, 0.3);
    assertThat(sitting.lastShot()).isEqualTo(new Shot(new Point(2, 6), 90, 12, 0));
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

    assertThat(sitting.play().strokes()).isZero();
  }

  @Test
  void keysTurnTheAimAndChangeThePower() {
    double power = sitting.play().aim().power();

    shotInput.steer(Direction.LEFT, false);
    shotInput.steer(Direction.LEFT, true);
    shotInput.steer(Direction.UP, false);

    assertThat(sitting.play().aim().angle()).isCloseTo(358.9, within(1e-9));
    assertThat(sitting.play().aim().power()).isCloseTo(power + 0.02, within(1e-9));
  }

  @Test
  void aShotIsStruckAtTheTimeOfTheGatesAndDoesWhatTheGhostLineShowed() {
    sitting.edit(GATED);
    preview.advance(1.23456);
    ShotResult forecast = sitting.play().forecast();

    shotInput.confirm();

    assertThat(sitting.lastShot().time()).isEqualTo(1.23);
    assertThat(preview.clock().now()).isEqualTo(1.23);
    assertThat(sitting.play().watched().orElseThrow().turn().result()).isEqualTo(forecast);
  }

  @Test
  void aSavedSolutionReplaysExactly() {
    sitting.edit(GATED);
    sitting.shoot(41.23456, 0.123456);
    while (sitting.play().phase() != WatchedRound.Phase.HOLED) {
      preview.advance(0.777);
      shotInput.confirm();
      sitting.watch();
    }
    List<Stroke> solution = sitting.play().solution().orElseThrow();

    Round replayed = Round.replay(GATED.scene(), solution);

    assertThat(solution.get(0)).isEqualTo(new Stroke(41.23, 2.36, 0));
    assertThat(replayed.holed()).isTrue();
    assertThat(replayed.strokes()).isEqualTo(sitting.play().strokes());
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
    sitting.edit(HeadlessPreview.holeOf("H ~ . S"));
    shotInput.confirm();
    assertThat(sitting.play().strokes()).isEqualTo(1);

    sitting.watch();
    assertThat(sitting.wordsOnScreen()).contains("Strokes 2 · Par ?", "Splash! One penalty stroke");

    shotInput.takeBack();
    assertThat(sitting.play().strokes()).isZero();
  }

  @Test
  void pauseSlowMotionAndTheScrubberMoveThroughOneShot() {
    shotInput.confirm();
    preview.clock().slow(true);
    preview.advance(0.4);
    preview.clock().pause(true);
    preview.advance(5);
    assertThat(sitting.play().playhead()).isEqualTo(0.1);
    assertThat(preview.busy()).isFalse();

    sitting.play().skip();
    assertThat(sitting.play().phase()).isEqualTo(WatchedRound.Phase.HOLED);
    sitting.play().seek(0.5);
    assertThat(sitting.play().phase()).isEqualTo(WatchedRound.Phase.ROLLING);
  }

  @Test
  void beforeAShotTheScrubberSetsTheGates() {
    sitting.edit(GATED);

    sitting.play().seek(2.5);
    assertThat(sitting.play().timeline()).isEqualTo(2 * Math.PI / 1.6);
    shotInput.confirm();

    assertThat(sitting.lastShot().time()).isEqualTo(2.5);
  }

  @Test
  void aRoundFromAnotherSpotIsNoSolution() {
    shotInput.placeAt(preview.viewport().view().project(new Vector3(4, 0, 2)));
    assertThat(sitting.play().lie().distanceTo(new Point(4, 2))).isLessThan(1e-6);

    shotInput.confirm();
    sitting.watch();

    assertThat(sitting.play().phase()).isEqualTo(WatchedRound.Phase.HOLED);
    assertThat(PlayCommand.SAVE_SOLUTION.appliesTo(preview)).isFalse();
    assertThat(sitting.wordsOnScreen()).contains("Practice", "Sunk it");
  }

  @Test
  void theKeysCarryTheBallOverWater() {
    sitting.edit(HeadlessPreview.holeOf("H . . ~ ~ S"));

    shotInput.startPlacing();
    IntStream.range(0, 2).forEach(press -> shotInput.steer(Direction.UP, false));

    assertThat(sitting.play().lie().y()).isBetween(1.5, 2.5);
  }

  @Test
  void newPhysicsReplaysTheLastShotAtTheSamePower() {
    sitting.shoot(45, 0.1);
    Point lie = sitting.play().lie();
    sitting.shoot(300, 0.5);

    sitting.edit(
        HeadlessPreview.FIRST_PUTT.withPhysics(
            PhysicsProfile.TOY.with(PhysicsConstant.MAX_SPEED, 5)));

    assertThat(sitting.play().phase()).isEqualTo(WatchedRound.Phase.ROLLING);
    assertThat(sitting.lastShot()).isEqualTo(new Shot(lie, 300, 3, 0));
    assertThat(sitting.play().strokes()).isEqualTo(2);
  }

  @Test
  void aNewHintKeepsTheRoundAndANewMapStartsItAgainUnderTheSameCamera() {
    sitting.shoot(45, 0.1);
    preview.viewport().orbit(40, 0);
    Point seen = preview.viewport().view().project(Vector3.ZERO);

    sitting.edit(HeadlessPreview.FIRST_PUTT.withHint("Go"));
    assertThat(sitting.play().strokes()).isEqualTo(1);

    sitting.edit(HeadlessPreview.holeOf("..... ..H.. ..... ..z.. ..... ..... ..S.. ....."));
    assertThat(sitting.play().strokes()).isZero();
    assertThat(preview.viewport().view().project(Vector3.ZERO)).isEqualTo(seen);

    sitting.edit(Hole.of("Other", HeadlessPreview.FIRST_PUTT.map()));
    assertThat(preview.viewport().view().project(Vector3.ZERO)).isNotEqualTo(seen);
  }

  @Test
  void aReplayPlaysEachShotFromItsOwnPlaceAtItsOwnTime() {
    sitting.edit(GATED);
    Shot last = new Shot(new Point(2, 2), 0, 2.5, 0.123456);

    preview.replay(new Replay("Best route", List.of(new Shot(new Point(2, 6), 90, 1.5, 3), last)));
    assertThat(sitting.wordsOnScreen()).contains("Best route");
    sitting.watch();

    assertThat(sitting.lastShot()).isEqualTo(last);
    assertThat(sitting.wordsOnScreen())
        .contains("Strokes 2 · Par 2", "Par")
        .doesNotContain("Best route");
    assertThat(sitting.play().solution()).as("the ball was moved by hand").isEmpty();
  }

  @Test
  void theGhostLineOfAReplayIsTheShotToCome() {
    sitting.edit(GATED);
    Shot shot = new Shot(new Point(2, 6), 0.00123, 4.56789, 1.5);

    preview.replay(new Replay("Best route", List.of(shot)));

    assertThat(sitting.play().forecast()).isEqualTo(GATED.scene().play(shot));
  }

  @Test
  void aReplayEndsWhereItLeavesTheCourse() {
    preview.replay(new Replay("Old route", List.of(new Shot(new Point(40, 6), 0, 2, 0))));
    sitting.watch();

    assertThat(sitting.play().strokes()).isZero();
  }

  @Test
  void inCloseUpTheCameraFollowsTheBall() {
    shotInput.zoom(5);

    sitting.shoot(10, 0.3);

    Point seen = preview.viewport().view().project(Vector3.of(sitting.play().lie(), 0));
    assertThat(seen.y()).isBetween(70.0, 330.0);
  }
}
