package dev.puttsmith.dsl;

import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.FieldDials;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.model.NumberUnit;
import dev.puttsmith.model.Quantity;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How the values of properties and fields are written in a file, and typed into a form. */
public final class PropertyText {
  private static final Pattern POINT = Pattern.compile("\\(?([^,]+),([^,)]+)\\)?");

  private PropertyText() {}

  /** As a file has it. */
  public static String of(PropertyValue value) {
    return switch (value.type()) {
      case TEXT, COLOUR, FILE -> LiteralSyntax.quoted((String) value.value());
      default -> typed(value);
    };
  }

  /** As a form has it, without quotes. */
  public static String typed(PropertyValue value) {
    if (value.value() instanceof Point point) {
      return "(" + LiteralSyntax.number(point.x()) + ", " + LiteralSyntax.number(point.y()) + ")";
    } else if (value.value() instanceof Boolean flag) {
      return flag ? "yes" : "no";
    }
    return value.value() instanceof Double number
        ? LiteralSyntax.number(number)
        : (String) value.value();
  }

  /** The key of a property, which needs quotes unless it is a word. */
  public static String keyOf(String key) {
    return StarterText.isName(key) ? key : LiteralSyntax.quoted(key);
  }

  /**
   * What was typed for a property: a number, a flag or a point if it reads as one and has no
   * quotes.
   */
  public static PropertyValue parse(String typed) {
    return Stream.of(PropertyValue.Type.NUMBER, PropertyValue.Type.FLAG, PropertyValue.Type.POINT)
        .filter(type -> type != PropertyValue.Type.POINT || typed.startsWith("("))
        .flatMap(type -> parse(typed, new EntityField("", type)).stream())
        .findFirst()
        .orElse(
            PropertyValue.of(
                typed.matches("\".*\"") ? typed.substring(1, typed.length() - 1) : typed));
  }

  /** The reverse of that. */
  public static String typedFreely(PropertyValue value) {
    return parse(typed(value)).equals(value) ? typed(value) : '"' + typed(value) + '"';
  }

  /** What was typed for a field; empty if it does not fit. */
  public static Optional<PropertyValue> parse(String typed, EntityField field) {
    String word = typed.strip();
    Optional<?> plain =
        switch (field.type()) {
          case NUMBER ->
              numberOf(word)
                  .filter(number -> number >= field.least() && number <= field.greatest());
          case TEXT -> Optional.of(typed);
          case FILE -> Optional.of(word.replace('\\', '/'));
          case FLAG -> Optional.of(word).filter(List.of("yes", "no")::contains).map("yes"::equals);
          case COLOUR ->
              ThemeTranslator.colour(word.startsWith("#") ? word : "#" + word).stream()
                  .mapToObj("#%06x"::formatted)
                  .findAny();
          case POINT ->
              Optional.of(POINT.matcher(word))
                  .filter(Matcher::matches)
                  .flatMap(
                      pair ->
                          numberOf(pair.group(1))
                              .flatMap(x -> numberOf(pair.group(2)).map(y -> new Point(x, y))));
          case LINK -> Optional.of(word).filter(StarterText::isName);
          case CHOICE -> Optional.of(word).filter(field.options()::contains);
        };
    return plain.map(value -> new PropertyValue(field.type(), value));
  }

  /** What a field takes, such as "a number from 1 to 9". */
  public static String expected(EntityField field) {
    return switch (field.type()) {
      case NUMBER ->
          "a number"
              + (field.least() == FieldDials.LEAST.standard()
                  ? ""
                  : " from " + LiteralSyntax.number(field.least()))
              + (field.greatest() == FieldDials.GREATEST.standard()
                  ? ""
                  : (field.least() == FieldDials.LEAST.standard() ? " up" : "")
                      + " to "
                      + LiteralSyntax.number(field.greatest()));
      case TEXT -> "a text in quotes";
      case FILE -> "the path of a file, in quotes";
      case FLAG -> "yes or no";
      case COLOUR -> "a colour, such as \"#4fc45f\"";
      case POINT -> "a point, such as (2, 3)";
      case LINK -> "the name of an entity or a device";
      case CHOICE -> MessagePhrases.list(field.options(), "or");
    };
  }

  /** What was typed as a number, which may have a suffix that fits its kind. */
  public static Optional<Double> numberOf(String typed, Dial.Kind kind, double metresPerUnit) {
    NumberUnit unit = NumberUnit.valueOf(kind.name());
    return Quantity.parse(typed)
        .filter(quantity -> unit.takes(quantity.suffix()))
        .map(quantity -> unit.read(quantity, metresPerUnit));
  }

  private static Optional<Double> numberOf(String typed) {
    return numberOf(typed, Dial.Kind.RATIO, 1);
  }
}
