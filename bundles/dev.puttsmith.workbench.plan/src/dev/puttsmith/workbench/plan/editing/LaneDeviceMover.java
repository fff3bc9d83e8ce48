package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/**
 * Moves the devices that stand on a lane to where their sections lie after the lane has changed.
 */
final class LaneDeviceMover {
  private static final double STEP = 0.001;

  /** A station of the lane, before and after. */
  private record Shift(LaneStation from, LaneStation to) {
    double turn() {
      return GestureNumbers.nearest(0.1, to.heading() - from.heading());
    }

    Point of(Point place) {
      Point moved =
          to.at()
              .towards(
                  from.at().angleTo(place) + to.heading() - from.heading(),
                  from.at().distanceTo(place),
                  0);
      return moved.distanceTo(place) < STEP ? place : GestureNumbers.nearest(STEP, moved);
    }
  }

  private final Hole hole;
  private final LaidLane before;
  private final LaidLane after;

  LaneDeviceMover(Hole hole, Lane before, Lane after) {
    this.hole = hole;
    this.before = LaidLane.of(before);
    this.after = LaidLane.of(after);
  }

  List<Device> devices() {
    return hole.devices().stream().map(this::carried).toList();
  }

  /** Each end of a portal pair goes with its own section, and its exit with the second. */
  private Device carried(Device device) {
    List<Point> ends = DeviceOperations.endsOf(device);
    Device moved =
        DeviceOperations.withEnds(
            device,
            ends.stream()
                .map(end -> shiftAt(end).map(shift -> shift.of(end)).orElse(end))
                .toList());
    double turn = shiftAt(ends.get(ends.size() - 1)).map(Shift::turn).orElse(0.0);
    if (turn == 0) {
      return moved;
    }
    if (moved instanceof Gate gate) {
      return DeviceOperations.withAngle(gate, GestureNumbers.degrees(gate.angle() + turn));
    }
    if (moved instanceof SpanningDevice) {
      return DeviceOperations.withExit(moved, exit -> GestureNumbers.degrees(exit + turn));
    }
    return moved instanceof Gadget gadget && gadget.kind().turns()
        ? gadget.with(
            DirectedGadgetDials.ANGLE,
            GestureNumbers.degrees(gadget.dials().get(DirectedGadgetDials.ANGLE) + turn))
        : moved;
  }

  /** Empty for a place that is off the lane, or on a section that is gone. */
  private Optional<Shift> shiftAt(Point place) {
    if (before.sections().isEmpty() || !isOnTheLane(place)) {
      return Optional.empty();
    }
    double along = before.alongAt(place);
    int index =
        (int)
            before.sections().stream()
                .skip(1)
                .filter(section -> section.start().along() < along)
                .count();
    LaidSection old = before.sections().get(index);
    double share = (along - old.start().along()) / old.length();
    return successorOf(index)
        .map(
            now ->
                new Shift(
                    before.stationAt(along),
                    after.stationAt(now.start().along() + share * now.length())));
  }

  /** Where lanes overlap, it is on the one whose middle is nearest. */
  private boolean isOnTheLane(Point place) {
    LaneStation station = before.stationAt(before.alongAt(place));
    double distance = station.at().distanceTo(place);
    return distance <= station.width() / 2 + PlanPointer.FINE
        && hole.land().lanes().stream()
            .filter(lane -> !lane.sections().isEmpty())
            .map(LaidLane::of)
            .noneMatch(
                lane -> lane.stationAt(lane.alongAt(place)).at().distanceTo(place) < distance);
  }

  /** Sections are compared by identity, since two straights may be equal. */
  private Optional<LaidSection> successorOf(int index) {
    List<Section> old = before.lane().sections();
    List<Section> now = after.lane().sections();
    int added = now.size() - old.size();
    int first = 0;
    while (first < Math.min(old.size(), now.size()) && old.get(first) == now.get(first)) {
      first++;
    }
    if (index < first || added == 0) {
      return Optional.of(after.sections().get(index));
    }
    return index + added < first
        ? Optional.empty()
        : Optional.of(after.sections().get(index + added));
  }
}
