package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.NumberKind;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MQuantity;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.Suffix;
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

/** Changes numbers in place, in the unit in which they are written. */
public final class NumberEdits {
  private static final int DIGITS_OF_A_DOUBLE = 17;

  private NumberEdits() {}

  /** Makes the quantity read as exactly this value. It loses its unit only if it has to. */
  public static TextRewrite set(
      TextRewrite rewrite,
      MQuantity quantity,
      NumberField field,
      double value,
      double metresPerUnit) {
    if (quantity == null || field.read(quantity, metresPerUnit) == value) {
      return rewrite;
    }
    NumberKind measure = field.measure();
    Suffix suffix = quantity.getSuffix();
    OptionalDouble number =
        shortest(
            measure.write(value, suffix, metresPerUnit),
            written -> measure.read(written, suffix, metresPerUnit),
            value);
    return number.isPresent()
        ? rewrite.replace(
            NodeSpans.span(quantity, MGolfPackage.Literals.QUANTITY__NUMBER),
            LiteralSyntax.number(number.getAsDouble()))
        : rewrite.replace(NodeSpans.span(quantity), LiteralSyntax.number(value));
  }

  static void set(TextRewrite rewrite, MPosition position, Point wanted, double metresPerUnit) {
    if (position != null) {
      set(rewrite, position.getColumn(), NumberField.COORDINATE, wanted.x(), metresPerUnit);
      set(rewrite, position.getRow(), NumberField.COORDINATE, wanted.y(), metresPerUnit);
    }
  }

  /** Sets a field of a device or a shot, and leaves it out while it has its default of zero. */
  static void setOrAppend(
      TextRewrite rewrite, MElement owner, NumberField field, double value, double metresPerUnit) {
    Optional<MSetting> setting = field.in(owner);
    if (setting.isPresent()) {
      set(rewrite, setting.get().getValue(), field, value, metresPerUnit);
    } else {
      rewrite.insert(NodeSpans.span(owner).end(), optional(field, value));
    }
  }

  /** Makes the owner state just these dials. Those that it lacks are added at the offset. */
  static void setDials(
      TextRewrite rewrite, MElement owner, Dials wanted, double metresPerUnit, int offset) {
    rewrite.insert(offset, settings(setStated(rewrite, owner, wanted, metresPerUnit), wanted));
  }

  /** For a clause that ends with its dials. */
  static void setDials(TextRewrite rewrite, MElement owner, Dials wanted, double metresPerUnit) {
    setDials(rewrite, owner, wanted, metresPerUnit, NodeSpans.span(owner).end());
  }

  /** Changes or removes the dials that the owner states, and gives those that it lacks. */
  static List<Dial> setStated(
      TextRewrite rewrite, MElement owner, Dials wanted, double metresPerUnit) {
    List<Dial> lacking = new ArrayList<>();
    for (Dial dial : DialReader.dialsOf(owner).orElseThrow()) {
      NumberField field = NumberField.of(dial);
      Optional<MSetting> setting = field.in(owner);
      if (!wanted.states(dial)) {
        setting.ifPresent(rewrite::remove);
      } else if (setting.isPresent()) {
        set(rewrite, setting.get().getValue(), field, wanted.get(dial), metresPerUnit);
      } else {
        lacking.add(dial);
      }
    }
    return lacking;
  }

  /** Sets the corners of a rectangle of cells. The second is not written while they are one. */
  static void setCorners(
      TextRewrite rewrite, MPosition first, MPosition second, Cell from, Cell to) {
    set(rewrite, first, new Point(from.column(), from.row()), 1);
    set(rewrite, second, new Point(to.column(), to.row()), 1);
    if (first != null && second == null && !to.equals(from)) {
      rewrite.insert(NodeSpans.span(first).end(), " to " + to);
    }
  }

  static String corners(Cell from, Cell to) {
    return from + (to.equals(from) ? "" : " to " + to);
  }

  static String position(Point place) {
    return "(" + LiteralSyntax.number(place.x()) + ", " + LiteralSyntax.number(place.y()) + ")";
  }

  /** A setting with a space before it. */
  static String setting(NumberField field, double value) {
    return " " + field.keyword() + " " + LiteralSyntax.number(value);
  }

  /** Those of some dials that are stated, each with a space before it. */
  static String settings(List<Dial> dials, Dials values) {
    return dials.stream()
        .filter(values::states)
        .map(dial -> setting(NumberField.of(dial), values.get(dial)))
        .collect(Collectors.joining());
  }

  static String optional(NumberField field, double value) {
    return value == 0 ? "" : setting(field, value);
  }

  /** The number near a guess, with the fewest digits, that reads as exactly the wanted value. */
  static OptionalDouble shortest(double guess, DoubleUnaryOperator read, double wanted) {
    return IntStream.rangeClosed(1, DIGITS_OF_A_DOUBLE)
        .mapToDouble(digits -> new BigDecimal(guess).round(new MathContext(digits)).doubleValue())
        .filter(number -> read.applyAsDouble(number) == wanted)
        .findFirst();
  }
}
