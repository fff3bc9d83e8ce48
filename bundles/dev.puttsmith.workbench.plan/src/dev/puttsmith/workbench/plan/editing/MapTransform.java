package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import java.util.function.UnaryOperator;

/** A quarter turn or a reflection, whose numbers stay short enough to be written. */
public enum MapTransform {
  CLOCKWISE("Rotate clockwise", Orientation.QUARTER),
  ANTICLOCKWISE("Rotate anticlockwise", Orientation.THREE_QUARTERS),
  LEFT_TO_RIGHT("Mirror left to right", Orientation.MIRRORED),
  TOP_TO_BOTTOM("Mirror top to bottom", Orientation.MIRRORED_HALF);

  private final String label;
  private final Orientation orientation;

  MapTransform(String label, Orientation orientation) {
    this.label = label;
    this.orientation = orientation;
  }

  public String label() {
    return label;
  }

  boolean mirrors() {
    return orientation.mirrored();
  }

  Land landOf(Hole hole) {
    return new LandOperations(hole).turned(orientation);
  }

  /** What becomes of a direction, in degrees clockwise from straight up the map. */
  double ofBearing(double bearing) {
    return GestureNumbers.degrees(orientation.ofBearing(bearing));
  }

  Tile of(Tile tile) {
    return orientation.of(tile);
  }

  TileMap of(TileMap map) {
    return orientation.of(map);
  }

  /** Where a place in a map is in the turned map. */
  Point of(Point place, TileMap map) {
    return GestureNumbers.tidy(orientation.of(place, map));
  }

  /** Where some cells of a map are in the turned map. */
  CellArea of(CellArea area, TileMap map) {
    return CellArea.between(
        orientation.of(area.corner(), map), orientation.of(area.farCorner(), map));
  }

  public Device of(Device device, TileMap map) {
    return turned(device, place -> of(place, map));
  }

  /** Turns a device about its own middle. */
  public Device onTheSpot(Device device) {
    return about(DeviceOperations.middleOf(device), device);
  }

  Device about(Point middle, Device device) {
    return turned(
        device,
        place ->
            orientation
                .of(place.plus(-middle.x(), -middle.y()), 1, 1)
                .plus(middle.x(), middle.y()));
  }

  /** Turns a slope about its own middle, as nearly as cells allow. */
  Slope onTheSpot(Slope slope) {
    CellArea before = SlopeOperations.areaOf(slope);
    CellArea after =
        orientation.quarters() % 2 == 0
            ? before
            : new CellArea(
                before.left() + (before.width() - before.height()) / 2,
                before.top() + (before.height() - before.width()) / 2,
                before.height(),
                before.width());
    return new Slope(
        after.corner(), after.farCorner(), orientation.of(slope.dials(), SlopeDials.ANGLE));
  }

  private Device turned(Device device, UnaryOperator<Point> places) {
    Device turned = device.turned(orientation, place -> GestureNumbers.tidy(places.apply(place)));
    if (turned instanceof Gate gate) {
      return DeviceOperations.withAngle(gate, GestureNumbers.degrees(gate.angle()));
    }
    if (turned instanceof SpanningDevice) {
      return DeviceOperations.withExit(turned, GestureNumbers::tidy);
    }
    return turned instanceof Gadget gadget && gadget.dials().states(DirectedGadgetDials.ANGLE)
        ? gadget.with(
            DirectedGadgetDials.ANGLE,
            GestureNumbers.tidy(gadget.dials().get(DirectedGadgetDials.ANGLE)))
        : turned;
  }
}
