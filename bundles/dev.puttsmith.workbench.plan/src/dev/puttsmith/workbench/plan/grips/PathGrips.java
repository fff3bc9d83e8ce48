package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.AreaDials;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Door;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The grips of a bank or an area: a square on each corner, and a ring that bends each stretch. */
public final class PathGrips {
  /** In tiles: a corner that is this near pulls a place to it. */
  private static final double CORNER_PULL = 0.25;

  /** A ring this near to its chord leaves a straight line. */
  private static final double STRAIGHT = 0.06;

  /** Keeps the ring of a single line clear of the grip for its place. */
  private static final double RING_GAP = 0.4;

  private PathGrips() {}

  /** Degrees from lying across the map, from 0 to 90. */
  public static double slope(Point from, Point to) {
    return Math.toDegrees(Math.atan2(Math.abs(to.y() - from.y()), Math.abs(to.x() - from.x())));
  }

  /** Such as "30°, 4.62 long". */
  public static String measure(PathDevice shape) {
    List<PathLeg> legs = shape.legs();
    String length =
        hundredths(legs.stream().mapToDouble(PathLeg::length).sum())
            + (shape instanceof Area ? " round" : " long");
    if (shape instanceof Area area && area.isCircle() || legs.size() == 1 && legs.get(0).isArc()) {
      return "radius " + hundredths(legs.get(0).radius()) + ", " + length;
    }
    return legs.size() == 1
        ? GestureNumbers.text(GestureNumbers.nearest(0.1, slope(shape.at(), shape.path().end())))
            + "°, "
            + length
        : length;
  }

  private static String hundredths(double length) {
    return GestureNumbers.text(GestureNumbers.nearest(0.01, length));
  }

  /** The corners of a hole's paths and doors, and else the grid. */
  public static SnapTarget snapTargetOn(Hole hole) {
    return snapTargetOn(hole, Optional.empty());
  }

  private static SnapTarget snapTargetOn(Hole hole, Optional<Point> moving) {
    return (place, step) ->
        hole.devices().stream()
            .flatMap(
                device ->
                    device instanceof PathDevice shape
                        ? shape.path().corners().stream()
                        : device instanceof Door door
                            ? Stream.of(door.at(), door.to())
                            : Stream.empty())
            .filter(
                corner ->
                    !moving.equals(Optional.of(corner))
                        && corner.distanceTo(place) <= Math.min(CORNER_PULL, 2 * step))
            .min(Comparator.comparingDouble(place::distanceTo))
            .orElse(SnapTarget.GRID.nearestTo(place, step));
  }

  /** What an end of a straight wall keeps to. Off a map there are no faces to meet. */
  static SnapTarget snapTargetOf(Device wall, Hole hole, Optional<Point> otherEnd) {
    List<Segment> others =
        hole.all(Bank.class).stream()
            .filter(other -> !other.equals(wall))
            .flatMap(other -> other.legs().stream())
            .filter(leg -> !leg.isArc())
            .map(PathLeg::chord)
            .toList();
    return DeviceOperations.isUnconfined(hole)
        ? snapTargetOn(hole)
        : new BankSnapper(hole.map(), others, otherEnd);
  }

  static List<Grip<Device>> grips(PathDevice shape, Hole hole) {
    List<Grip<Device>> grips = new ArrayList<>(List.of(DeviceGrips.shifting(shape, hole)));
    if (shape instanceof Area area && area.isCircle()) {
      grips.add(
          new Grip<>(
              Grip.Kind.SIZE,
              "Change area radius",
              area.at().plus(area.dials().get(AreaDials.RADIUS), 0),
              (to, pointer) ->
                  pulled(
                      area.withDials(
                          area.dials()
                              .with(
                                  AreaDials.RADIUS,
                                  GestureNumbers.within(
                                      AreaDials.RADIUS,
                                      pointer.roundLength(area.at().distanceTo(to))))))));
      return grips;
    }
    shape.path().corners().stream()
        .distinct()
        .forEach(corner -> grips.add(cornerGrip(shape, corner, hole)));
    ShapePath round = shape instanceof Area ? shape.path().closed() : shape.path();
    for (int step = 0; step < round.steps().size(); step++) {
      grips.add(bendGrip(shape, step < shape.path().steps().size() ? shape.path() : round, step));
    }
    return grips;
  }

  /** A corner that is dropped on its neighbour is gone. */
  private static Grip<Device> cornerGrip(PathDevice shape, Point corner, Hole hole) {
    ShapePath path = shape.path();
    return new Grip<Device>(
            Grip.Kind.SIZE,
            shape instanceof Bank
                    && !path.corners().subList(1, path.steps().size()).contains(corner)
                ? "Move the end of a bank"
                : "Move a corner",
            corner,
            (to, pointer) -> {
              Point place = pointer.placeOn(hole.map(), to, shape);
              ShapePath moved = path.map(point -> point.equals(corner) ? place : point);
              List<Point> corners = moved.corners();
              ShapePath left =
                  new ShapePath(
                      moved.start(),
                      IntStream.range(0, moved.steps().size())
                          .filter(i -> !corners.get(i).equals(corners.get(i + 1)))
                          .mapToObj(moved.steps()::get)
                          .toList());
              return pulled(
                  left.points().size() < (shape instanceof Area ? 3 : 2)
                      ? shape
                      : shape.withPath(left));
            })
        .snappingTo(
            path.points().size() == 2
                ? snapTargetOf(
                    shape,
                    hole,
                    Optional.of(corner.equals(path.start()) ? path.end() : path.start()))
                : snapTargetOn(hole, Optional.of(corner)));
  }

  /** With Shift, it makes a new corner in place of an arc. */
  private static Grip<Device> bendGrip(PathDevice shape, ShapePath path, int index) {
    ShapePath.Step step = path.steps().get(index);
    PathLeg chord = new PathLeg(path.corners().get(index), step.to(), 0);
    Point on = step.via().orElse(chord.pointAt(0.5));
    Point ring = path.points().size() == 2 ? chord.beside(0.5, -RING_GAP) : on;
    return new Grip<Device>(
        Grip.Kind.DIRECTION,
        "Bend " + DeviceOperations.nounOf(shape),
        ring,
        (to, pointer) -> {
          Point via = new Point(pointer.roundFinely(to.x()), pointer.roundFinely(to.y()));
          List<ShapePath.Step> steps = new ArrayList<>(path.steps());
          boolean straight = Math.abs(chord.chord().inFrontBy(via)) < STRAIGHT;
          steps.set(
              index,
              new ShapePath.Step(
                  Optional.of(via).filter(any -> !straight && !pointer.strict()), step.to()));
          if (pointer.strict()) {
            steps.add(index, ShapePath.Step.to(via));
          }
          return pulled(shape.withPath(new ShapePath(path.start(), steps)));
        });
  }

  private static Grip.Pulled<Device> pulled(PathDevice shape) {
    return new Grip.Pulled<>(shape, measure(shape));
  }
}
