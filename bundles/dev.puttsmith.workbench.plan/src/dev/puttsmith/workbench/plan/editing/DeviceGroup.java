package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Some of a hole's devices, shapes and entities, which are changed together and without their
 * ground.
 *
 * @param indices at least one
 */
public record DeviceGroup(Hole hole, List<Integer> indices) {
  public List<Device> devices() {
    return indices.stream().map(hole.devices()::get).toList();
  }

  /** They move as one, and no further than the map allows. */
  public EditDraft shifted(double across, double down) {
    return withDevices("Move", shiftedOnMap(devices(), across, down, hole));
  }

  /** About their common middle. */
  EditDraft turned(MapTransform turn) {
    Point middle = middleOf(devices());
    return withDevices(
        turn.label(), devices().stream().map(device -> turn.about(middle, device)).toList());
  }

  EditDraft aligned(Alignment line) {
    Bounds all = boxOf(devices());
    return withDevices(
        "Align",
        devices().stream()
            .map(
                device -> {
                  Point shift = line.shift(boxOf(List.of(device)), all);
                  return DeviceOperations.onMap(
                      DeviceOperations.shifted(device, shift.x(), shift.y()), hole);
                })
            .toList());
  }

  /** The copies lie beside them, and are selected in their place. */
  EditDraft duplicated() {
    double step = hole.land().lanes().isEmpty() ? 1 : 4 * PlanPointer.FINE;
    List<Device> below = shiftedOnMap(devices(), step, step, hole);
    return added(
        "Duplicate",
        hole,
        below.equals(devices()) ? shiftedOnMap(devices(), -step, -step, hole) : below);
  }

  EditDraft removed(String label) {
    List<Device> left =
        IntStream.range(0, hole.devices().size())
            .filter(index -> !indices.contains(index))
            .mapToObj(hole.devices()::get)
            .toList();
    return EditDraft.of(label, DeviceOperations.keeping(hole, left))
        .withSelection(PlanSelection.NOTHING);
  }

  /** Adds devices that may come from another hole. Their wires and links to what is not here go. */
  static EditDraft added(String label, Hole hole, List<Device> more) {
    Set<String> known = new HashSet<>(DeviceOperations.namesOf(hole.devices()));
    known.addAll(DeviceOperations.namesOf(more));
    int first = hole.devices().size();
    return DeviceOperations.added(
            label,
            hole,
            more.stream()
                .map(device -> device.relinked(name -> known.contains(name) ? name : ""))
                .toList())
        .withSelection(
            PlanSelection.ofDevices(IntStream.range(first, first + more.size()).boxed().toList()));
  }

  static List<Device> shiftedOnMap(List<Device> devices, double across, double down, Hole hole) {
    Point shift = new Point(across, down);
    for (Device device : devices) {
      Point reached =
          DeviceOperations.onMap(DeviceOperations.shifted(device, shift.x(), shift.y()), hole).at();
      shift = reached.plus(-device.at().x(), -device.at().y());
    }
    Point allowed = shift;
    return devices.stream()
        .map(device -> DeviceOperations.shifted(device, allowed.x(), allowed.y()))
        .toList();
  }

  static Point middleOf(List<Device> devices) {
    Bounds box = boxOf(devices);
    return new Point(box.left() + box.width() / 2, box.top() + box.height() / 2);
  }

  private static Bounds boxOf(List<Device> devices) {
    return Bounds.around(
        devices.stream().flatMap(device -> DeviceOperations.endsOf(device).stream()).toList());
  }

  private EditDraft withDevices(String label, List<Device> changed) {
    List<Device> all = new ArrayList<>(hole.devices());
    IntStream.range(0, indices.size()).forEach(i -> all.set(indices.get(i), changed.get(i)));
    return EditDraft.of(label, hole.withDevices(all))
        .withSelection(PlanSelection.ofDevices(indices));
  }
}
