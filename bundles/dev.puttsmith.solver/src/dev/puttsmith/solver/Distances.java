package dev.puttsmith.solver;

import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Grid;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How far each square is from the cup and from the tee, along the ground, through portals and by
 * jumps. It ignores bumpers and gates: on a hole without ramps, a square that it cannot join to the
 * cup is certainly cut off.
 */
final class Distances {
  private static final int JUMP_HEADINGS = 5;
  private static final int JUMP_POWERS = 8;
  private static final double DEGREES_A_HEADING = 18;

  private record Link(int from, int to, double length) {}

  private record Reached(int square, double distance) {}

  private final Lies lies;
  private final List<Link> links = new ArrayList<>();
  private double[] toCup;
  private double[] fromTee;

  Distances(Lies lies, double tile) {
    this.lies = lies;
    link(lies.tee, lies.squareOf(lies.placeOf(lies.tee)), 0);
    for (Fixture fixture : lies.scene.layout().fixtures()) {
      if (fixture instanceof Portal portal) {
        link(lies.squareOf(portal.centre()), lies.squareOf(portal.exit()), 0);
      }
    }
    for (Facet facet : lies.scene.layout().facets()) {
      if (facet.sloped()) {
        linkJumps(facet, tile);
      }
    }
    measure();
  }

  /** Infinite where no way is known. */
  double toCup(int square) {
    return toCup[square];
  }

  boolean leadsToCup(int square) {
    return toCup[square] < Double.POSITIVE_INFINITY;
  }

  boolean isJoinedToTee(int square) {
    return fromTee[square] < Double.POSITIVE_INFINITY;
  }

  /** How much longer the way from tee to cup gets by passing through a square. */
  double detour(int square) {
    return fromTee[square] + toCup[square] - toCup[lies.tee];
  }

  /** Takes in a route whose jumps the trial shots missed. */
  void learn(Route route) {
    List<Point> stops = new ArrayList<>(route.shots().stream().map(Shot::from).toList());
    stops.add(lies.scene.layout().cup());
    for (int i = 1; i < stops.size(); i++) {
      link(
          lies.squareOf(stops.get(i - 1)),
          lies.squareOf(stops.get(i)),
          stops.get(i - 1).distanceTo(stops.get(i)));
    }
    measure();
  }

  /** Tries a fan of shots up a slope from just below it. */
  private void linkJumps(Facet slope, double tile) {
    Point middle =
        new Point(
            slope.outline().stream().mapToDouble(Point::x).average().orElseThrow(),
            slope.outline().stream().mapToDouble(Point::y).average().orElseThrow());
    double uphill = Trig.bearing(slope.slopeX(), slope.slopeY());
    Point from =
        new Point(
            middle.x() - Trig.sinDegrees(uphill) * tile,
            middle.y() + Trig.cosDegrees(uphill) * tile);
    for (int i = 0; i < JUMP_HEADINGS * JUMP_POWERS && lies.scene.onCourse(from); i++) {
      double angle = uphill + (i % JUMP_HEADINGS - JUMP_HEADINGS / 2) * DEGREES_A_HEADING;
      double speed = lies.scene.profile().speedAt((i / JUMP_HEADINGS + 1.0) / JUMP_POWERS);
      ShotResult result = lies.scene.play(new Shot(from, angle, speed, i));
      if (result.penalty() == 0) {
        result.events().stream()
            .filter(event -> event.kind() == ShotEvent.Kind.LAND)
            .findFirst()
            .ifPresent(
                landing ->
                    link(
                        lies.squareOf(from),
                        lies.squareOf(landing.at()),
                        from.distanceTo(landing.at()) + tile));
      }
    }
  }

  private void link(int from, int to, double length) {
    links.add(new Link(from, to, length));
  }

  private void measure() {
    toCup =
        spread(
            lies.squareOf(lies.scene.layout().cup()),
            links.stream().map(link -> new Link(link.to(), link.from(), link.length())));
    fromTee = spread(lies.tee, links.stream());
  }

  private double[] spread(int origin, Stream<Link> shortCuts) {
    Map<Integer, List<Link>> leaving = shortCuts.collect(Collectors.groupingBy(Link::from));
    double[] distances = new double[lies.size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    PriorityQueue<Reached> queue =
        new PriorityQueue<>(Comparator.comparingDouble(Reached::distance));
    queue.add(new Reached(origin, 0));
    distances[origin] = 0;
    while (!queue.isEmpty()) {
      Reached here = queue.remove();
      if (here.distance() > distances[here.square()]) {
        continue;
      }
      List<Link> ways = neighbours(here.square());
      ways.addAll(leaving.getOrDefault(here.square(), List.of()));
      for (Link way : ways) {
        if (here.distance() + way.length() < distances[way.to()]) {
          distances[way.to()] = here.distance() + way.length();
          queue.add(new Reached(way.to(), distances[way.to()]));
        }
      }
    }
    return distances;
  }

  private List<Link> neighbours(int square) {
    List<Link> ways = new ArrayList<>();
    Grid grid = lies.grid;
    for (int i = 0; i < 9 && square != lies.tee; i++) {
      int right = i % 3 - 1;
      int down = i / 3 - 1;
      int next = grid.step(square, right, down);
      if (lies.isPlayable(next)
          && lies.isPlayable(grid.step(square, right, 0))
          && lies.isPlayable(grid.step(square, 0, down))) {
        ways.add(new Link(square, next, grid.side() * Math.sqrt(right * right + down * down)));
      }
    }
    return ways;
  }
}
