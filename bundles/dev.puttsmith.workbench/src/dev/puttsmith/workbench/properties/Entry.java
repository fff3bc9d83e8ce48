package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Bounds;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Numbers;
import dev.puttsmith.workbench.plan.editing.Refusal;
import dev.puttsmith.workbench.window.Words;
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
  /** The options of an entry that is ticked or not. */
  static final List<String> NO_OR_YES = List.of("no", "yes");

  /** How much of a line it needs. */
  enum Width {
    HALF,
    WHOLE
  }

  /** The hole or the piece with the entry changed to what the user has given. */
  @FunctionalInterface
  interface Reader {
    Draft read(String given) throws Refusal;
  }

  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

  static Entry text(String label, String advice, String value, Reader reader) {
    return new Entry(label, "", advice, value, List.of(), Width.WHOLE, reader);
  }

  static Entry choice(
      String label, String advice, String value, List<String> options, IntFunction<Draft> change) {
    return new Entry(
        label,
        "",
        advice,
        value,
        options,
        Width.WHOLE,
        given -> change.apply(options.indexOf(given)));
  }

  static Entry tick(String label, String advice, boolean value, Function<Boolean, Draft> change) {
    return choice(label, advice, NO_OR_YES.get(value ? 1 : 0), NO_OR_YES, i -> change.apply(i == 1))
        .halved();
  }

  static Entry number(
      String label,
      String unit,
      String meaning,
      Bounds bounds,
      double value,
      DoubleFunction<Draft> change) {
    return new Entry(
        label,
        unit,
        meaning + ", " + rangeOf(bounds, unit),
        Numbers.text(value),
        List.of(),
        Width.HALF,
        given -> change.apply(parse(given, label, bounds, unit)));
  }

  /** The two entries of a place that no map confines. */
  static List<Entry> place(String prefix, Point at, String unit, Function<Point, Draft> change) {
    Bounds anywhere = new Bounds(-TileMap.LONGEST_SIDE, TileMap.LONGEST_SIDE, false);
    return List.of(
        number(
            prefix + "X",
            unit,
            "To the right",
            anywhere,
            at.x(),
            x -> change.apply(new Point(x, at.y()))),
        number(
            prefix + "Y",
            unit,
            "Down the plan",
            anywhere,
            at.y(),
            y -> change.apply(new Point(at.x(), y))));
  }

  static Entry of(Dial dial, String lengths, double value, DoubleFunction<Draft> change) {
    String unit =
        switch (dial.kind()) {
          case LENGTH -> lengths;
          case DEGREES -> "°";
          case SECONDS -> "s";
          case RATIO, COUNT, NUMBER -> "";
        };
    Bounds bounds = new Bounds(dial.least(), dial.greatest(), dial.kind() == Dial.Kind.COUNT);
    return number(
        Words.capitalised(dial.keyword()), unit, dial.description(), bounds, value, change);
  }

  Entry halved() {
    return new Entry(label, unit, advice, value, options, Width.HALF, reader);
  }

  /** The same, but it may be left empty. */
  Entry optional(boolean present, String whenEmpty, Draft without) {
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
