package dev.puttsmith.solver;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trajectory;
import java.util.List;

/**
 * Tells whether shots use a device or a zone: whether it acts on the ball, or the ball touches it.
 */
final class WaypointSensor {
  /** In tiles: a ball that rebounds from something has come this near to it. */
  private static final double NEAR = 0.01;

  private final Hole hole;
  private final PhysicsScene scene;
  private final List<Fixture.Effect> effects;
  private final Footprint reach;

  WaypointSensor(Hole hole, PhysicsScene scene, Device device) {
    this.hole = hole;
    this.scene = scene;
    List<Fixture> fixtures = device.fixturesOn(hole);
    effects =
        fixtures.stream()
            .filter(fixture -> fixture.zone().isPresent())
            .map(Fixture::effect)
            .toList();
    double radius = hole.physics().get(PhysicsConstant.BALL_RADIUS) / hole.scale();
    boolean ground = device instanceof Entity || device instanceof Area && !device.blocks();
    reach =
        effects.isEmpty()
            ? device.footprintOn(hole).grown(ground ? 0 : radius + NEAR)
            : Footprint.NONE;
  }

  boolean isSkippedBy(ShotRoute route) {
    return route.shots().stream().allMatch(this::isSkippedBy);
  }

  boolean isSkippedBy(Shot shot) {
    ShotResult result = scene.play(shot);
    return result.events().stream().noneMatch(this::isOwn)
        && result.path().legs().stream().noneMatch(this::touches);
  }

  private boolean isOwn(ShotEvent event) {
    double radius = hole.physics().get(PhysicsConstant.BALL_RADIUS);
    return effects.stream()
        .anyMatch(
            effect ->
                effect.kind() == event.kind()
                    && effect.within().distanceTo(event.at()) <= radius + NEAR * hole.scale());
  }

  private boolean touches(Trajectory.Leg leg) {
    Point from = inTiles(leg.from());
    Point to = inTiles(leg.to());
    return reach.gapTo(from.equals(to) ? Footprint.disc(from, 0) : Footprint.line(from, to, 0))
        <= 0;
  }

  private Point inTiles(Point3 place) {
    return hole.toTiles(new Point(place.x(), place.y()));
  }
}
