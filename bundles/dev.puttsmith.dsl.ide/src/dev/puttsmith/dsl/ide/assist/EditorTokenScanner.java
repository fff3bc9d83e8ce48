package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.ide.Highlight;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.ide.LineLexer;
import dev.puttsmith.dsl.ide.assist.EditorToken.Block;
import dev.puttsmith.dsl.syntax.GrammarKeywords;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Splits a text into {@link EditorToken}s and tells the block of each. */
final class EditorTokenScanner {

  private EditorTokenScanner() {}

  static List<EditorToken> tokensOf(String text) {
    List<EditorToken> words = new ArrayList<>();
    Deque<Block> open = new ArrayDeque<>(List.of(Block.FILE));
    String heading = "";
    for (Highlight token : new LineLexer().highlightsOf(text)) {
      String word = token.span().of(text);
      String keyword = token.style() == Style.KEYWORD ? word.toLowerCase(Locale.ROOT) : "";
      if (token.style() == Style.BRACKET && word.equals("{")) {
        boolean ofDevice =
            List.of("hole", "piece").contains(open.peek().keyword())
                && !List.of("map", "lane", "solution").contains(heading);
        open.push(new Block(ofDevice ? "place" : heading, token.span().offset()));
        heading = ofDevice || open.size() > 2 ? "" : heading;
      } else if (token.style() == Style.BRACKET && word.equals("}") && open.size() > 1) {
        open.pop();
      } else if (GrammarKeywords.get().startsBlock(keyword)) {
        heading = keyword;
      }
      words.add(new EditorToken(token.span(), word, token.style(), open.peek()));
    }
    return words;
  }

  static Optional<EditorToken> tokenAt(List<EditorToken> words, int offset) {
    return words.stream()
        .filter(word -> word.span().offset() <= offset && offset < word.span().end())
        .findFirst();
  }
}
