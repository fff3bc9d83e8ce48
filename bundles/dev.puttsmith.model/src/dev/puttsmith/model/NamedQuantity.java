package dev.puttsmith.model;

/** A dial that is in no attribute: one with an unknown name, or the override of a preset's. */
public record NamedQuantity(String name, Quantity quantity) {
  /** Reads {@link #toString}. EMF reads XMI with it. */
  public static NamedQuantity valueOf(String text) {
    String[] words = text.split(" ", 2);
    return new NamedQuantity(words[0], Quantity.valueOf(words[1]));
  }

  @Override
  public String toString() {
    return name + " " + quantity;
  }
}
