package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.RecoveringParser;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** The tokens from the start of one declaration to the start of the next. */
record Passage(List<Lexeme> tokens) {
  static List<Passage> in(String text) {
    List<Lexeme> tokens = Lexeme.in(text).toList();
    List<Passage> passages = new ArrayList<>();
    int start = 0;
    for (int i = 1; i < tokens.size(); i++) {
      if (i > start + 1 && startsDeclaration(tokens, i)) {
        passages.add(new Passage(tokens.subList(start, i)));
        start = i;
      }
    }
    if (start < tokens.size()) {
      passages.add(new Passage(tokens.subList(start, tokens.size())));
    }
    return passages;
  }

  /** After a brace, a number or a text, a keyword is no name, however garbled what follows it. */
  private static boolean startsDeclaration(List<Lexeme> tokens, int index) {
    int third = index + 2 < tokens.size() ? tokens.get(index + 2).type() : GolfLexer.EOF;
    int type = tokens.get(index).type();
    return RecoveringParser.startsDeclaration(type, third)
        || List.of(GolfLexer.Hole, GolfLexer.Course, GolfLexer.Player).contains(type)
            && List.of(GolfLexer.RightCurlyBracket, GolfLexer.RULE_NUMBER, GolfLexer.RULE_STRING)
                .contains(tokens.get(index - 1).type());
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
    return tokens.get(brace == 0 || openBraces(brace).isEmpty() ? 0 : brace - 1);
  }
}
