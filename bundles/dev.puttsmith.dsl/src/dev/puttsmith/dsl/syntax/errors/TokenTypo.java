package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A typo within one token or number, which may well have swallowed a brace.
 *
 * @param index that of the token at which the parser failed
 */
record TokenTypo(GolfResource file, List<Lexeme> tokens, int index, Optional<String> complaint) {
  Optional<SourceFault> fault() {
    if (index == tokens.size()) {
      return Optional.empty();
    }
    Lexeme found = tokens.get(index);
    if (found.text().startsWith("/*")) {
      Span opening = new Span(found.span().offset(), 2);
      return Optional.of(
          new SourceFault(ProblemCode.SYNTAX, opening, "This comment has no closing */"));
    }
    if (found.type() == GolfLexer.RULE_STRING && !LiteralSyntax.isClosed(found.text())) {
      return Optional.of(unclosedText(found));
    }
    if (complaint.isPresent()) {
      return Optional.of(new SourceFault(ProblemCode.SYNTAX, found.span(), complaint.get()));
    }
    return decimalComma();
  }

  private SourceFault unclosedText(Lexeme text) {
    int end = text.span().offset() + text.text().replaceFirst("[\\h{}]{1,8}$", "").length();
    return new SourceFault(
            ProblemCode.SYNTAX, text.span(), "This text has no closing quote on its line")
        .withFix("Add the closing quote", new TextRewrite(file).insert(end, "\""));
  }

  /** In "(1,5, 2)" the parser stumbles only over the second comma. */
  private Optional<SourceFault> decimalComma() {
    if (tokens.get(index).type() != GolfLexer.Comma) {
      return Optional.empty();
    }
    return IntStream.of(index, index - 2)
        .filter(this::isDecimalComma)
        .mapToObj(
            comma -> {
              Span number =
                  Span.between(
                      tokens.get(comma - 1).span().offset(), tokens.get(comma + 1).span().end());
              String pointed = number.of(file.text()).replace(',', '.');
              return new SourceFault(
                      ProblemCode.DECIMAL_COMMA,
                      number,
                      "Write decimals with a point, as in " + pointed)
                  .withRespelling(pointed);
            })
        .findFirst();
  }

  private boolean isDecimalComma(int comma) {
    return comma > 0
        && comma + 1 < tokens.size()
        && tokens.get(comma).type() == GolfLexer.Comma
        && tokens.get(comma - 1).type() == GolfLexer.RULE_NUMBER
        && tokens.get(comma + 1).type() == GolfLexer.RULE_NUMBER
        && tokens.get(comma - 1).span().end() + 1 == tokens.get(comma + 1).span().offset();
  }
}
