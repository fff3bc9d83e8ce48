package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.KeywordTokens;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.RecoveringParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The tokens from the start of one statement to the start of the next. */
record StatementTokens(List<Lexeme> tokens) {

  private static final Set<Integer> NEVER_BEFORE_A_NAME =
      Set.of(GolfLexer.RightCurlyBracket, GolfLexer.RULE_NUMBER, GolfLexer.RULE_STRING);

  private static final Set<Integer> BOUNDS_OF_A_HEADING =
      Set.of(
          GolfLexer.LeftCurlyBracket,
          GolfLexer.RightCurlyBracket,
          GolfLexer.Map,
          GolfLexer.Solution,
          GolfLexer.Standards,
          GolfLexer.Goals);

  static List<StatementTokens> in(String text) {
    StatementTokens file = new StatementTokens(Lexeme.in(text).toList());
    List<StatementTokens> passages = new ArrayList<>();
    int start = 0;
    for (int i = 1; i < file.tokens.size(); i++) {
      StatementTokens before = new StatementTokens(file.tokens.subList(start, i));
      if (file.startsStatement(i) && !before.takesIn(file.tokens.get(i), text)) {
        passages.add(before);
        start = i;
      }
    }
    if (start < file.tokens.size()) {
      passages.add(new StatementTokens(file.tokens.subList(start, file.tokens.size())));
    }
    return passages;
  }

  /** After a brace, a number or a text, a keyword is no name, however garbled what follows it. */
  private boolean startsStatement(int index) {
    return RecoveringParser.startsStatement(typeAt(index), typeAt(index + 1), typeAt(index + 2))
        || KeywordTokens.startsOnlyADeclaration(typeAt(index))
            && NEVER_BEFORE_A_NAME.contains(typeAt(index - 1));
  }

  /** Whether the keyword after these tokens is their name, or is indented into their open block. */
  private boolean takesIn(Lexeme keyword, String text) {
    if (tokens.size() == 1) {
      return GrammarLookup.blockOf(tokens.get(0)).isPresent();
    }
    int offset = keyword.span().offset();
    return LineIndex.indent(text, offset).length() > LineIndex.indent(text, start()).length()
        && !openBraces(tokens.size()).isEmpty();
  }

  /** The keyword of a statement that is written inside this one, no later than the given index. */
  Optional<Lexeme> nestedUpTo(int index) {
    return IntStream.rangeClosed(2, index)
        .filter(i -> RecoveringParser.startsStatement(typeAt(i), typeAt(i + 1), typeAt(i + 2)))
        .mapToObj(tokens::get)
        .findFirst();
  }

  private int typeAt(int index) {
    return index < tokens.size() ? tokens.get(index).type() : GolfLexer.EOF;
  }

  int start() {
    return tokens.get(0).span().offset();
  }

  /** The index of the first token that ends after this offset; the size if there is none. */
  int indexAt(int offset) {
    int index = 0;
    while (index < tokens.size() && tokens.get(index).span().end() <= offset) {
      index++;
    }
    return index;
  }

  /** The indices of the braces that are open before the token at this index, innermost first. */
  Deque<Integer> openBraces(int index) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < index; i++) {
      if (tokens.get(i).type() == GolfLexer.LeftCurlyBracket) {
        open.push(i);
      } else if (tokens.get(i).type() == GolfLexer.RightCurlyBracket) {
        open.poll();
      }
    }
    return open;
  }

  /** The keyword of the block that the brace at this index opens. */
  Lexeme keywordOf(int brace) {
    if (brace == 0 || openBraces(brace).isEmpty()) {
      return tokens.get(0);
    }
    // Only a lane and a site have anything between their keyword and their brace.
    for (int i = brace - 1; i > 0 && !BOUNDS_OF_A_HEADING.contains(typeAt(i)); i--) {
      if (typeAt(i) == GolfLexer.Lane || typeAt(i) == GolfLexer.Site) {
        return tokens.get(i);
      }
    }
    return tokens.get(brace - 1);
  }
}
