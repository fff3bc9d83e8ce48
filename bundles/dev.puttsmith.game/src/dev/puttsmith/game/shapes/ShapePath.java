package dev.puttsmith.game.shapes;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Lines and arcs from a start, as a designer gives them. */
public record ShapePath(Point start, List<Step> steps) {
  /** Places that are nearer than this, in tiles, are one. */
  public static final double TOUCH = 1e-6;

  /** A line to a place, or an arc to it through another. */
  public record Step(Optional<Point> via, Point to) {
    public static Step to(Point end) {
      return new Step(Optional.empty(), end);
    }

    public PathLeg from(Point start) {
      return via.map(middle -> PathLeg.through(start, middle, to))
          .orElse(new PathLeg(start, to, 0));
    }
  }

  public ShapePath {
    steps = List.copyOf(steps);
  }

  /** Straight lines from each of some places to the next. */
  public static ShapePath through(List<Point> corners) {
    return new ShapePath(corners.get(0), corners.stream().skip(1).map(Step::to).toList());
  }

  /** The start, and where each step ends. */
  public List<Point> corners() {
    List<Point> corners = new ArrayList<>(List.of(start));
    steps.forEach(step -> corners.add(step.to()));
    return corners;
  }

  /** All that are written, in their order: the corners, and between them those that arcs pass. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>(List.of(start));
    for (Step step : steps) {
      step.via().ifPresent(points::add);
      points.add(step.to());
    }
    return points;
  }

  public Point end() {
    return steps.isEmpty() ? start : steps.get(steps.size() - 1).to();
  }

  /** One for each step. */
  public List<PathLeg> legs() {
    List<PathLeg> legs = new ArrayList<>();
    Point from = start;
    for (Step step : steps) {
      legs.add(step.from(from));
      from = step.to();
    }
    return legs;
  }

  /** With a line back to its start, unless it ends there. */
  public ShapePath closed() {
    return end().distanceTo(start) < TOUCH ? this : then(Step.to(start));
  }

  public ShapePath then(Step next) {
    List<Step> longer = new ArrayList<>(steps);
    longer.add(next);
    return new ShapePath(start, longer);
  }

  public ShapePath map(UnaryOperator<Point> places) {
    return new ShapePath(
        places.apply(start),
        steps.stream()
            .map(step -> new Step(step.via().map(places), places.apply(step.to())))
            .toList());
  }

  public ShapePath movedTo(Point place) {
    return map(
        point ->
            point.equals(start) ? place : point.plus(place.x() - start.x(), place.y() - start.y()));
  }

  /** The same line from its other end. */
  public ShapePath reversed() {
    List<Point> corners = corners();
    List<Step> back = new ArrayList<>();
    for (int i = steps.size() - 1; i >= 0; i--) {
      back.add(new Step(steps.get(i).via(), corners.get(i)));
    }
    return new ShapePath(end(), back);
  }

  /** The first step that crosses or touches an earlier one anywhere but at a corner of both. */
  public OptionalInt firstCrossing() {
    List<PathLeg> legs = legs();
    List<Bounds> boxes = legs.stream().map(leg -> leg.bounds().grown(TOUCH)).toList();
    for (int later = 1; later < legs.size(); later++) {
      for (int earlier = 0; earlier < later; earlier++) {
        if (boxes.get(later).meets(boxes.get(earlier))
            && cross(legs.get(later), legs.get(earlier))) {
          return OptionalInt.of(later);
        }
      }
    }
    return OptionalInt.empty();
  }

  /**
   * An arc that goes on smoothly from a line stays near to it for a while, which is no crossing.
   */
  private static boolean cross(PathLeg one, PathLeg other) {
    double clear = Math.sqrt(TOUCH) * 10;
    return Stream.concat(
            one.crossings(other, TOUCH).stream().map(one::pointAt),
            other.crossings(one, TOUCH).stream().map(other::pointAt))
        .anyMatch(
            place ->
                Stream.of(one.from(), one.to())
                    .noneMatch(
                        end -> end.distanceTo(place) < clear && other.distanceTo(end) < TOUCH));
  }
}
