package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.session.Landmark;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What can be done to the selection in one step. Each is empty when nothing is selected. */
public record Arranging(Hole hole, Choice choice) {
  /** Moves cells by one cell, and a device by half of one, or by less among lanes. */
  public Optional<Draft> nudge(Direction way) {
    double step = hole.land().lanes().isEmpty() ? 0.5 : Pointer.FINE;
    return onDevice("Move", device -> Devices.shifted(device, way.dx() * step, way.dy() * step))
        .or(() -> onSlope("Move", slope -> Slopes.shifted(slope, way.dx(), way.dy())))
        .or(() -> choice.liftedFrom(hole).map(lift -> lift.movedBy(way.dx(), way.dy()).as("Move")));
  }

  public Optional<Draft> turn(Turn turn) {
    return onDevice(turn.label(), turn::onTheSpot)
        .or(() -> onSlope(turn.label(), turn::onTheSpot))
        .or(
            () ->
                choice
                    .landmark()
                    .filter(any -> choice.takes(turn))
                    .map(new Landscaping(hole)::mirroring))
        .or(() -> choice.liftedFrom(hole).map(lift -> lift.turned(turn).as(turn.label())));
  }

  public Optional<Draft> delete(String label) {
    if (choice.landmark().isPresent()) {
      return new Landscaping(hole).deleting(choice.landmark().get(), label);
    }
    if (choice.device().isEmpty()) {
      return choice.area().map(area -> Lift.from(hole, choice).removed(label));
    }
    List<Device> devices = new ArrayList<>(hole.devices());
    devices.remove(choice.device().getAsInt());
    return Optional.of(Draft.of(label, hole.withDevices(devices)).choosing(Choice.NOTHING));
  }

  public Optional<Draft> crop() {
    return choice.area().map(area -> Resizing.framed(hole, area));
  }

  public Draft paste(Patch patch, Cell corner) {
    return Lift.onto(hole, patch, corner).as("Paste");
  }

  public Draft paste(Device device, Cell cell) {
    Point middle = Devices.middleOf(device);
    Cell from = Cell.at(middle.x(), middle.y());
    Device moved =
        device instanceof Bank || device instanceof PortalPair
            ? Devices.shifted(device, cell.column() - from.column(), cell.row() - from.row())
            : device.movedTo(Pointer.on(cell).place());
    return Devices.added("Paste", hole, List.of(Devices.onMap(moved, hole)));
  }

  public Draft paste(Slope slope, Cell corner) {
    Area area = Slopes.areaOf(slope);
    return laid(
        "Paste",
        hole.land().slopes().size(),
        Slopes.shifted(slope, corner.column() - area.left(), corner.row() - area.top()));
  }

  /** Among lanes a device goes just where it is put. */
  public Draft paste(Device device, Point place) {
    Point middle = Devices.middleOf(device);
    Device moved =
        Devices.shifted(
            device,
            Numbers.nearest(Pointer.FINE, place.x() - middle.x()),
            Numbers.nearest(Pointer.FINE, place.y() - middle.y()));
    return Devices.added("Paste", hole, List.of(moved));
  }

  private Optional<Draft> onSlope(String label, UnaryOperator<Slope> change) {
    return choice.slope().map(i -> laid(label, i, change.apply(hole.land().slopes().get(i))));
  }

  private Draft laid(String label, int index, Slope slope) {
    return Draft.of(label, new Landscaping(hole).with(index, Slopes.onMap(slope, hole.map())))
        .choosing(Choice.of(Landmark.ofSlope(index)));
  }

  private Optional<Draft> onDevice(String label, UnaryOperator<Device> change) {
    return choice.device().stream()
        .mapToObj(i -> Devices.replaced(label, hole, i, change.apply(hole.devices().get(i))))
        .findFirst();
  }
}
