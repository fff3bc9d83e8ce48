package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.FormatDials;
import java.util.List;
import java.util.Optional;

/** Checks for reasons not to parse a file at all, since any further message would mislead. */
public final class PreParseChecks {
  private PreParseChecks() {}

  public static List<SourceFault> of(String text) {
    return tooLarge(text)
        .or(() -> newerFormat(text))
        .map(List::of)
        .orElseGet(() -> MergeConflictDetector.in(text));
  }

  private static Optional<SourceFault> tooLarge(String text) {
    String excess;
    if (text.length() > SizeLimits.FILE_BYTES) {
      excess = SizeLimits.FILE_BYTES + " characters";
    } else if (text.length() > SizeLimits.TOKENS
        && Lexeme.in(text).skip(SizeLimits.TOKENS).findFirst().isPresent()) {
      excess = SizeLimits.TOKENS + " words, signs and rows";
    } else if (bracesIn(text) > SizeLimits.BLOCKS) {
      excess = SizeLimits.BLOCKS + " blocks in braces";
    } else {
      return Optional.empty();
    }
    return Optional.of(
        new SourceFault(
            ProblemCode.TOO_LARGE,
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
  private static Optional<SourceFault> newerFormat(String text) {
    List<Lexeme> head =
        Lexeme.in(text).takeWhile(token -> token.type() != GolfLexer.LeftCurlyBracket).toList();
    for (int i = 1; i < head.size(); i++) {
      Lexeme number = head.get(i);
      if (head.get(i - 1).type() == GolfLexer.Format
          && number.type() == GolfLexer.RULE_NUMBER
          && Character.isDigit(number.text().charAt(0))
          && Double.parseDouble(number.text()) > FormatDials.VERSION.greatest()) {
        return Optional.of(newerFormat(number.span(), number.text()));
      }
    }
    return Optional.empty();
  }

  public static SourceFault newerFormat(Span span, String version) {
    return new SourceFault(
        ProblemCode.NEWER_FORMAT,
        span,
        "This file is in format %s, but this Puttsmith reads format %s; open it with a newer one"
            .formatted(version, LiteralSyntax.number(FormatDials.VERSION.greatest())));
  }
}
