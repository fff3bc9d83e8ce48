package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import dev.puttsmith.dsl.compile.AttachmentKind;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.ide.assist.EditorToken.Block;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The context of a caret. It is taken from the tokens, since a text that is being typed is seldom
 * complete enough for the model.
 *
 * @param start where the word that is being typed begins
 * @param block the keyword of the block around it; empty outside any
 * @param others the other words of that block, without those of the blocks within it
 */
record CaretContext(
    String text,
    int start,
    int caret,
    String block,
    List<EditorToken> others,
    Optional<EditorToken> inside) {
  static CaretContext of(String text, int caret, List<EditorToken> words) {
    int start = caret;
    while (start > 0
        && (Character.isUnicodeIdentifierPart(text.charAt(start - 1))
            || text.charAt(start - 1) == '-')) {
      start--;
    }
    int typedFrom = start;
    Block block =
        words.stream()
            .filter(word -> word.span().offset() < typedFrom)
            .reduce((earlier, later) -> later)
            .map(EditorToken::block)
            .orElse(Block.FILE);
    List<EditorToken> others =
        words.stream()
            .filter(
                word ->
                    word.block().equals(block)
                        && word.style() != Style.COMMENT
                        && !word.span().touches(caret))
            .toList();
    return new CaretContext(
        text,
        start,
        caret,
        block.keyword(),
        others,
        words.stream().filter(word -> holds(word, caret)).findFirst());
  }

  Span typed() {
    return new Span(start, caret - start);
  }

  boolean isIn(Style style) {
    return inside.filter(word -> word.style() == style).isPresent();
  }

  /** Whether what is typed so far is how this word begins, in any case. */
  boolean begins(String word) {
    return word.regionMatches(true, 0, text, start, caret - start);
  }

  boolean follows(String keyword) {
    return previous().filter(word -> word.isKeyword(keyword)).isPresent();
  }

  boolean followsNumber() {
    return !startsLine() && previous().filter(word -> word.text().matches(".?[\\d.]+")).isPresent();
  }

  Optional<EditorToken> previous() {
    int from = inside.map(word -> word.span().offset()).orElse(start);
    return others.stream()
        .filter(word -> word.span().end() <= from)
        .reduce((earlier, later) -> later);
  }

  boolean has(String keyword) {
    return others.stream().anyMatch(word -> word.isKeyword(keyword));
  }

  /** The nearest of some keywords before the caret, in its block. */
  Optional<EditorToken> lastOf(List<String> keywords) {
    return others.stream()
        .filter(word -> word.span().offset() < start && keywords.stream().anyMatch(word::isKeyword))
        .reduce((earlier, later) -> later);
  }

  Optional<String> nameAfter(String keyword) {
    return namesAfter(keyword).findFirst();
  }

  Stream<String> namesAfter(String keyword) {
    return others.stream()
        .filter(word -> word.isKeyword(keyword))
        .flatMap(word -> nameAfter(word).stream());
  }

  Optional<String> nameAfter(EditorToken keyword) {
    return others.stream()
        .skip(others.indexOf(keyword) + 1L)
        .findFirst()
        .filter(word -> word.style() == Style.NAME)
        .map(EditorToken::text);
  }

  /** The kind of file whose path belongs here, unless it is a {@code use}. */
  Optional<AttachmentKind> medium() {
    if (block.equals("theme")
        && previous().filter(word -> word.style() == Style.NAME).isPresent()
        && lastOf(List.of("sound", "colour", "decoration", "allow"))
            .filter(word -> word.isKeyword("sound") && onLine().contains(word))
            .isPresent()) {
      return Optional.of(AttachmentKind.SOUND);
    }
    return Stream.of(AttachmentKind.PICTURE, AttachmentKind.MODEL)
        .filter(medium -> follows(medium.keyword()))
        .findFirst();
  }

  boolean startsLine() {
    return LineIndex.startsLine(text, start);
  }

  /** Whether nothing but a comment or a closing brace is left on the line. */
  boolean endsLine() {
    return text.substring(caret, LineIndex.end(text, caret)).matches("\\s*(//.*|}.*)?");
  }

  List<EditorToken> onLine() {
    Span line = TextLine.at(text, start).span();
    return others.stream().filter(word -> line.touches(word.span().offset())).toList();
  }

  /** This line up to the word, after the least text that opens a block like its own. */
  String lineInItsBlock() {
    String heading =
        switch (block) {
          case "" -> "";
          case "solution", "lane", "goals" -> "hole Any { " + block + " {";
          case "place" -> "hole Any { place Any at (0, 0) {";
          case "site", "standards" -> "course Any { " + block + " {";
          default -> block + " Any {";
        };
    return heading + "\n" + text.substring(LineIndex.start(text, start), start);
  }

  /** The file's line end, and this line's indentation. */
  String newLine() {
    return LineIndex.endingOf(text) + LineIndex.indent(text, start);
  }

  /** A caret at the end of a comment or a string is still in it unless that has been closed. */
  private static boolean holds(EditorToken word, int caret) {
    boolean open =
        switch (word.style()) {
          case COMMENT -> word.text().startsWith("//");
          case STRING -> !LiteralSyntax.isClosed(word.text());
          default -> true;
        };
    return caret > word.span().offset()
        && caret < word.span().end() + (open ? 1 : 0)
        && word.style() != Style.BRACKET;
  }
}
