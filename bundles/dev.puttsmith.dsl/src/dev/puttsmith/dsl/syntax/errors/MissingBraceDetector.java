package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.KeywordTokens;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Finds a missing brace by the indentation. The parser notices one only much later. */
final class MissingBraceDetector {
  private MissingBraceDetector() {}

  static Optional<SourceFault> in(StatementTokens passage, GolfResource file) {
    List<Lexeme> tokens = passage.tokens();
    if (passage.openBraces(tokens.size()).isEmpty()) {
      return Optional.empty();
    }
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < tokens.size(); i++) {
      if (open.size() > 1 && endsBefore(passage, open.peek(), i, file.text())) {
        return Optional.of(fault(passage, open.peek(), i, file));
      }
      if (tokens.get(i).type() == GolfLexer.LeftCurlyBracket) {
        open.push(i);
      } else if (tokens.get(i).type() == GolfLexer.RightCurlyBracket) {
        open.poll();
      }
    }
    return Optional.of(fault(passage, open.peek(), tokens.size(), file));
  }

  /** Whether a token cannot be part of the inner block that a brace opened. */
  private static boolean endsBefore(StatementTokens passage, int brace, int index, String text) {
    Lexeme token = passage.tokens().get(index);
    int offset = token.span().offset();
    return switch (token.type()) {
      case GolfLexer.RightCurlyBracket ->
          LineIndex.startsLine(text, offset)
              && LineIndex.indent(text, offset).length()
                  < LineIndex.indent(text, passage.tokens().get(brace).span().offset()).length();
      default ->
          passage.tokens().get(0).type() == GolfLexer.Course
              ? KeywordTokens.startsAClauseOfACourse(token.type())
                  && LineIndex.startsLine(text, offset)
              : KeywordTokens.startsAClauseOfAMap(token.type());
    };
  }

  private static SourceFault fault(
      StatementTokens passage, int brace, int next, GolfResource file) {
    Lexeme keyword = passage.keywordOf(brace);
    Span opening = passage.tokens().get(brace).span();
    Span last = passage.tokens().get(next - 1).span();
    TextRewrite closing = new TextRewrite(file);
    if (next > brace + 1 && last.offset() < LineIndex.end(file.text(), opening.offset())) {
      closing.insert(last.end(), " }");
    } else {
      closing.addAfter(last, LineIndex.indent(file.text(), opening.offset()), "}");
    }
    String block = GrammarLookup.blockOf(keyword).isPresent() ? keyword.word() : "block";
    return new SourceFault(
            ProblemCode.MISSING_BRACE, opening, "This " + block + " has no closing '}'")
        .withFix("Add the closing brace", closing);
  }
}
