package dev.puttsmith.solver;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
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
 * How far each square is from the cup and from the tee: along the ground, round banks, through the
 * passages of fixtures, by jumps, and by shots that change the state. It ignores posts, gates and
 * wind.
 */
final class DistanceMap {
  /** Farther than any way along the ground. */
  private static final double UNKNOWN = 1e9;

  /** A way from one square to another. */
  record Link(int from, int to, double length) {}

  private record Reached(int square, double distance) {}

  private final LieGrid lieGrid;
  private final List<Link> links = new ArrayList<>();
  private double[] toCup;
  private double[] fromTee;

  /** For each square, the next on the way to the cup. */
  private int[] onward;

  /** It knows nothing until it is told to {@link #measure}. */
  DistanceMap(LieGrid lieGrid) {
    this.lieGrid = lieGrid;
    link(lieGrid.tee, lieGrid.squareOf(lieGrid.placeOf(lieGrid.tee)), 0);
    for (Fixture fixture : lieGrid.scene.layout().fixtures()) {
      fixture.passages(lieGrid.scene.profile()).forEach(this::link);
    }
    for (StateGraph.Change change : lieGrid.states.changes()) {
      link(lieGrid.squareOf(change.from()), lieGrid.squareOf(change.to()), change.length());
    }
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
    Point cup = lieGrid.scene.layout().cupNearest(lie);
    if (!leadsToCup(square) || onward[square] < 0) {
      return (leadsToCup(square) ? 0 : UNKNOWN) + cup.distanceTo(lie);
    }
    Point next = lieGrid.centreOf(onward[square]);
    return toCup[square] + next.distanceTo(lie) - next.distanceTo(lieGrid.centreOf(square));
  }

  boolean leadsToCup(int square) {
    return toCup[square] < Double.POSITIVE_INFINITY;
  }

  boolean isJoinedToTee(int square) {
    return fromTee[square] < Double.POSITIVE_INFINITY;
  }

  /** How much longer the way from tee to cup gets by passing through a square. */
  double detour(int square) {
    return fromTee[square] + toCup[square] - toCup[lieGrid.tee];
  }

  /** Takes in a route whose jumps the trial shots missed. */
  void learn(ShotRoute route) {
    List<Position> stops = new ArrayList<>(route.shots().stream().map(Shot::start).toList());
    stops.add(lieGrid.scene.play(route.shots().get(stops.size() - 1)).next());
    for (int i = 1; i < stops.size(); i++) {
      link(
          lieGrid.squareOf(stops.get(i - 1)),
          lieGrid.squareOf(stops.get(i)),
          stops.get(i - 1).lie().distanceTo(stops.get(i).lie()));
    }
    measure();
  }

  void add(Link link) {
    links.add(link);
  }

  private void link(Fixture.Passage passage) {
    if (lieGrid.scene.onCourse(passage.from()) && lieGrid.scene.onCourse(passage.to())) {
      for (String state : lieGrid.states.reached()) {
        link(
            lieGrid.squareOf(new Position(passage.from(), state)),
            lieGrid.squareOf(new Position(passage.to(), state)),
            passage.length());
      }
    }
  }

  private void link(int from, int to, double length) {
    links.add(new Link(from, to, length));
  }

  /** Works out the distances with the links so far. */
  void measure() {
    onward = new int[lieGrid.size()];
    Arrays.fill(onward, -1);
    toCup =
        spread(
            lieGrid.scene.layout().cups().stream().flatMapToInt(lieGrid::squaresAt),
            links.stream().map(link -> new Link(link.to(), link.from(), link.length())),
            onward);
    fromTee = spread(IntStream.of(lieGrid.tee), links.stream(), new int[lieGrid.size()]);
  }

  private double[] spread(IntStream origins, Stream<Link> shortCuts, int[] cameFrom) {
    Map<Integer, List<Link>> leaving = shortCuts.collect(Collectors.groupingBy(Link::from));
    double[] distances = new double[lieGrid.size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    PriorityQueue<Reached> queue =
        new PriorityQueue<>(Comparator.comparingDouble(Reached::distance));
    origins.forEach(
        origin -> {
          queue.add(new Reached(origin, 0));
          distances[origin] = 0;
        });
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
    for (int next : lieGrid.neighbours(square)) {
      ways.add(new Link(square, next, lieGrid.centreOf(square).distanceTo(lieGrid.centreOf(next))));
    }
    return ways;
  }
}
