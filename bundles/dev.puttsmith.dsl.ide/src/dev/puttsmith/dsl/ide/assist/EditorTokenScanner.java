package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.ide.assist.EditorToken.Block;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.KeywordTokens;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.MapRowLexerMode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/** Splits a text into {@link EditorToken}s with the parser's own lexer. */
final class EditorTokenScanner {

  private static final Pattern NUMBER = Pattern.compile("\\s*[-+−.\\d]");

  private EditorTokenScanner() {}

  static List<EditorToken> tokensOf(String text) {
    GolfLexer lexer = new GolfLexer();
    lexer.setCharStream(new ANTLRStringStream(text));
    boolean nameMayFollow = false;
    boolean nameIsNext = false;
    List<EditorToken> words = new ArrayList<>();
    Deque<Block> open = new ArrayDeque<>(List.of(Block.FILE));
    String heading = "";
    for (Token token = lexer.nextToken(); token.getType() != Token.EOF; token = lexer.nextToken()) {
      CommonToken placed = (CommonToken) token;
      Span span =
          Span.between(placed.getStartIndex(), Math.min(text.length(), placed.getStopIndex() + 1));
      Lexeme lexeme = new Lexeme(token.getType(), span, span.of(text));
      boolean name = nameIsNext || nameMayFollow && isOptionalName(lexeme, text);
      nameIsNext = lexer.mode().state() == MapRowLexerMode.State.BEFORE_NAME;
      if (lexeme.type() != GolfLexer.RULE_WS) {
        nameMayFollow = !name && KeywordTokens.mayTakeAName(lexeme.type());
      }
      if (lexeme.type() == GolfLexer.LeftCurlyBracket) {
        open.push(new Block(heading, span.offset()));
      } else if (lexeme.type() == GolfLexer.RightCurlyBracket && open.size() > 1) {
        open.pop();
      } else if (KeywordTokens.startsABlock(lexeme.type()) && !name) {
        heading = lexeme.text().toLowerCase(Locale.ROOT);
      }
      styleOf(lexeme, name)
          .ifPresent(style -> words.add(new EditorToken(span, lexeme.text(), style, open.peek())));
    }
    return words;
  }

  static Optional<EditorToken> tokenAt(List<EditorToken> words, int offset) {
    return words.stream()
        .filter(word -> word.span().offset() <= offset && offset < word.span().end())
        .findFirst();
  }

  /** After "lane" or "tree", a word is a name unless it is "at" or a dial with its number. */
  private static boolean isOptionalName(Lexeme word, String text) {
    return word.isWord()
        && word.type() != GolfLexer.At
        && !NUMBER.matcher(text).region(word.span().end(), text.length()).lookingAt();
  }

  /** Dials and the constants of physics are no keywords to the lexer, but they read as such. */
  private static Optional<Style> styleOf(Lexeme lexeme, boolean name) {
    return Optional.ofNullable(
        switch (lexeme.type()) {
          case GolfLexer.RULE_GLYPHS -> Style.ROW;
          case GolfLexer.RULE_STRING -> Style.STRING;
          case GolfLexer.RULE_SL_COMMENT, GolfLexer.RULE_ML_COMMENT -> Style.COMMENT;
          case GolfLexer.RULE_NUMBER, GolfLexer.PercentSign -> Style.NUMBER;
          case GolfLexer.M, GolfLexer.Cm, GolfLexer.Mm -> name ? Style.NAME : Style.NUMBER;
          case GolfLexer.LeftCurlyBracket,
              GolfLexer.RightCurlyBracket,
              GolfLexer.LeftParenthesis,
              GolfLexer.RightParenthesis ->
              Style.BRACKET;
          default -> !lexeme.isWord() ? null : name ? Style.NAME : Style.KEYWORD;
        });
  }
}
