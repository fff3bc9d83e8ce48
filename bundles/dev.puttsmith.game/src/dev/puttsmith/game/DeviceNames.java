package dev.puttsmith.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives devices that come onto a hole names that are free there, and keeps their wires and links.
 */
public final class DeviceNames {
  private final Set<String> taken = new HashSet<>();

  public DeviceNames(List<Device> present) {
    present.forEach(device -> taken.add(device.name()));
  }

  /** Each keeps its name, behind a prefix, unless that needs a number. */
  public List<Device> admit(List<Device> coming, String prefix) {
    Map<String, String> names = new HashMap<>();
    List<Device> renamed = new ArrayList<>();
    for (Device device : coming) {
      String name = device.name().isEmpty() ? "" : free(prefix + device.name());
      names.putIfAbsent(device.name(), name);
      renamed.add(device.named(name));
    }
    renamed.replaceAll(device -> device.relinked(name -> names.getOrDefault(name, name)));
    return renamed;
  }

  public String free(String wanted) {
    String name = wanted;
    for (int number = 2; !taken.add(name); number++) {
      name = wanted + number;
    }
    return name;
  }
}
