package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.LaneOperations;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.List;

/** The grips of a lane's start. */
final class LaneGrips {
  /** How far behind its start a lane's ring is. */
  private static final double ARM = 0.35;

  private LaneGrips() {}

  /** That for its place is first. */
  static List<Grip<Lane>> grips(Lane lane) {
    LaneStation start = lane.start();
    return List.of(
        Grip.placing("Move lane", lane.at(), place -> LaneOperations.at(lane, place)),
        new Grip<>(
            Grip.Kind.DIRECTION,
            "Turn lane",
            lane.at().towards(start.heading(), -ARM, 0),
            (to, pointer) ->
                set(
                    lane,
                    LaneDials.ANGLE,
                    GestureNumbers.degrees(pointer.roundTurn(to.angleTo(lane.at()))))),
        new Grip<>(
            Grip.Kind.SIZE,
            "Change width",
            start.right(),
            (to, pointer) -> set(lane, LaneDials.WIDTH, widthTo(start, to, pointer))));
  }

  /** The width at which a station's edge would reach a place. */
  static double widthTo(LaneStation station, Point place, PlanPointer rounding) {
    double right =
        station.at().distanceTo(place)
            * Trig.sinDegrees(station.at().angleTo(place) - station.heading());
    return GestureNumbers.within(LaneDials.WIDTH, rounding.roundFinely(2 * Math.abs(right)));
  }

  private static Grip.Pulled<Lane> set(Lane lane, Dial dial, double value) {
    return new Grip.Pulled<>(
        lane.dials().get(dial) == value
            ? lane
            : LaneOperations.with(lane, lane.dials().with(dial, value)),
        dial.keyword() + " " + GestureNumbers.text(value));
  }
}
