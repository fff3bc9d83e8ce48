package dev.puttsmith.exchange.json;

import dev.puttsmith.physics.CupFixture;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.ShotEvent.Kind;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.SurfaceOverrides;
import dev.puttsmith.physics.TeeFixture;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Something on a hole that a reference shot should show.
 *
 * @param kind the event that shows it
 * @param where the places at which that event counts
 * @param aims the spots to play at in search of it
 */
record ReferenceShotTarget(Kind kind, Predicate<Point> where, List<Point> aims) {
  private static final int MOST_AIMS = 48;

  /** The cup, each device, each patch of sand, water or ramp, and each kind of wall. */
  static List<ReferenceShotTarget> allOf(PhysicsScene scene) {
    HoleLayout layout = scene.layout();
    double touch = 1.01 * scene.profile().get(PhysicsConstant.BALL_RADIUS);
    List<ReferenceShotTarget> features = new ArrayList<>();
    for (Point cup : layout.cups()) {
      features.add(
          new ReferenceShotTarget(
              Kind.HOLED, at -> layout.cupNearest(at).equals(cup), List.of(cup)));
    }
    features.add(anywhere(Kind.LIP, layout.cups()));
    layout.fixtures().forEach(fixture -> features.addAll(of(fixture, touch)));
    patchesOf(layout).forEach(patch -> features.addAll(of(patch, touch)));
    for (Wall.Kind kind : Wall.Kind.values()) {
      List<PathLeg> faces =
          layout.walls().stream().filter(wall -> wall.kind() == kind).map(Wall::leg).toList();
      features.add(
          new ReferenceShotTarget(
              Kind.WALL,
              at -> faces.stream().anyMatch(face -> face.distanceTo(at) <= touch),
              faces.stream()
                  .map(face -> face.isArc() ? face.pointAt(0.5) : face.chord().middle())
                  .toList()));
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
    if (fixture instanceof CupFixture || fixture instanceof TeeFixture) {
      return List.of();
    }
    if (fixture instanceof GateFixture gate) {
      // It may be anywhere on its sweep, and it moves a ball that comes to rest there.
      List<Point> aims = List.of(gate.centre(), gate.centreAt(0));
      return List.of(
          new ReferenceShotTarget(effect.kind(), near, aims), anywhere(Kind.NUDGE, aims));
    }
    return List.of(new ReferenceShotTarget(effect.kind(), near, List.of(effect.within().centre())));
  }

  /** Shapes cut the ground into slivers, of which those that are alike count as one. */
  private static Collection<List<Facet>> patchesOf(HoleLayout layout) {
    boolean slivers = layout.form() == HoleLayout.Form.SHAPED;
    return layout.facets().stream()
        .collect(
            Collectors.groupingBy(
                facet -> slivers ? List.of(facet.surface(), facet.overrides()) : facet,
                LinkedHashMap::new,
                Collectors.toList()))
        .values();
  }

  private static List<ReferenceShotTarget> of(List<Facet> patch, double touch) {
    List<List<Segment>> outlines =
        patch.stream().map(facet -> Segment.around(facet.outline())).toList();
    List<Point> aims =
        outlines.stream().flatMap(List::stream).map(Segment::middle).limit(MOST_AIMS).toList();
    Predicate<Point> on =
        at ->
            outlines.stream()
                .anyMatch(sides -> sides.stream().allMatch(side -> side.inFrontBy(at) >= -touch));
    SurfaceOverrides own = patch.get(0).overrides();
    List<ReferenceShotTarget> targets = new ArrayList<>();
    if (own.pushes()) {
      targets.add(new ReferenceShotTarget(Kind.PUSH, on, aims));
    }
    if (own.hazard().drowns()) {
      targets.add(new ReferenceShotTarget(Kind.WATER, on, aims));
    }
    targets.addAll(
        switch (patch.get(0).surface()) {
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
        });
    return targets;
  }

  private static ReferenceShotTarget anywhere(Kind kind, List<Point> aims) {
    return new ReferenceShotTarget(kind, at -> true, aims);
  }
}
