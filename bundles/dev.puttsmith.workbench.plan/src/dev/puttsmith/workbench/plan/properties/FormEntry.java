package dev.puttsmith.workbench.plan.properties;

import dev.puttsmith.dsl.FormRow;
import dev.puttsmith.dsl.NumberBounds;
import dev.puttsmith.dsl.PropertyText;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.widgets.UiTexts;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.IntFunction;

/** One line of the form of a hole, a piece, or something on them. */
record FormEntry(
    FormRow.Kind kind,
    String label,
    String unit,
    String advice,
    String value,
    List<String> options,
    boolean half,
    Reader reader)
    implements FormField {
  /** The options of an entry that is ticked or not. */
  static final List<String> NO_OR_YES = List.of("no", "yes");

  /** The hole or the piece with the entry changed to what the user has given. */
  @FunctionalInterface
  interface Reader {
    EditDraft read(String given) throws InvalidEditException;
  }

  static FormEntry text(String label, String advice, String value, Reader reader) {
    return new FormEntry(FormRow.Kind.TEXT, label, "", advice, value, List.of(), false, reader);
  }

  static FormEntry choice(
      String label,
      String advice,
      String value,
      List<String> options,
      IntFunction<EditDraft> change) {
    return new FormEntry(
        FormRow.Kind.CHOICE,
        label,
        "",
        advice,
        value,
        options,
        false,
        given -> change.apply(options.indexOf(given)));
  }

  static FormEntry tick(
      String label, String advice, boolean value, Function<Boolean, EditDraft> change) {
    return choice(label, advice, NO_OR_YES.get(value ? 1 : 0), NO_OR_YES, i -> change.apply(i == 1))
        .shownAs(FormRow.Kind.FLAG)
        .halved();
  }

  static FormEntry number(
      String label,
      String unit,
      String meaning,
      NumberBounds bounds,
      double value,
      DoubleFunction<EditDraft> change) {
    return new FormEntry(
        FormRow.Kind.NUMBER,
        label,
        unit,
        meaning + ", " + rangeOf(bounds, unit),
        GestureNumbers.text(value),
        List.of(),
        true,
        given -> change.apply(parse(given, label, bounds, unit)));
  }

  /** The two entries of a place that no map confines. */
  static List<FormEntry> place(
      String prefix, Point at, String unit, Function<Point, EditDraft> change) {
    NumberBounds anywhere = new NumberBounds(-TileMap.LONGEST_SIDE, TileMap.LONGEST_SIDE, false);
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

  static FormEntry of(Dial dial, String lengths, double value, DoubleFunction<EditDraft> change) {
    String unit =
        switch (dial.kind()) {
          case LENGTH -> lengths;
          case DEGREES -> "°";
          case SECONDS -> "s";
          case RATIO, COUNT, NUMBER -> "";
        };
    NumberBounds bounds =
        new NumberBounds(dial.least(), dial.greatest(), dial.kind() == Dial.Kind.COUNT);
    return number(
        UiTexts.capitalised(dial.keyword()), unit, dial.description(), bounds, value, change);
  }

  FormEntry halved() {
    return new FormEntry(kind, label, unit, advice, value, options, true, reader);
  }

  FormEntry shownAs(FormRow.Kind control) {
    return new FormEntry(control, label, unit, advice, value, options, half, reader);
  }

  /** The same, but a number may have a suffix, as in the text: 80 cm, or 50%. */
  FormEntry takingSuffixes(double tileMetres) {
    Dial.Kind measure =
        switch (unit) {
          case "tiles", "m" -> Dial.Kind.LENGTH;
          case "" -> Dial.Kind.RATIO;
          default -> Dial.Kind.NUMBER;
        };
    return kind != FormRow.Kind.NUMBER
        ? this
        : new FormEntry(
            kind,
            label,
            unit,
            advice,
            value,
            options,
            half,
            given ->
                reader.read(
                    PropertyText.numberOf(given, measure, unit.equals("m") ? 1 : tileMetres)
                        .map(GestureNumbers::text)
                        .orElse(given)));
  }

  /** The same, but it may be left empty. */
  FormEntry optional(boolean present, String whenEmpty, EditDraft without) {
    return new FormEntry(
        kind,
        label,
        unit,
        advice + "; " + whenEmpty,
        present ? value : "",
        options,
        half,
        given -> given.isBlank() ? without : reader.read(given));
  }

  private static double parse(String given, String label, NumberBounds bounds, String unit)
      throws InvalidEditException {
    Optional<Double> number =
        PropertyText.numberOf(given, Dial.Kind.NUMBER, 1).filter(bounds::contains);
    if (number.isPresent()) {
      return number.get();
    }
    String kind = bounds.whole() ? "a whole number" : "a number";
    throw new InvalidEditException(label + " must be " + kind + " " + rangeOf(bounds, unit));
  }

  private static String rangeOf(NumberBounds bounds, String unit) {
    String range =
        "from "
            + GestureNumbers.text(bounds.least())
            + " to "
            + GestureNumbers.text(bounds.greatest());
    return (range + " " + unit).strip();
  }
}
