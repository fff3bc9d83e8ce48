package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.Assistant.Style;
import dev.puttsmith.dsl.Line;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.Lines;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Finds the regions of a text that an editor can fold. */
final class Folds {
  private Folds() {}

  static List<Span> in(String text, List<Word> words) {
    List<Span> folds = new ArrayList<>();
    Deque<Integer> openings = new ArrayDeque<>();
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      int start = word.span().offset();
      if (word.isBracket("{")) {
        openings.push(start);
      } else if (word.isBracket("}") && !openings.isEmpty()) {
        int opening = openings.pop();
        folds.add(new Span(opening, word.span().end() - opening));
      } else if (isCommentAlone(text, word)) {
        while (i + 1 < words.size() && goesOn(text, words.get(i), words.get(i + 1))) {
          i++;
        }
        folds.add(new Span(start, words.get(i).span().end() - start));
      }
    }
    return folds.stream()
        .filter(fold -> Lines.end(text, fold.offset()) < fold.end())
        .sorted(Comparator.comparingInt(Span::offset))
        .toList();
  }

  private static boolean goesOn(String text, Word comment, Word next) {
    return isCommentAlone(text, next)
        && Line.at(text, comment.span().end()).next() == Lines.start(text, next.span().offset());
  }

  private static boolean isCommentAlone(String text, Word word) {
    return word.style() == Style.COMMENT && Lines.startsLine(text, word.span().offset());
  }
}
