package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BooleanSupplier;

/** How lines are indented as they are typed, pasted and shifted. */
final class Indentation {
  static final String STEP = "  ";

  /** What to put in the text, and where in it the caret then stands. */
  record Typed(Replacement replacement, int caret) {
    Typed(Span span, String text) {
      this(new Replacement(span, text), text.length());
    }
  }

  private Indentation() {}

  /** A new line keeps the indentation, and opens a block after a brace, closing it if need be. */
  static Typed newLine(String text, Span span, String lineEnd, BooleanSupplier unclosed) {
    String before = before(text, span);
    if (before.isBlank()) {
      return new Typed(span, lineEnd + before);
    }
    String next = lineEnd + TextLine.at(text, span.offset()).indent();
    int end = TextLine.at(text, span.end()).end();
    String after = text.substring(span.end(), end).stripLeading();
    Span withBlanks = Span.between(span.offset(), end - after.length());
    if (!before.stripTrailing().endsWith("{")) {
      return new Typed(withBlanks, next);
    }
    String closing =
        after.startsWith("}") ? next : after.isEmpty() && unclosed.getAsBoolean() ? next + "}" : "";
    return new Typed(new Replacement(withBlanks, next + STEP + closing), (next + STEP).length());
  }

  /** A closing brace that begins its line goes under the line of its partner. */
  static Typed closingBrace(String text, Span span, OptionalInt partner) {
    String before = before(text, span);
    if (partner.isEmpty() || !before.isBlank()) {
      return new Typed(span, "}");
    }
    return new Typed(
        Span.between(span.offset() - before.length(), span.end()),
        TextLine.at(text, partner.getAsInt()).indent() + "}");
  }

  /** Bare rows, as the plan copies them, line up under the first. */
  static Typed paste(String text, Span span, String pasted, String lineEnd) {
    String before = before(text, span);
    List<String> lines = List.of(pasted.split("\r\n|\r|\n", -1));
    boolean rows = before.isBlank() && lines.stream().allMatch(line -> line.matches("[^\\s{}]*"));
    return new Typed(span, String.join(rows ? lineEnd + before : lineEnd, lines));
  }

  /** Moves the selected lines one step to the right, or to the left. */
  static List<Replacement> shift(String text, Span selection, boolean right) {
    List<Replacement> replacements = new ArrayList<>();
    for (TextLine line : TextLine.touchedBy(text, selection)) {
      if (right && line.end() > line.start()) {
        replacements.add(new Replacement(new Span(line.start(), 0), STEP));
      } else if (!right && !line.indent().isEmpty()) {
        replacements.add(
            new Replacement(
                new Span(line.start(), line.indent().startsWith(STEP) ? STEP.length() : 1), ""));
      }
    }
    return replacements;
  }

  private static String before(String text, Span span) {
    return text.substring(TextLine.at(text, span.offset()).start(), span.offset());
  }
}
