package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A player's plan for each square, and the strokes that they then expect to need from it. */
final class StrokePolicy {
  private static final double SETTLED = 1e-4;
  private static final int MOST_SWEEPS = 100;
  private static final double CLEARLY_WORSE = 0.5;

  /**
   * A square without a plan needs this much more than the nearest that has one, for each step to
   * it. Without that, a player would keep to squares that are not known to be bad.
   */
  private static final double CAUTION = 0.08;

  /** A player picks up the ball after this many strokes, and a trap costs as many. */
  final int limit;

  final DistanceMap distances;

  private final LieGrid lieGrid;
  private final StrokePlan[] plans;
  private final double[] toGo;
  private final List<Integer> planned = new ArrayList<>();
  private final Map<Integer, Position> places = new HashMap<>();
  private double unplanned = 1.5;
  private PlanSharing sharing;

  StrokePolicy(LieGrid lieGrid, DistanceMap distances, int limit) {
    this.lieGrid = lieGrid;
    this.distances = distances;
    this.limit = limit;
    sharing = new PlanSharing(lieGrid, List.of());
    plans = new StrokePlan[lieGrid.size()];
    toGo = new double[lieGrid.size()];
    Arrays.setAll(toGo, square -> distances.leadsToCup(square) ? Double.POSITIVE_INFINITY : limit);
  }

  /** The lie from which a square is planned. */
  Position placeOf(int square) {
    return places.getOrDefault(square, lieGrid.placeOf(square));
  }

  /** Has a lie that play came to stand for its square from now on. */
  void setRepresentativeLie(int square, Position lie) {
    places.put(square, lie);
  }

  boolean hasPlan(int square) {
    return square >= 0 && plans[square] != null;
  }

  Stroke strokeFrom(int square) {
    return plans[square].stroke();
  }

  double toGo(int square) {
    return toGo[square] < Double.POSITIVE_INFINITY ? toGo[square] : unplanned;
  }

  /** Whether the player sees no way on from a square. */
  boolean isHopeless(int square) {
    return toGo[square] == limit;
  }

  ExpectedStrokes expectedStrokesFrom(int square) {
    return new ExpectedStrokes(toGo, unplanned, distances, square, toGo(square));
  }

  /** Sets what a square without a plan is taken to need. */
  void setUnplannedStrokes(double strokes) {
    unplanned = Math.min(limit, strokes);
  }

  /** Has every other square go by the nearest of those that have a plan, or are about to. */
  void share(List<Integer> coming) {
    sharing = new PlanSharing(lieGrid, Stream.concat(planned.stream(), coming.stream()).toList());
  }

  /**
   * A plan that is clearly worse than the one it would replace may close a loop, and is dropped.
   */
  void adopt(StrokePlan plan) {
    StrokePlan old = plans[plan.square()];
    ExpectedStrokes expected = expectedStrokesFrom(plan.square());
    if (old == null) {
      planned.add(plan.square());
    } else if (old.from().equals(plan.from())
        && plan.strokes(expected) > old.strokes(expected) + CLEARLY_WORSE) {
      return;
    }
    plans[plan.square()] = plan;
    update(plan.square());
  }

  /** The squares that have a plan, the best first as of the last {@link #updateExpectedStrokes}. */
  List<Integer> planned() {
    return List.copyOf(planned);
  }

  /** Brings every square's strokes into line with the plans. */
  void updateExpectedStrokes() {
    planned.sort(Comparator.comparingDouble(square -> toGo[square]));
    double change = 1;
    for (int sweep = 0; sweep < MOST_SWEEPS && change > SETTLED; sweep++) {
      change = 0;
      for (int square : planned) {
        change = Math.max(change, update(square));
      }
    }
  }

  private double update(int square) {
    double before = toGo[square];
    toGo[square] = Math.min(limit, plans[square].strokes(expectedStrokesFrom(square)));
    for (int other : sharing.sharersOf(square)) {
      if (distances.leadsToCup(other)) {
        toGo[other] = Math.min(limit - 0.5, toGo[square] + CAUTION * sharing.stepsFrom(other));
      }
    }
    return Math.abs(toGo[square] - before);
  }

  /** How often a round comes to each square, in the mean. */
  double[] visits() {
    double[] visits = new double[lieGrid.size()];
    double[] arriving = new double[lieGrid.size()];
    arriving[lieGrid.tee] = 1;
    double moved = 1;
    for (int sweep = 0; sweep < MOST_SWEEPS && moved > SETTLED; sweep++) {
      moved = 0;
      for (int i = planned.size() - 1; i >= 0; i--) {
        int square = planned.get(i);
        double share = arriving[square];
        arriving[square] = 0;
        visits[square] += share;
        for (int other : sharing.sharersOf(square)) {
          visits[other] += arriving[other];
          share += arriving[other];
          arriving[other] = 0;
        }
        moved += share;
        spread(plans[square], share, arriving);
      }
    }
    Arrays.setAll(visits, square -> visits[square] + arriving[square]);
    return visits;
  }

  private static void spread(StrokePlan plan, double share, double[] arriving) {
    for (int i = 0; i < plan.ends().length && share > 0; i++) {
      int end = plan.ends()[i];
      if (end != ShotSampler.HOLED) {
        arriving[end == ShotSampler.LOST ? plan.square() : ShotSampler.squareOf(end)] +=
            share / plan.ends().length;
      }
    }
  }

  /** The planned strokes of the squares around a lie, turned to suit it. */
  List<Stroke> candidatesAt(Position position, StrokeSpace strokeSpace) {
    Point lie = position.lie();
    int square = lieGrid.squareOf(position);
    Point centre = lieGrid.centreOf(square);
    int right = lie.x() < centre.x() ? -1 : 1;
    int down = lie.y() < centre.y() ? -1 : 1;
    List<Stroke> ideas = new ArrayList<>();
    for (int near :
        new int[] {
          square,
          lieGrid.step(square, right, 0),
          lieGrid.step(square, 0, down),
          lieGrid.step(square, right, down)
        }) {
      if (hasPlan(near)) {
        // What the stroke is aimed at is not known: it may be a near gap or the far cup.
        ideas.add(turned(near, lie, strokeSpace, 0.7));
        ideas.add(turned(near, lie, strokeSpace, 0.25));
      }
    }
    if (ideas.isEmpty() && hasPlan(sharing.ownerOf(square))) {
      ideas.add(turned(sharing.ownerOf(square), lie, strokeSpace, 0.7));
      ideas.add(turned(sharing.ownerOf(square), lie, strokeSpace, 0.25));
    }
    return ideas;
  }

  /** The planned strokes of a square and of all around it. */
  List<Stroke> candidatesFor(int square, StrokeSpace strokeSpace) {
    Point lie = placeOf(square).lie();
    List<Stroke> ideas = new ArrayList<>();
    if (square == lieGrid.tee && hasPlan(square)) {
      ideas.add(strokeFrom(square));
    }
    for (int i = 0; i < 9; i++) {
      int near = lieGrid.step(lieGrid.squareOf(placeOf(square)), i % 3 - 1, i / 3 - 1);
      if (hasPlan(near)) {
        ideas.add(turned(near, lie, strokeSpace, 0.5));
      }
    }
    if (ideas.isEmpty() && hasPlan(sharing.ownerOf(square))) {
      ideas.add(turned(sharing.ownerOf(square), lie, strokeSpace, 0.5));
    }
    return ideas;
  }

  /** Aims from another lie at the point so far along a square's stroke. */
  private Stroke turned(int square, Point lie, StrokeSpace strokeSpace, double share) {
    Stroke stroke = strokeFrom(square);
    Point from = plans[square].from().lie();
    double reach = share * strokeSpace.rollDistance(stroke.speed());
    Point target =
        new Point(
            from.x() + reach * Trig.sinDegrees(stroke.angle()),
            from.y() - reach * Trig.cosDegrees(stroke.angle()));
    return new Stroke(lie.angleTo(target), stroke.speed(), stroke.time());
  }
}
