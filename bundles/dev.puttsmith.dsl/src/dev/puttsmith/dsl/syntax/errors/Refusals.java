package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.model.Field;
import java.util.List;
import java.util.Optional;

/** Checks for reasons not to parse a file at all, since any further message would mislead. */
public final class Refusals {
  private Refusals() {}

  public static List<Fault> of(String text) {
    return tooLarge(text)
        .or(() -> newerFormat(text))
        .map(List::of)
        .orElseGet(() -> MergeConflict.in(text));
  }

  private static Optional<Fault> tooLarge(String text) {
    String excess;
    if (text.length() > Limits.FILE_BYTES) {
      excess = Limits.FILE_BYTES + " characters";
    } else if (text.length() > Limits.TOKENS
        && Lexeme.in(text).skip(Limits.TOKENS).findFirst().isPresent()) {
      excess = Limits.TOKENS + " words, signs and rows";
    } else if (bracesIn(text) > Limits.BLOCKS) {
      excess = Limits.BLOCKS + " blocks in braces";
    } else {
      return Optional.empty();
    }
    return Optional.of(
        new Fault(
            Code.TOO_LARGE,
            new Span(0, 1),
            "This file has more than " + excess + "; split it into several"));
  }

  private static int bracesIn(String text) {
    int count = 0;
    for (int i = text.indexOf('{'); i >= 0; i = text.indexOf('{', i + 1)) {
      count++;
    }
    return count;
  }

  /** Looks only before the first block, for the rest may be in a syntax that we do not know. */
  private static Optional<Fault> newerFormat(String text) {
    List<Lexeme> head =
        Lexeme.in(text).takeWhile(token -> token.type() != GolfLexer.LeftCurlyBracket).toList();
    for (int i = 1; i < head.size(); i++) {
      Lexeme number = head.get(i);
      if (head.get(i - 1).type() == GolfLexer.Format
          && number.type() == GolfLexer.RULE_NUMBER
          && Character.isDigit(number.text().charAt(0))
          && Double.parseDouble(number.text()) > Field.FORMAT.greatest()) {
        return Optional.of(newerFormat(number.span(), number.text()));
      }
    }
    return Optional.empty();
  }

  public static Fault newerFormat(Span span, String version) {
    return new Fault(
        Code.NEWER_FORMAT,
        span,
        "This file is in format %s, but this Puttsmith reads format %s; open it with a newer one"
            .formatted(version, Literals.number(Field.FORMAT.greatest())));
  }
}
