package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Trajectory;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for any shot on any of the {@link DenseHoles}. */
class AnyShotTest {
  /** Round solids magnify rounding at each bounce, so shots with more events may part ways. */
  private static final int MOST_MIRRORED_EVENTS = 12;

  private int shots;
  private int nudged;
  private int shutIn;
  private int roughlyMirrored;
  private int strayed;

  @Test
  void shotsOnAFewHundredHolesAreSound() {
    check(0, 200, 25);
  }

  @Test
  @Tag("full")
  void shotsOnManyMoreAreSound() {
    check(200, 1000, 100);
  }

  /**
   * Where things coincide to the last bit, or a magnet and a portal would drive a ball for ever.
   */
  @ParameterizedTest
  @ValueSource(ints = {332, 364, 617, 946})
  void shotsOnAwkwardHolesAreSound(int seed) {
    wander(DenseHoles.of(seed), new Random(seed), 100);
  }

  private void check(int firstSeed, int holes, int shotsEach) {
    for (int seed = firstSeed; seed < firstSeed + holes; seed++) {
      wander(DenseHoles.of(seed), new Random(seed), shotsEach);
    }
    assertThat(nudged).as("shots that move the ball").isGreaterThan(shots / 50);
    assertThat(shutIn).as("balls lost for want of a lie").isLessThan(shots / 1000);
    assertThat(strayed).as("rough mirror images that stray").isLessThan(roughlyMirrored / 50);
  }

  /** Follows one ball, which is now and then picked up and put down anywhere. */
  private void wander(Hole hole, Random random, int count) {
    PhysicsScene scene = hole.scene();
    PhysicsScene mirrored = DenseHoles.mirrored(hole).scene();
    WallCrossings walls = new WallCrossings(scene);
    Point lie = scene.layout().tee();
    for (int i = 0; i < count; i++) {
      double power = random.nextDouble();
      double speed = scene.profile().speedAt(power * power);
      Shot shot = new Shot(lie, 360 * random.nextDouble(), speed, 10 * random.nextDouble());
      ShotResult result = scene.play(shot);
      String name = shot + " on " + hole.name();
      shots++;
      nudged += has(result, ShotEvent.Kind.NUDGE) ? 1 : 0;
      assertLeavesALie(scene, shot, result, name);
      assertNeverSetAcrossAWall(walls, result, name);
      assertEndsByItself(result, name);
      assertMirrored(hole, mirrored, shot, result, name);
      boolean goesOn = result.outcome() == ShotOutcome.REST && random.nextBoolean();
      lie = goesOn ? result.lie() : anyLie(scene, random);
    }
  }

  /** The ball is played from the level on which it stopped, or goes back for a stated reason. */
  private void assertLeavesALie(PhysicsScene scene, Shot shot, ShotResult result, String name) {
    Point3 end = result.path().at(result.seconds());
    Point place = WallCrossings.flat(end);
    boolean onTurf =
        scene.surfaceAt(place).filter(Surface::playable).isPresent()
            && Math.abs(scene.heightAt(place) - end.z()) < 0.2 * radiusOf(scene);
    if (result.outcome() == ShotOutcome.REST && !has(result, ShotEvent.Kind.NET)) {
      assertThat(scene.onCourse(result.lie())).as("can be played on: %s", name).isTrue();
      assertThat(onTurf).as("stays on its level: %s", name).isTrue();
      List<Trajectory.Leg> legs = result.path().legs();
      Point stop = WallCrossings.flat(legs.get(Math.max(0, legs.size() - 2)).to());
      // A wheel lets out all balls alike, so two shots running can leave the very same lie.
      boolean moved =
          stop.distanceTo(place) > radiusOf(scene) && !has(result, ShotEvent.Kind.WHEEL);
      assertThat(moved && result.lie().equals(shot.from())).as("sent back: %s", name).isFalse();
    } else if (result.outcome() != ShotOutcome.HOLED) {
      assertThat(result.lie()).as(name).isEqualTo(shot.from());
      assertThat(result.penalty()).as(name).isEqualTo(result.outcome() == ShotOutcome.REST ? 0 : 1);
      boolean atRest = result.events().get(result.events().size() - 1).speed() == 0;
      shutIn += result.outcome() == ShotOutcome.OUT && atRest ? 1 : 0;
    }
  }

  /** Only a portal or a net may take the ball to where it has no way. */
  private static void assertNeverSetAcrossAWall(
      WallCrossings walls, ShotResult result, String name) {
    List<Trajectory.Leg> legs = result.path().legs();
    for (int i = 1; i < legs.size(); i++) {
      Trajectory.Leg last = legs.get(i - 1);
      Trajectory.Leg next = legs.get(i);
      boolean jumps =
          WallCrossings.flat(last.to()).distanceTo(WallCrossings.flat(next.from())) > 1e-7;
      if (jumps
          && result.events().stream()
              .filter(event -> event.t() >= last.t() && event.t() <= next.t())
              .map(ShotEvent::kind)
              .noneMatch(List.of(ShotEvent.Kind.PORTAL, ShotEvent.Kind.NET)::contains)) {
        assertThat(walls.part(last.to(), next.from())).as("set across a wall: %s", name).isFalse();
      }
    }
  }

  /** Only a ball that creeps down a slope which barely beats friction may run out of time. */
  private static void assertEndsByItself(ShotResult result, String name) {
    if (result.timedOut()) {
      assertThat(result.events())
          .as("still going at the time limit: %s", name)
          .filteredOn(event -> event.t() > result.seconds() / 2)
          .allMatch(event -> event.kind() == ShotEvent.Kind.WALL && event.speed() < 0.5);
    }
  }

  /** A lane cuts the tiles under it into other pieces when mirrored, and chords end at those. */
  private void assertMirrored(
      Hole hole, PhysicsScene mirrored, Shot shot, ShotResult result, String name) {
    ShotResult image =
        mirrored.play(
            new Shot(
                DenseHoles.mirrored(hole, shot.from()), -shot.angle(), shot.speed(), shot.time()));
    double apart = DenseHoles.mirrored(hole, result.lie()).distanceTo(image.lie());
    if (hole.map().height() > 0 && !hole.land().lanes().isEmpty()) {
      roughlyMirrored++;
      strayed += image.outcome() == result.outcome() && apart < radiusOf(mirrored) ? 0 : 1;
    } else if (result.events().size() <= MOST_MIRRORED_EVENTS) {
      assertThat(image.outcome()).as("mirrored: %s", name).isEqualTo(result.outcome());
      assertThat(apart).as("mirrored: %s", name).isLessThan(0.1 * radiusOf(mirrored));
    }
  }

  private static Point anyLie(PhysicsScene scene, Random random) {
    Bounds box = scene.bounds();
    return Stream.generate(
            () ->
                new Point(
                    box.left() + box.width() * random.nextDouble(),
                    box.top() + box.height() * random.nextDouble()))
        .filter(scene::isLie)
        .findFirst()
        .orElseThrow();
  }

  private static boolean has(ShotResult result, ShotEvent.Kind kind) {
    return result.events().stream().anyMatch(event -> event.kind() == kind);
  }

  private static double radiusOf(PhysicsScene scene) {
    return scene.profile().get(PhysicsConstant.BALL_RADIUS);
  }
}
