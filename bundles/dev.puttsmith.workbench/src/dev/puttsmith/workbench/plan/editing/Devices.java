package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Changes to a hole's list of devices. Each leaves the device selected. */
public final class Devices {
  private Devices() {}

  static Draft added(String label, Hole hole, List<Device> more) {
    List<Device> devices = Stream.concat(hole.devices().stream(), more.stream()).toList();
    return Draft.of(label, hole.withDevices(devices))
        .choosing(Choice.ofDevice(hole.devices().size()));
  }

  public static Draft replaced(String label, Hole hole, int index, Device device) {
    List<Device> devices = new ArrayList<>(hole.devices());
    devices.set(index, device);
    return Draft.of(label, hole.withDevices(devices)).choosing(Choice.ofDevice(index));
  }
}
