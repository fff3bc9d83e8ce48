package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;

/** Changes to a lane as a whole. */
public final class LaneOperations {

  /** Devices are made for maps, where a lane is so many tiles wide. */
  private static final double TILES_ACROSS = 3;

  private LaneOperations() {}

  /** A section of another kind, with those dials that mean the same there. */
  public static Section as(SectionKind kind, Section section) {
    Section changed = Section.of(kind);
    for (Dial dial : section.kind().dials()) {
      if (section.dials().states(dial) && kind.dials().contains(dial)) {
        changed = changed.with(dial, section.get(dial));
      }
    }
    return changed;
  }

  public static Lane at(Lane lane, Point place) {
    return new Lane(lane.name(), place, lane.dials(), lane.sections());
  }

  public static Lane with(Lane lane, Dials dials) {
    return new Lane(lane.name(), lane.at(), dials, lane.sections());
  }

  static Lane with(Lane lane, List<Section> sections) {
    return new Lane(lane.name(), lane.at(), lane.dials(), sections);
  }

  /** A new lane that leaves a station half right, at its level. */
  static Lane branchingAt(LaneStation station) {
    Dials dials =
        Dials.NONE
            .with(LaneDials.ANGLE, GestureNumbers.degrees(Math.round(station.heading()) + 45))
            .with(LaneDials.WIDTH, GestureNumbers.nearest(0.01, station.width()));
    double level = GestureNumbers.nearest(0.001, station.height());
    return new Lane(
        "",
        GestureNumbers.nearest(0.01, station.at()),
        level == 0 ? dials : dials.with(LaneDials.LEVEL, level),
        List.of(
            Section.of(SectionKind.STRAIGHT)
                .with(Section.LENGTH, GestureNumbers.nearest(0.05, 1.5 * station.width()))));
  }

  /** A new device, facing along the nearest lane, and made smaller if it would fill that. */
  public static Device fitted(Device device, Hole hole) {
    LaneStation station =
        hole.land().lanes().stream()
            .map(LaidLane::of)
            .map(lane -> lane.stationAt(lane.alongAt(device.at())))
            .min(Comparator.comparingDouble(nearest -> nearest.at().distanceTo(device.at())))
            .orElseThrow();
    double angle = GestureNumbers.degrees(Math.round(station.heading()));
    Bounds box = device.footprintOn(hole).bounds();
    double share =
        box.width() > 0.55 * station.width() ? Math.min(1, station.width() / TILES_ACROSS) : 1;
    DoubleUnaryOperator shrunk =
        length -> Math.max(0.01, GestureNumbers.nearest(0.01, share * length));
    if (device instanceof Gate gate) {
      return new Gate(
          gate.at(),
          shrunk.applyAsDouble(gate.length()),
          shrunk.applyAsDouble(gate.amplitude()) / 2,
          gate.speed(),
          gate.phase(),
          angle,
          gate.info());
    }
    Gadget gadget = (Gadget) device;
    for (Dial dial : gadget.kind().dials()) {
      if (dial.equals(DirectedGadgetDials.ANGLE)) {
        gadget = (Gadget) DeviceOperations.with(gadget, dial, angle, hole);
      } else if (dial.kind() == Dial.Kind.LENGTH && share < 1 && !gadget.dials().states(dial)) {
        gadget =
            (Gadget)
                DeviceOperations.with(
                    gadget,
                    dial,
                    GestureNumbers.within(dial, shrunk.applyAsDouble(gadget.valueOn(hole, dial))),
                    hole);
      }
    }
    return gadget;
  }
}
