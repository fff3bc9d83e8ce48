package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What can be done to the selection in one step. Each is empty when nothing is selected. */
public record SelectionOperations(Hole hole, PlanSelection choice) {
  /** Moves cells by one cell, and a device by half of one, or by less among lanes. */
  public Optional<EditDraft> nudge(Direction way) {
    double step = hole.land().lanes().isEmpty() ? PlanPointer.HALF_TILE : PlanPointer.FINE;
    return onDevice(
            "Move", device -> DeviceOperations.shifted(device, way.dx() * step, way.dy() * step))
        .or(() -> onSlope("Move", slope -> SlopeOperations.shifted(slope, way.dx(), way.dy())))
        .or(
            () ->
                choice
                    .liftedFrom(hole)
                    .map(lift -> lift.movedBy(way.dx(), way.dy()).toDraft("Move")));
  }

  public Optional<EditDraft> turn(MapTransform turn) {
    return onDevice(turn.label(), turn::onTheSpot)
        .or(() -> onSlope(turn.label(), turn::onTheSpot))
        .or(
            () ->
                choice
                    .landmark()
                    .filter(any -> choice.supports(turn))
                    .map(new LandOperations(hole)::mirroring))
        .or(() -> choice.liftedFrom(hole).map(lift -> lift.turned(turn).toDraft(turn.label())));
  }

  public Optional<EditDraft> delete(String label) {
    if (choice.landmark().isPresent()) {
      return new LandOperations(hole).deleting(choice.landmark().get(), label);
    }
    if (choice.device().isEmpty()) {
      return choice.area().map(area -> FloatingSelection.from(hole, choice).removed(label));
    }
    List<Device> devices = new ArrayList<>(hole.devices());
    devices.remove(choice.device().getAsInt());
    return Optional.of(
        EditDraft.of(label, DeviceOperations.keeping(hole, devices))
            .withSelection(PlanSelection.NOTHING));
  }

  public Optional<EditDraft> crop() {
    return choice.area().map(area -> MapResizer.framed(hole, area));
  }

  public EditDraft paste(MapPatch patch, Cell corner) {
    return FloatingSelection.onto(hole, patch, corner).toDraft("Paste");
  }

  public EditDraft paste(Device device, Cell cell) {
    Point middle = DeviceOperations.middleOf(device);
    Cell from = Cell.at(middle.x(), middle.y());
    Device moved =
        DeviceOperations.endsOf(device).size() > 1
            ? DeviceOperations.shifted(
                device, cell.column() - from.column(), cell.row() - from.row())
            : device.movedTo(PlanPointer.on(cell).place());
    return DeviceOperations.added("Paste", hole, List.of(DeviceOperations.onMap(moved, hole)));
  }

  public EditDraft paste(Slope slope, Cell corner) {
    CellArea area = SlopeOperations.areaOf(slope);
    return laid(
        "Paste",
        hole.land().slopes().size(),
        SlopeOperations.shifted(slope, corner.column() - area.left(), corner.row() - area.top()));
  }

  /** Among lanes a device goes just where it is put. */
  public EditDraft paste(Device device, Point place) {
    Point middle = DeviceOperations.middleOf(device);
    Device moved =
        DeviceOperations.shifted(
            device,
            GestureNumbers.nearest(PlanPointer.FINE, place.x() - middle.x()),
            GestureNumbers.nearest(PlanPointer.FINE, place.y() - middle.y()));
    return DeviceOperations.added("Paste", hole, List.of(moved));
  }

  private Optional<EditDraft> onSlope(String label, UnaryOperator<Slope> change) {
    return choice.slope().map(i -> laid(label, i, change.apply(hole.land().slopes().get(i))));
  }

  private EditDraft laid(String label, int index, Slope slope) {
    return EditDraft.of(
            label, new LandOperations(hole).with(index, SlopeOperations.onMap(slope, hole.map())))
        .withSelection(PlanSelection.of(LandElement.ofSlope(index)));
  }

  private Optional<EditDraft> onDevice(String label, UnaryOperator<Device> change) {
    return choice.device().stream()
        .mapToObj(
            i -> DeviceOperations.replaced(label, hole, i, change.apply(hole.devices().get(i))))
        .findFirst();
  }
}
