package dev.puttsmith.game;

/**
 * What is said of a device for the designer's own game. Play does not depend on it.
 *
 * @param name empty text for none
 * @param preset the name of the one that it was placed from; empty text for none
 * @param properties for an entity, also those of its fields that are stated
 */
public record DeviceInfo(String name, String preset, PropertyMap properties) {
  public static final DeviceInfo NONE = new DeviceInfo("", "", PropertyMap.NONE);

  public DeviceInfo withName(String newName) {
    return new DeviceInfo(newName, preset, properties);
  }

  public DeviceInfo withPreset(String newPreset) {
    return new DeviceInfo(name, newPreset, properties);
  }

  public DeviceInfo withProperties(PropertyMap newProperties) {
    return new DeviceInfo(name, preset, newProperties);
  }
}
