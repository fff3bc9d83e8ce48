package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.KeywordTokens;
import dev.puttsmith.dsl.syntax.ParseError;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * Reports the first mistake of each declaration; the parser's later errors in it only follow from
 * that one.
 */
public final class SyntaxErrorReporter {
  private SyntaxErrorReporter() {}

  public static List<SourceFault> in(GolfResource file) {
    if (!file.getParseResult().hasSyntaxErrors()) {
      return List.of();
    }
    Deque<ParseError> stumbles = new ArrayDeque<>(ParseError.in(file));
    List<StatementTokens> passages = StatementTokens.in(file.text());
    List<SourceFault> faults = new ArrayList<>();
    boolean afterOpenBlock = false;
    for (int i = 0; i < passages.size(); i++) {
      StatementTokens passage = passages.get(i);
      // Stumbling over the first word of a declaration is the fault of the one before.
      int end = i + 1 < passages.size() ? passages.get(i + 1).start() : Integer.MAX_VALUE;
      Optional<ParseError> first =
          Optional.ofNullable(stumbles.peek()).filter(s -> s.offset() <= end);
      while (!stumbles.isEmpty() && stumbles.peek().offset() <= end) {
        stumbles.poll();
      }
      Optional<SourceFault> unclosed = MissingBraceDetector.in(passage, file);
      boolean takenForAClause =
          afterOpenBlock
              && KeywordTokens.startsAClauseOrADeclaration(passage.tokens().get(0).type());
      if (first.isPresent() && !takenForAClause) {
        ParseError parseError = first.get();
        TokenTypo typo =
            new TokenTypo(
                file,
                passage.tokens(),
                passage.indexAt(parseError.offset()),
                parseError.complaint());
        faults.add(
            typo.fault()
                .or(() -> unclosed)
                .orElseGet(new ParseErrorExplainer(file, passage, parseError)::fault));
      } else {
        unclosed.ifPresent(faults::add);
      }
      afterOpenBlock = unclosed.isPresent();
    }
    return faults;
  }
}
