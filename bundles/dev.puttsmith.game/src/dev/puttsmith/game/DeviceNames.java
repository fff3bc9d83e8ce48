package dev.puttsmith.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives devices that come onto a hole names that are free there, and keeps their switches wired.
 */
public final class DeviceNames {
  private final Set<List<Object>> taken = new HashSet<>();

  public DeviceNames(List<Device> present) {
    for (Device device : present) {
      if (device instanceof NamedDevice named) {
        taken.add(List.of(device.keyword(), named.name()));
      }
    }
  }

  /** Each keeps its name, behind a prefix, unless that needs a number. */
  public List<Device> admit(List<Device> coming, String prefix) {
    Map<String, String> doors = new HashMap<>();
    List<Device> renamed = new ArrayList<>();
    for (Device device : coming) {
      renamed.add(
          device instanceof NamedDevice named
              ? named.named(free(device.keyword(), prefix + named.name()))
              : device);
      if (device instanceof Door door) {
        doors.put(door.name(), ((Door) renamed.get(renamed.size() - 1)).name());
      }
    }
    renamed.replaceAll(
        device ->
            device instanceof Switch wired
                ? wired.rewired(
                    names -> names.stream().map(name -> doors.getOrDefault(name, name)).toList())
                : device);
    return renamed;
  }

  private String free(String kind, String wanted) {
    String name = wanted;
    for (int number = 2; !taken.add(List.of(kind, name)); number++) {
      name = wanted + number;
    }
    return name;
  }
}
