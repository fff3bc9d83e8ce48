package dev.puttsmith.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchedRoundTest {
  private static final String STRAIGHT = "... .H. ... ... ... .S.";
  private final PlayClock clock = new PlayClock();

  @Test
  void eachEventIsReportedOnceAndTheEndOfThePathToo() {
    WatchedRound round = roundOn(MeshTestSupport.holeOf(".H. ~~~ ... zzz .S."));
    round.aim(new Aim(40, 0.9));
    round.shoot();
    List<ShotEvent> events = new ArrayList<>();
    List<ShotResult> ends = new ArrayList<>();

    while (round.phase() == WatchedRound.Phase.ROLLING) {
      double before = clock.now();
      clock.advance(0.07);
      events.addAll(round.eventsSince(before));
      round.endedSince(before).ifPresent(ends::add);
    }

    assertThat(ends).containsExactly(round.watched().orElseThrow().turn().result());
    assertThat(events).hasSizeGreaterThan(2).isEqualTo(ends.get(0).events());
  }

  @Test
  void aPenaltyCountsFromTheSplashAndLeavesTheAimToBeMended() {
    WatchedRound round = roundOn(MeshTestSupport.holeOf("H ~ . S"));
    round.aim(new Aim(2, 0.5));
    round.shoot();
    assertThat(round.strokes()).isEqualTo(1);

    round.seek(round.timeline() - 0.1);
    assertThat(round.strokes()).isEqualTo(2);
    assertThat(round.ballInPlay()).isEmpty();

    round.skip();
    assertThat(round.ballInPlay()).contains(new Vector3(0, 0, 3));
    assertThat(round.aim()).isEqualTo(new Aim(2, 0.5));
  }

  @Test
  void aStrokeIsHandedOnOnceWhenItsBallHasStopped() {
    WatchedRound round = roundOn(MeshTestSupport.holeOf(STRAIGHT));
    round.strike(new Stroke(0, 2, 0));
    assertThat(round.takeFinishedStroke()).isEmpty();

    round.skip();

    assertThat(round.takeFinishedStroke()).contains(new Stroke(0, 2, 0));
    assertThat(round.takeFinishedStroke()).isEmpty();
  }

  @Test
  void aResumedRoundGoesOnFromWhereItsStrokesLeftTheBall() {
    WatchedRound round = roundOn(MeshTestSupport.holeOf(STRAIGHT));

    round.resume(List.of(new Stroke(0, 2, 0)));

    assertThat(round.strokes()).isEqualTo(1);
    assertThat(round.phase()).isEqualTo(WatchedRound.Phase.AIMING);
    assertThat(round.ball().z()).isLessThan(4.5);
  }

  @Test
  void aPickupGoesWhenTheBallIsSeenToTouchItAndComesBackWithTheShot() {
    Hole hole = MeshTestSupport.holeOf(STRAIGHT, DeviceKind.PICKUP.at(new Point(1, 3)));
    HoleModel model = HoleModel.alone(hole);
    Mesh heart = model.pickups().get(0).mesh();
    WatchedRound round = roundOn(hole);

    round.shoot();
    assertThat(round.meshes(model, 0)).extracting(PosedMesh::mesh).contains(heart);
    round.skip();
    assertThat(round.meshes(model, 0)).extracting(PosedMesh::mesh).doesNotContain(heart);
    round.takeBack();
    assertThat(round.meshes(model, 0)).extracting(PosedMesh::mesh).contains(heart);
  }

  @Test
  void aBallThatIsTooSmallToSeeGetsABeacon() {
    Hole hole = MeshTestSupport.holeOf(STRAIGHT);
    HoleModel model = HoleModel.alone(hole);

    assertThat(roundOn(hole).meshes(model, 1))
        .hasSize(roundOn(hole).meshes(model, 0.01).size() + 1);
  }

  @Test
  void aWindmillCanBeWound() {
    Hole hole = MeshTestSupport.holeOf(STRAIGHT, DeviceKind.WINDMILL.at(new Point(1, 3)));

    assertThat(roundOn(hole).timeline()).isPositive();
  }

  private WatchedRound roundOn(Hole hole) {
    return new WatchedRound(hole, hole.scene(), clock);
  }
}
