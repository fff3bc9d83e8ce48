package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** What can be done to the selection in one step. Each is empty when nothing is selected. */
public record SelectionOperations(Hole hole, PlanSelection choice) {
  /** Moves cells by one cell, and a device by half of one, or by less among lanes. */
  public Optional<EditDraft> nudge(Direction way) {
    double step = hole.land().lanes().isEmpty() ? PlanPointer.HALF_TILE : PlanPointer.FINE;
    return group()
        .map(group -> group.shifted(way.dx() * step, way.dy() * step))
        .or(() -> onSlope("Move", slope -> SlopeOperations.shifted(slope, way.dx(), way.dy())))
        .or(
            () ->
                choice
                    .liftedFrom(hole)
                    .map(lift -> lift.movedBy(way.dx(), way.dy()).toDraft("Move")));
  }

  public Optional<EditDraft> turn(MapTransform turn) {
    return group()
        .map(group -> group.turned(turn))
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
    return group()
        .map(group -> group.removed(label))
        .or(() -> choice.area().map(area -> FloatingSelection.from(hole, choice).removed(label)));
  }

  public Optional<EditDraft> align(Alignment line) {
    return group().map(group -> group.aligned(line));
  }

  public Optional<EditDraft> duplicate() {
    return group().map(DeviceGroup::duplicated);
  }

  public Optional<EditDraft> crop() {
    return choice.area().map(area -> MapResizer.framed(hole, area));
  }

  public EditDraft paste(MapPatch patch, Cell corner) {
    return FloatingSelection.onto(hole, patch, corner).toDraft("Paste");
  }

  public EditDraft paste(List<Device> devices, Cell cell) {
    Point middle = DeviceGroup.middleOf(devices);
    boolean point = devices.size() == 1 && DeviceOperations.endsOf(devices.get(0)).size() == 1;
    Point from = point ? middle : PlanPointer.on(Cell.at(middle.x(), middle.y())).place();
    return DeviceGroup.added(
        "Paste",
        hole,
        DeviceGroup.shiftedOnMap(devices, cell.column() - from.x(), cell.row() - from.y(), hole));
  }

  public EditDraft paste(Slope slope, Cell corner) {
    CellArea area = SlopeOperations.areaOf(slope);
    return laid(
        "Paste",
        hole.land().slopes().size(),
        SlopeOperations.shifted(slope, corner.column() - area.left(), corner.row() - area.top()));
  }

  /** Among lanes a device goes just where it is put. */
  public EditDraft paste(List<Device> devices, Point place) {
    Point middle = DeviceGroup.middleOf(devices);
    Point shift = GestureNumbers.nearest(PlanPointer.FINE, place.plus(-middle.x(), -middle.y()));
    return DeviceGroup.added(
        "Paste", hole, DeviceGroup.shiftedOnMap(devices, shift.x(), shift.y(), hole));
  }

  private Optional<EditDraft> onSlope(String label, UnaryOperator<Slope> change) {
    return choice.slope().map(i -> laid(label, i, change.apply(hole.land().slopes().get(i))));
  }

  private EditDraft laid(String label, int index, Slope slope) {
    return EditDraft.of(
            label, new LandOperations(hole).with(index, SlopeOperations.onMap(slope, hole.map())))
        .withSelection(PlanSelection.of(LandElement.ofSlope(index)));
  }

  private Optional<DeviceGroup> group() {
    return Optional.of(new DeviceGroup(hole, choice.devices()))
        .filter(any -> !choice.devices().isEmpty());
  }
}
