package dev.puttsmith.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShotAnimationTest {
  private static final double RADIUS = PhysicsProfile.TOY.get(PhysicsConstant.BALL_RADIUS);
  private static final Hole HOLE = Hole.of("Test", TileMap.of("..H.p ..... ~.... ..... O.S.P"));
  private static final PhysicsScene SCENE = HOLE.scene();

  @Test
  void theBallKeepsToItsPath() {
    ShotResult shot = play(30, 9);
    for (double t = 0; t < shot.seconds(); t += 0.05) {
      assertThat(centreAt(shot, t)).isEqualTo(Vector3.of(shot.path().at(t)).raised(RADIUS));
    }
  }

  @Test
  void theTopOfARollingBallTurnsTheWayItGoes() {
    ShotResult shot = play(0, 2);
    double turned = (4 - shot.path().at(0.05).y()) / RADIUS;

    Vector3 top = animationOf(shot).rollAt(0.05).apply(Vector3.UP);

    assertThat(top.minus(new Vector3(0, Math.cos(turned), -Math.sin(turned))).length())
        .isLessThan(1e-9);
  }

  @Test
  void aHoledBallEndsInTheCupUnderALiftedFlag() {
    ShotResult shot = play(0, 4.4);
    ShotAnimation animation = animationOf(shot);
    Vector3 centre = centreAt(shot, animation.seconds());

    assertThat(centre.onMap().distanceTo(SCENE.layout().cup())).isLessThan(1e-9);
    assertThat(centre.y()).isLessThan(-RADIUS);
    assertThat(animation.flagLiftAt(0)).isZero();
    assertThat(animation.flagLiftAt(animation.seconds())).isPositive();
  }

  @Test
  void aDrownedBallIsHiddenAndThenBackAtItsLie() {
    ShotResult shot = play(315, 5);
    ShotAnimation animation = animationOf(shot);

    assertThat(shot.outcome()).isEqualTo(ShotOutcome.WATER);
    assertThat(animation.at(shot.seconds() + 0.5))
        .extracting(prop -> prop.mesh().material())
        .containsExactly(Material.VEIL);
    assertThat(centreAt(shot, animation.seconds())).isEqualTo(new Vector3(2, RADIUS, 4));
  }

  @Test
  void aBumperSwellsWhenItIsHitAndNothingIsLeftAtTheEnd() {
    ShotResult shot = play(270, 3);
    ShotAnimation animation = animationOf(shot);

    assertThat(animation.at(shot.events().get(0).t() + 0.1))
        .anyMatch(
            prop ->
                prop.pose().position().equals(new Vector3(0, 0, 4)) && prop.pose().scale() > 1.1);
    assertThat(animation.at(animation.seconds())).as("the ball and its shadow").hasSize(2);
  }

  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"RAMP", "LAUNCH", "NUDGE", "LOOP", "PORTAL", "BELL", "HOLED", "PUSH", "PLATFORM"})
  void anyOtherEventThrowsChipsWhereItHappens(ShotEvent.Kind kind) {
    ShotResult plain = play(0, 3);
    ShotEvent event = new ShotEvent(0.5, kind, new Point(4, 2), 1);
    ShotResult shot =
        new ShotResult(
            plain.outcome(),
            0,
            plain.lie(),
            "",
            plain.seconds(),
            false,
            List.of(event),
            List.of(),
            plain.path());

    assertChipsAround(event.at(), animationOf(shot).at(0.55));
  }

  @Test
  void theClubThrowsChipsWhereTheBallLay() {
    assertChipsAround(SCENE.layout().tee(), animationOf(play(0, 3)).at(0.05));
  }

  private static void assertChipsAround(Point place, List<PosedMesh> meshes) {
    assertThat(MeasuredTriangle.of(meshes.get(meshes.size() - 1)))
        .hasSizeGreaterThan(60)
        .allMatch(chip -> chip.a().onMap().distanceTo(place) < 1);
  }

  @Test
  void theGhostLineIsEvenAndSkipsTheWayThroughAPortal() {
    List<Vector3> straight = play(0, 3).path().dots(0.25).stream().map(Vector3::of).toList();
    List<Vector3> warped = play(90, 3.2).path().dots(0.25).stream().map(Vector3::of).toList();

    assertThat(straight).hasSize(8);
    assertThat(straight.get(7).z()).isCloseTo(2, within(1e-9));
    assertThat(warped.stream().map(dot -> Math.round(dot.z())).distinct()).containsExactly(4L, 0L);
  }

  private static ShotResult play(double angle, double speed) {
    return SCENE.play(new Shot(SCENE.layout().tee(), angle, speed, 0));
  }

  private static ShotAnimation animationOf(ShotResult shot) {
    return new ShotAnimation(HOLE, SCENE, shot, Rotation.NONE);
  }

  private static Vector3 centreAt(ShotResult shot, double t) {
    return animationOf(shot).at(t).get(0).pose().position();
  }
}
