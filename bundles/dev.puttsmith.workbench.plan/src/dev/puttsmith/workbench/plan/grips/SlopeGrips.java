package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.SlopeOperations;
import java.util.List;

/** The grips of a slope: its place, two corners, and the way that it rises. */
final class SlopeGrips {
  private SlopeGrips() {}

  /** That for its place is first. */
  static List<Grip<Slope>> grips(Slope slope, TileMap map) {
    CellArea area = SlopeOperations.areaOf(slope);
    Point middle =
        new Point(area.left() + (area.width() - 1) / 2.0, area.top() + (area.height() - 1) / 2.0);
    return List.of(
        new Grip<>(
            Grip.Kind.POSITION,
            "Move slope",
            middle,
            (to, pointer) -> {
              CellArea room =
                  new CellArea(
                      0, 0, map.width() - area.width() + 1, map.height() - area.height() + 1);
              Cell corner =
                  room.clamp(
                      Cell.at(area.left() + to.x() - middle.x(), area.top() + to.y() - middle.y()));
              return reshaped(
                  slope, new CellArea(corner.column(), corner.row(), area.width(), area.height()));
            }),
        corner(slope, area.corner(), area.farCorner(), -0.4, map),
        corner(slope, area.farCorner(), area.corner(), 0.4, map),
        new Grip<>(
            Grip.Kind.DIRECTION,
            "Turn slope",
            middle.towards(slope.dials().get(SlopeDials.ANGLE), 0.7, 0),
            (to, pointer) -> {
              double angle = pointer.roundAngle(middle.angleTo(to));
              return new Grip.Pulled<>(
                  new Slope(slope.from(), slope.to(), slope.dials().with(SlopeDials.ANGLE, angle)),
                  "angle " + GestureNumbers.text(angle) + "°");
            }));
  }

  private static Grip<Slope> corner(
      Slope slope, Cell held, Cell opposite, double outwards, TileMap map) {
    return new Grip<>(
        Grip.Kind.SIZE,
        "Resize slope",
        PlanPointer.on(held).place().plus(outwards, outwards),
        (to, pointer) ->
            reshaped(
                slope,
                CellArea.between(
                    opposite,
                    CellArea.of(map).clamp(Cell.at(to.x() - outwards, to.y() - outwards)))));
  }

  private static Grip.Pulled<Slope> reshaped(Slope slope, CellArea area) {
    return new Grip.Pulled<>(
        area.equals(SlopeOperations.areaOf(slope))
            ? slope
            : SlopeOperations.over(area, slope.dials()),
        area.measure());
  }
}
