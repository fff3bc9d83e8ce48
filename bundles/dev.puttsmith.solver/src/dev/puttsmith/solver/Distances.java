package dev.puttsmith.solver;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Turbine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How far each square is from the cup and from the tee: along the ground, round banks, through
 * portals, wheels, windmills and loops, and by jumps. It ignores bumpers, gates and wind.
 */
final class Distances {
  /** Farther than any way along the ground. */
  private static final double UNKNOWN = 1e9;

  /** A way from one square to another. */
  record Link(int from, int to, double length) {}

  private record Reached(int square, double distance) {}

  private final Lies lies;
  private final List<Link> links = new ArrayList<>();
  private double[] toCup;
  private double[] fromTee;

  /** For each square, the next on the way to the cup. */
  private int[] onward;

  /** It knows nothing until it is told to {@link #measure}. */
  Distances(Lies lies) {
    this.lies = lies;
    link(lies.tee, lies.squareOf(lies.placeOf(lies.tee)), 0);
    Layout layout = lies.scene.layout();
    layout.all(Portal.class).forEach(portal -> link(portal.centre(), portal.exit(), 0));
    layout.all(Launcher.class).forEach(this::linkFlight);
    layout.all(Turbine.class).forEach(this::linkSpouts);
    layout.all(Mill.class).forEach(this::linkPassage);
    layout.all(Loop.class).forEach(this::linkMouths);
  }

  /** Infinite where no way is known. */
  double toCup(int square) {
    return toCup[square];
  }

  /** Whether one square is nearer to the cup than another. */
  boolean isAhead(int square, int of) {
    return toCup[square] < toCup[of];
  }

  /** Also tells apart the lies of one square. Where no way is known, it is as the crow flies. */
  double toCup(int square, Point lie) {
    Point cup = lies.scene.layout().cup();
    if (!leadsToCup(square) || onward[square] < 0) {
      return (leadsToCup(square) ? 0 : UNKNOWN) + cup.distanceTo(lie);
    }
    Point next = lies.grid.centreOf(onward[square]);
    return toCup[square] + next.distanceTo(lie) - next.distanceTo(lies.grid.centreOf(square));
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

  void add(Link link) {
    links.add(link);
  }

  private void linkMouths(Loop loop) {
    double way = 2 * Math.PI * loop.radius();
    Point entry = loop.entry().towards(loop.angle(), -loop.radius(), 0);
    Point exit = loop.exit().towards(loop.angle(), loop.radius(), 0);
    link(entry, exit, way);
    link(exit, entry, way);
  }

  private void linkFlight(Launcher pad) {
    double gravity = lies.scene.profile().get(Constant.GRAVITY);
    double flight = pad.speed() * pad.speed() * Trig.sinDegrees(2 * pad.lift()) / gravity;
    // The ball takes off from the rim, mostly from the near side.
    Point landing = pad.centre().towards(pad.angle(), flight - pad.radius(), 0);
    if (flight > 2 * pad.radius()) {
      link(pad.centre(), landing, flight);
    }
  }

  /** A wheel may stand in water, or in a wall. */
  private void linkSpouts(Turbine wheel) {
    double reach = wheel.radius() + 2 * ballRadius();
    for (int in = 0; in < wheel.spouts(); in++) {
      Point from = wheel.centre().towards(wheel.bearingOf(in), reach, 0);
      for (int out = 0; out < wheel.spouts(); out++) {
        link(from, wheel.centre().towards(wheel.bearingOf(out), reach, 0), 2 * reach);
      }
    }
  }

  /** A passage may be too narrow to have squares of its own. */
  private void linkPassage(Mill mill) {
    if (mill.opening() > 2 * ballRadius()) {
      double reach = mill.depth() / 2 + 2 * ballRadius();
      Point front = mill.centre().towards(mill.angle(), -reach, 0);
      Point back = mill.centre().towards(mill.angle(), reach, 0);
      link(front, back, 2 * reach);
      link(back, front, 2 * reach);
    }
  }

  private double ballRadius() {
    return lies.scene.profile().get(Constant.BALL_RADIUS);
  }

  private void link(Point from, Point to, double length) {
    if (lies.scene.onCourse(from) && lies.scene.onCourse(to)) {
      link(lies.squareOf(from), lies.squareOf(to), length);
    }
  }

  private void link(int from, int to, double length) {
    links.add(new Link(from, to, length));
  }

  /** Works out the distances with the links so far. */
  void measure() {
    onward = new int[lies.size()];
    Arrays.fill(onward, -1);
    toCup =
        spread(
            lies.squareOf(lies.scene.layout().cup()),
            links.stream().map(link -> new Link(link.to(), link.from(), link.length())),
            onward);
    fromTee = spread(lies.tee, links.stream(), new int[lies.size()]);
  }

  private double[] spread(int origin, Stream<Link> shortCuts, int[] cameFrom) {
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
          cameFrom[way.to()] = here.square();
          queue.add(new Reached(way.to(), distances[way.to()]));
        }
      }
    }
    return distances;
  }

  private List<Link> neighbours(int square) {
    List<Link> ways = new ArrayList<>();
    for (int next : lies.neighbours(square)) {
      ways.add(
          new Link(square, next, lies.grid.centreOf(square).distanceTo(lies.grid.centreOf(next))));
    }
    return ways;
  }
}
