package dev.puttsmith.solver;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Grid;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Putter;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Turbine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How far each square is from the cup and from the tee: along the ground, round banks, through
 * portals, wheels, windmills and loops, and by jumps. It ignores bumpers, gates and wind.
 */
final class Distances {
  private static final int JUMP_HEADINGS = 5;
  private static final int JUMP_POWERS = 8;
  private static final double DEGREES_A_HEADING = 18;

  /**
   * Rounds of trial shots from the squares of contoured ground that seem cut off, and their sizes.
   */
  private static final int TRIAL_ROUNDS = 3;

  private static final int TRIAL_SHOTS = 40;
  private static final int MOST_TRIAL_SQUARES = 400;
  private static final double GOLDEN_ANGLE = 137.50776;

  private record Link(int from, int to, double length) {}

  private record Reached(int square, double distance) {}

  private final Lies lies;
  private final List<Link> links = new ArrayList<>();
  private double[] toCup;
  private double[] fromTee;

  Distances(Lies lies, double tile) {
    this.lies = lies;
    link(lies.tee, lies.squareOf(lies.placeOf(lies.tee)), 0);
    Layout layout = lies.scene.layout();
    layout.all(Portal.class).forEach(portal -> link(portal.centre(), portal.exit(), 0));
    layout.all(Launcher.class).forEach(this::linkFlight);
    layout.all(Turbine.class).forEach(this::linkSpouts);
    layout.all(Mill.class).forEach(this::linkPassage);
    layout.all(Loop.class).forEach(this::linkMouths);
    for (Facet facet : layout.facets()) {
      if (facet.surface() == Surface.RAMP) {
        linkJumps(facet, tile);
      }
    }
    measure();
    for (int round = 0; layout.contoured() && round < TRIAL_ROUNDS; round++) {
      linkTrials(round);
      measure();
    }
  }

  /** Whether a square that it cannot join to the cup is certainly cut off. */
  boolean certain() {
    Layout layout = lies.scene.layout();
    return !lies.scene.canLaunch()
        && !lies.barriers.any()
        && layout.all(Turbine.class).isEmpty()
        && layout.all(Portal.class).stream().allMatch(this::isOnCourse);
  }

  private boolean isOnCourse(Portal portal) {
    return lies.scene.onCourse(portal.centre()) && lies.scene.onCourse(portal.exit());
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
    Point middle = slope.middle();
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

  /** Finds the ways that no map of squares shows: over a gap, or under a bridge. */
  private void linkTrials(int round) {
    int[] cutOff =
        IntStream.range(0, lies.size())
            .filter(square -> lies.isPlayable(square) && !leadsToCup(square))
            .toArray();
    Putter putter = lies.scene.putter();
    for (int i = 0; i < cutOff.length; i += 1 + cutOff.length / MOST_TRIAL_SQUARES) {
      Point from = lies.placeOf(cutOff[i]);
      putter.address(from.x(), from.y());
      for (int shot = 0; shot < TRIAL_SHOTS; shot++) {
        double angle = GOLDEN_ANGLE * (shot + TRIAL_SHOTS * (i + round));
        double speed = lies.scene.profile().speedAt((shot + 1.0) / TRIAL_SHOTS);
        if (putter.strike(angle, speed, shot / Math.PI).penalty() == 0) {
          link(cutOff[i], lies.squareAt(putter.x(), putter.y()), putter.travelled());
        }
      }
    }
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
      if (lies.leadsOn(square, right, down)) {
        int next = grid.step(square, right, down);
        ways.add(new Link(square, next, grid.side() * Math.sqrt(right * right + down * down)));
      }
    }
    return ways;
  }
}
