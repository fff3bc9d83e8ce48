package dev.puttsmith.game;

import dev.puttsmith.physics.Point;

/**
 * The value of a property, or of an entity's field.
 *
 * @param value a Double, a Boolean, a Point in tiles, or else a String
 */
public record PropertyValue(Type type, Object value) {
  /** What a field holds. A property is a number, a text, a flag or a point. */
  public enum Type {
    NUMBER,
    TEXT,
    FLAG,
    /** As "#rrggbb". */
    COLOUR,
    /** A path from the project's folder. */
    FILE,
    POINT,
    /** The name of a device of the same hole. */
    LINK,
    /** One of a list of words. */
    CHOICE
  }

  /** Of the type that a property with this value has. */
  public static PropertyValue of(Object value) {
    if (value instanceof Number number) {
      return new PropertyValue(Type.NUMBER, number.doubleValue());
    }
    return new PropertyValue(
        value instanceof Boolean ? Type.FLAG : value instanceof Point ? Type.POINT : Type.TEXT,
        value);
  }
}
