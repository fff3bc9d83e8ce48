package dev.puttsmith.game;

/** A device whose name tells it from the others of its kind on a hole. */
public interface NamedDevice {
  String name();

  Device named(String newName);
}
