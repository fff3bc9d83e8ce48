package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.editing.Numbers;
import dev.puttsmith.workbench.plan.editing.Refusal;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/**
 * One line of a form.
 *
 * @param advice what it means and which values it takes
 * @param options all that it can be; none when it is typed
 */
record Entry(
    String label,
    String unit,
    String advice,
    String value,
    List<String> options,
    Width width,
    Reader reader) {
  /** How much of a line it needs. */
  enum Width {
    HALF,
    WHOLE
  }

  /** The hole with the entry changed to what the user has given. */
  @FunctionalInterface
  interface Reader {
    Hole read(String given) throws Refusal;
  }

  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

  static Entry text(String label, String advice, String value, Function<String, Hole> change) {
    return new Entry(label, "", advice, value, List.of(), Width.WHOLE, change::apply);
  }

  static Entry choice(
      String label, String advice, String value, List<String> options, IntFunction<Hole> change) {
    return new Entry(
        label,
        "",
        advice,
        value,
        options,
        Width.WHOLE,
        given -> change.apply(options.indexOf(given)));
  }

  static Entry number(
      String label,
      String unit,
      String meaning,
      Bounds bounds,
      double value,
      DoubleFunction<Hole> change) {
    return new Entry(
        label,
        unit,
        meaning + ", " + rangeOf(bounds, unit),
        Numbers.text(value),
        List.of(),
        Width.HALF,
        given -> change.apply(parse(given, label, bounds, unit)));
  }

  /** The same, but it may be left empty. */
  Entry optional(boolean present, String whenEmpty, Hole without) {
    return new Entry(
        label,
        unit,
        advice + "; " + whenEmpty,
        present ? value : "",
        options,
        width,
        given -> given.isBlank() ? without : reader.read(given));
  }

  private static double parse(String given, String label, Bounds bounds, String unit)
      throws Refusal {
    String digits = given.strip();
    if (NUMBER.matcher(digits).matches()) {
      double number = Double.parseDouble(digits);
      if (bounds.allow(number)) {
        return number + 0.0;
      }
    }
    String kind = bounds.whole() ? "a whole number" : "a number";
    throw new Refusal(label + " must be " + kind + " " + rangeOf(bounds, unit));
  }

  private static String rangeOf(Bounds bounds, String unit) {
    String range =
        "from " + Numbers.text(bounds.least()) + " to " + Numbers.text(bounds.greatest());
    return (range + " " + unit).strip();
  }
}
