package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.dsl.ide.EditorAssistant.Style;
import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;

/** Finds the regions of a text that an editor can fold. */
final class FoldFinder {
  private FoldFinder() {}

  static List<Span> in(String text, List<EditorToken> words) {
    List<Span> folds = new ArrayList<>();
    Deque<Integer> openings = new ArrayDeque<>();
    for (int i = 0; i < words.size(); i++) {
      EditorToken word = words.get(i);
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
        .filter(fold -> LineIndex.end(text, fold.offset()) < fold.end())
        .sorted(Comparator.comparingInt(Span::offset))
        .toList();
  }

  private static boolean goesOn(String text, EditorToken comment, EditorToken next) {
    return isCommentAlone(text, next)
        && TextLine.at(text, comment.span().end()).next()
            == LineIndex.start(text, next.span().offset());
  }

  private static boolean isCommentAlone(String text, EditorToken word) {
    return word.style() == Style.COMMENT && LineIndex.startsLine(text, word.span().offset());
  }
}
