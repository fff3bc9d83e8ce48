package dev.puttsmith.drawing;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Lines and circular arcs, in one run or several. */
public record PlanPath(List<Step> steps) {
  /** Corners that turn alike and by less than this lie on a curve; sharper ones are meant. */
  private static final double GENTLE_DEGREES = 12;

  private static final double ROUNDING = 1e-4;

  /**
   * A line or an arc. One that does not start where the last one ended starts a new run.
   *
   * @param turn the degrees by which it turns clockwise on its way: 0 for a line, and at most 180
   *     to either side
   */
  public record Step(Point from, Point to, double turn) {
    public boolean isArc() {
      return turn != 0 && !from.equals(to);
    }

    public double radius() {
      return from.distanceTo(to) / 2 / Math.abs(Trig.sinDegrees(turn / 2));
    }

    /** The square round the whole circle of an arc. */
    public Bounds circle() {
      return Bounds.around(List.of(centre())).grown(radius());
    }

    /** Where an arc starts on its circle, in degrees anticlockwise from three o'clock. */
    public double startAngle() {
      return 90 - centre().angleTo(from);
    }

    public Point centre() {
      return from.towards(heading(), 0, Math.signum(turn) * radius());
    }

    private double heading() {
      return from.angleTo(to) - turn / 2;
    }

    private Bounds bounds() {
      Bounds box = Bounds.around(List.of(from, to));
      for (int bearing = 0; isArc() && bearing < 360; bearing += 90) {
        Point extreme = centre().towards(bearing, radius(), 0);
        if (turn * new Segment(from, to).inFrontBy(extreme) < 0) {
          box = box.with(Bounds.around(List.of(extreme)));
        }
      }
      return box;
    }
  }

  public PlanPath {
    steps = List.copyOf(steps);
  }

  /** Straight from point to point. */
  public static PlanPath through(List<Point> points) {
    return new PlanPath(
        IntStream.range(Math.min(1, points.size() - 1), points.size())
            .mapToObj(i -> new Step(points.get(Math.max(0, i - 1)), points.get(i), 0))
            .toList());
  }

  public static PlanPath around(List<Point> corners) {
    return new PlanPath(
        Segment.around(corners).stream().map(side -> new Step(side.from(), side.to(), 0)).toList());
  }

  public static PlanPath around(Bounds box) {
    return around(
        List.of(
            new Point(box.left(), box.top()),
            new Point(box.right(), box.top()),
            new Point(box.right(), box.bottom()),
            new Point(box.left(), box.bottom())));
  }

  public static PlanPath circle(Point centre, double radius) {
    return around(List.of(centre.plus(-radius, 0), centre.plus(radius, 0))).bent(180);
  }

  public static PlanPath along(List<PathLeg> legs) {
    return new PlanPath(
        legs.stream()
            .flatMap(leg -> leg.parts(180).stream())
            .map(leg -> new Step(leg.from(), leg.to(), leg.turn()))
            .toList());
  }

  public static PlanPath of(Stream<PlanPath> parts) {
    return new PlanPath(parts.flatMap(part -> part.steps.stream()).toList());
  }

  public boolean startsRunAt(int index) {
    return index == 0 || steps.get(index).from.distanceTo(steps.get(index - 1).to) > ROUNDING;
  }

  /** With an arc of this turn in the place of each step. */
  PlanPath bent(double turn) {
    return new PlanPath(steps.stream().map(step -> new Step(step.from, step.to, turn)).toList());
  }

  /** Lanes are laid as short chords. This gives their arcs back, and joins lines that run on. */
  public PlanPath withArcs() {
    List<Step> joined = new ArrayList<>();
    int first = 0;
    while (first < steps.size()) {
      double bend = bendBefore(first + 1);
      int end = first + 1;
      while (Math.abs(bendBefore(end) - bend) < ROUNDING
          && (bend == 0
              || isAsLong(first, end) && Math.abs(bend) * (end - first + 1) < 180 + ROUNDING)) {
        end++;
      }
      // Two chords fit many curves, and may be a corner.
      if (end - first == 1 || bend != 0 && end - first == 2) {
        joined.add(steps.get(first++));
      } else {
        joined.add(new Step(steps.get(first).from, steps.get(end - 1).to, bend * (end - first)));
        first = end;
      }
    }
    return new PlanPath(joined);
  }

  /** Each step moved so far to its left. */
  PlanPath toTheLeft(double distance) {
    return new PlanPath(
        steps.stream()
            .map(
                step ->
                    new Step(
                        step.from.towards(step.heading(), 0, -distance),
                        step.to.towards(step.heading() + step.turn, 0, -distance),
                        step.turn))
            .toList());
  }

  /** The places may be shifted, turned and scaled evenly, but not mirrored. */
  public PlanPath moved(UnaryOperator<Point> places) {
    return new PlanPath(
        steps.stream()
            .map(step -> new Step(places.apply(step.from), places.apply(step.to), step.turn))
            .toList());
  }

  Optional<Bounds> bounds() {
    return steps.stream().map(Step::bounds).reduce(Bounds::with);
  }

  /** How far a step turns from the one before it; not a number where no curve runs on. */
  private double bendBefore(int index) {
    if (index >= steps.size() || startsRunAt(index)) {
      return Double.NaN;
    }
    double bend =
        Math.IEEEremainder(steps.get(index).heading() - steps.get(index - 1).heading(), 360);
    return Math.abs(bend) < ROUNDING ? 0 : Math.abs(bend) < GENTLE_DEGREES ? bend : Double.NaN;
  }

  private boolean isAsLong(int one, int other) {
    return Math.abs(chordOf(one) - chordOf(other)) < ROUNDING * chordOf(one);
  }

  private double chordOf(int index) {
    return steps.get(index).from.distanceTo(steps.get(index).to);
  }
}
