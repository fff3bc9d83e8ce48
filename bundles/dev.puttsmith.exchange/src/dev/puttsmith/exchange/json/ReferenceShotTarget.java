package dev.puttsmith.exchange.json;

import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.ShotEvent.Kind;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Something on a hole that a reference shot should show.
 *
 * @param kind the event that shows it
 * @param where the places at which that event counts
 * @param aims the spots to play at in search of it
 */
record ReferenceShotTarget(Kind kind, Predicate<Point> where, List<Point> aims) {
  /** The cup, each device, each patch of sand, water or ramp, and each kind of wall. */
  static List<ReferenceShotTarget> allOf(PhysicsScene scene) {
    HoleLayout layout = scene.layout();
    double touch = 1.01 * scene.profile().get(PhysicsConstant.BALL_RADIUS);
    List<ReferenceShotTarget> features = new ArrayList<>();
    features.add(anywhere(Kind.HOLED, List.of(layout.cup())));
    features.add(anywhere(Kind.LIP, List.of(layout.cup())));
    layout.fixtures().forEach(fixture -> features.addAll(of(fixture, touch)));
    layout.facets().forEach(facet -> features.addAll(of(facet, touch)));
    for (Wall.Kind kind : Wall.Kind.values()) {
      List<Segment> faces =
          layout.walls().stream().filter(wall -> wall.kind() == kind).map(Wall::face).toList();
      features.add(
          new ReferenceShotTarget(
              Kind.WALL,
              at -> faces.stream().anyMatch(face -> face.distanceTo(at) <= touch),
              faces.stream().map(Segment::middle).toList()));
    }
    return features;
  }

  boolean shownBy(ShotResult result) {
    return result.events().stream()
        .anyMatch(event -> event.kind() == kind && where.test(event.at()));
  }

  private static List<ReferenceShotTarget> of(Fixture fixture, double touch) {
    Fixture.Effect effect = fixture.effect();
    Predicate<Point> near = effect.within().grown(touch)::contains;
    if (fixture instanceof GateFixture gate) {
      // It may be anywhere on its sweep, and it moves a ball that comes to rest there.
      List<Point> aims = List.of(gate.centre(), gate.centreAt(0));
      return List.of(
          new ReferenceShotTarget(effect.kind(), near, aims), anywhere(Kind.NUDGE, aims));
    }
    return List.of(new ReferenceShotTarget(effect.kind(), near, List.of(effect.within().centre())));
  }

  private static List<ReferenceShotTarget> of(Facet facet, double touch) {
    List<Segment> sides = Segment.around(facet.outline());
    List<Point> aims = sides.stream().map(Segment::middle).toList();
    Predicate<Point> on = at -> sides.stream().allMatch(side -> side.inFrontBy(at) >= -touch);
    return switch (facet.surface()) {
      case GREEN, BLOCK -> List.of();
      case SAND -> List.of(new ReferenceShotTarget(Kind.SAND, on, aims));
      case WATER -> List.of(new ReferenceShotTarget(Kind.WATER, on, aims));
      case NET -> List.of(new ReferenceShotTarget(Kind.NET, on, aims));
      case RAMP ->
          List.of(
              new ReferenceShotTarget(Kind.RAMP, on, aims),
              new ReferenceShotTarget(Kind.LAUNCH, on, aims),
              anywhere(Kind.LAND, aims),
              anywhere(Kind.OUT, aims));
    };
  }

  private static ReferenceShotTarget anywhere(Kind kind, List<Point> aims) {
    return new ReferenceShotTarget(kind, at -> true, aims);
  }
}
