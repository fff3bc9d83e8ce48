package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.dsl.syntax.WrittenNumber;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.NumberUnit;
import dev.puttsmith.model.Quantity;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MCell;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MRectangle;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Changes numbers in place, in the unit in which they are written. */
final class NumberEdits {
  private static final int DIGITS_OF_A_DOUBLE = 17;
  private static final int HUNDREDTHS_A_FOOT = 1200;

  private NumberEdits() {}

  /** Sets a number that is no dial, if it is written. */
  static void set(
      TextRewrite rewrite, EObject owner, EAttribute number, double value, double metresPerUnit) {
    WrittenNumber.of(owner, number).stream()
        .limit(1)
        .forEach(written -> set(rewrite, written, NumberField.of(number), value, metresPerUnit));
  }

  static void set(
      TextRewrite rewrite,
      WrittenDial dial,
      NumberField field,
      double value,
      double metresPerUnit) {
    dial.number().ifPresent(written -> set(rewrite, written, field, value, metresPerUnit));
  }

  /** Makes the number read as exactly this value. It loses its unit only if it has to. */
  private static void set(
      TextRewrite rewrite,
      WrittenNumber written,
      NumberField field,
      double value,
      double metresPerUnit) {
    if (field.read(written.quantity(), metresPerUnit) == value) {
      return;
    }
    Suffix suffix = written.quantity().suffix();
    boolean inFeet = suffix == Suffix.FOOT || suffix == Suffix.INCH;
    if (field.unit() == NumberUnit.LENGTH
        && metresPerUnit == 1
        && (inFeet || suffix == Suffix.NONE)) {
      rewrite.replace(written.span(), length(value, inFeet ? MeasureSystem.FEET : rewrite.units()));
      return;
    }
    OptionalDouble number =
        shortest(
            field.unit().write(value, suffix, metresPerUnit),
            each -> field.unit().read(new Quantity(each, suffix), metresPerUnit),
            value);
    rewrite.replace(
        number.isPresent() ? written.digits() : written.span(),
        LiteralSyntax.number(number.orElse(value)));
  }

  static void set(TextRewrite rewrite, MPosition position, Point wanted, double metresPerUnit) {
    if (position != null) {
      set(rewrite, position, MGolfPackage.Literals.POSITION__COLUMN, wanted.x(), metresPerUnit);
      set(rewrite, position, MGolfPackage.Literals.POSITION__ROW, wanted.y(), metresPerUnit);
    }
  }

  private static void set(TextRewrite rewrite, MCell cell, Cell wanted) {
    if (cell != null) {
      set(rewrite, cell, MGolfPackage.Literals.CELL__COLUMN, wanted.column(), 1);
      set(rewrite, cell, MGolfPackage.Literals.CELL__ROW, wanted.row(), 1);
    }
  }

  /** Sets a dial of a gate or a shot, and leaves it out while it has its default of zero. */
  static void setOrAppend(
      TextRewrite rewrite, MElement owner, EAttribute dial, double value, double metresPerUnit) {
    NumberField field = NumberField.of(dial);
    WrittenDial.first(owner, field.keyword())
        .ifPresentOrElse(
            written -> set(rewrite, written, field, value, metresPerUnit),
            () -> rewrite.insert(NodeSpans.endOfHeading(owner), optional(field.keyword(), value)));
  }

  /** Makes the owner state just these dials. Those that it lacks are added at the offset. */
  static void setDials(
      TextRewrite rewrite, MElement owner, Dials wanted, double metresPerUnit, int offset) {
    rewrite.insert(offset, String.join("", setStated(rewrite, owner, wanted, metresPerUnit)));
  }

  /** For a clause that ends with its dials. */
  static void setDials(TextRewrite rewrite, MElement owner, Dials wanted, double metresPerUnit) {
    setDials(rewrite, owner, wanted, metresPerUnit, NodeSpans.span(owner).end());
  }

  /** Changes or removes the dials that the owner states, and gives the settings that it lacks. */
  static List<String> setStated(
      TextRewrite rewrite, MElement owner, Dials wanted, double metresPerUnit) {
    List<String> lacking = new ArrayList<>();
    for (NumberField field : NumberField.dialsOf(owner.eClass())) {
      Optional<WrittenDial> written = WrittenDial.first(owner, field.keyword());
      Double value = wanted.stated().get(field.keyword());
      if (value == null) {
        written.map(WrittenDial::clause).ifPresent(rewrite::remove);
      } else if (written.isPresent()) {
        set(rewrite, written.get(), field, value, metresPerUnit);
      } else {
        lacking.add(
            " "
                + field.keyword()
                + " "
                + length(
                    value,
                    field.unit() == NumberUnit.LENGTH ? rewrite.units() : MeasureSystem.METRES));
      }
    }
    return lacking;
  }

  /** Sets the corners of a rectangle of cells. The second is not written while they are one. */
  static void setCorners(TextRewrite rewrite, MRectangle cells, Cell from, Cell to) {
    set(rewrite, cells.getFrom(), from);
    set(rewrite, cells.getTo(), to);
    if (cells.getFrom() != null && cells.getTo() == null && !to.equals(from)) {
      rewrite.insert(NodeSpans.span(cells.getFrom()).end(), " to " + to);
    }
  }

  static String corners(Cell from, Cell to) {
    return from + (to.equals(from) ? "" : " to " + to);
  }

  static String position(Point place) {
    return position(place, MeasureSystem.METRES);
  }

  static String position(Point place, MeasureSystem units) {
    return "(" + length(place.x(), units) + ", " + length(place.y(), units) + ")";
  }

  /** In feet and inches if those are wanted, and say it exactly to the hundredth of an inch. */
  static String length(double metres, MeasureSystem units) {
    long hundredths = Math.round(100 * Math.abs(NumberUnit.LENGTH.write(metres, Suffix.INCH, 1)));
    double feet = hundredths / HUNDREDTHS_A_FOOT;
    double inches = hundredths % HUNDREDTHS_A_FOOT / 100.0;
    if (units != MeasureSystem.FEET
        || metres == 0
        || NumberUnit.LENGTH.read(Quantity.ofFeet(feet, inches), 1) != Math.abs(metres)) {
      return LiteralSyntax.number(metres);
    }
    String words =
        (feet == 0 ? "" : LiteralSyntax.number(feet) + " ft ")
            + (inches == 0 ? "" : LiteralSyntax.number(inches) + " in");
    return (metres < 0 ? "-" : "") + words.strip();
  }

  /** A setting with a space before it. */
  static String setting(String keyword, double value) {
    return " " + keyword + " " + LiteralSyntax.number(value);
  }

  /** Those of some dials that are stated, each with a space before it. */
  static String settings(List<Dial> dials, Dials values) {
    return settings(dials, values, MeasureSystem.METRES);
  }

  static String settings(List<Dial> dials, Dials values, MeasureSystem units) {
    return dials.stream()
        .filter(values::states)
        .map(
            dial ->
                " "
                    + dial.keyword()
                    + " "
                    + length(
                        values.get(dial),
                        dial.kind() == Dial.Kind.LENGTH ? units : MeasureSystem.METRES))
        .collect(Collectors.joining());
  }

  static String optional(String keyword, double value) {
    return value == 0 ? "" : setting(keyword, value);
  }

  /** The number near a guess, with the fewest digits, that reads as exactly the wanted value. */
  static OptionalDouble shortest(double guess, DoubleUnaryOperator read, double wanted) {
    return IntStream.rangeClosed(1, DIGITS_OF_A_DOUBLE)
        .mapToDouble(digits -> new BigDecimal(guess).round(new MathContext(digits)).doubleValue())
        .filter(number -> read.applyAsDouble(number) == wanted)
        .findFirst();
  }
}
