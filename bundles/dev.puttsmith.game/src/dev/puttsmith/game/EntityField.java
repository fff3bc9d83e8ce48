package dev.puttsmith.game;

import java.util.List;
import java.util.Optional;

/**
 * A value that each entity of a kind has.
 *
 * @param options the words of a choice
 * @param least with the greatest, the range of a number
 * @param stated its default, if it states one
 */
public record EntityField(
    String name,
    PropertyValue.Type type,
    List<String> options,
    double least,
    double greatest,
    Optional<PropertyValue> stated) {
  /** One without a range or a default. */
  public EntityField(String name, PropertyValue.Type type) {
    this(
        name,
        type,
        List.of(),
        FieldDials.LEAST.standard(),
        FieldDials.GREATEST.standard(),
        Optional.empty());
  }

  /** Its value where none is given. A file, a point and a link have one only if it is stated. */
  public Optional<PropertyValue> standard() {
    Object blank =
        switch (type) {
          case NUMBER -> Math.max(least, Math.min(greatest, 0));
          case TEXT -> "";
          case FLAG -> false;
          case COLOUR -> "#ffffff";
          case CHOICE -> options.get(0);
          case FILE, POINT, LINK -> null;
        };
    return stated.or(() -> Optional.ofNullable(blank).map(value -> new PropertyValue(type, value)));
  }
}
