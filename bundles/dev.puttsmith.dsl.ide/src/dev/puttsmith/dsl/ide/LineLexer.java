package dev.puttsmith.dsl.ide;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.syntax.GolfLexer;
import dev.puttsmith.dsl.syntax.KeywordTokens;
import dev.puttsmith.dsl.syntax.Lexeme;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.MapRowLexerMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * Highlights a text line by line with the parser's own lexer, so that an edit costs only the lines
 * that it touches. It is for one thread at a time.
 */
public final class LineLexer {
  /** All that a line needs to know of those before it. */
  public record State(MapRowLexerMode.State mode, boolean inComment) {
    public static final State START = new State(MapRowLexerMode.State.PLAIN, false);
  }

  /** The spans count from the start of the line. */
  public record LexedLine(State before, List<Highlight> highlights, State after) {}

  private static final Pattern NUMBER = Pattern.compile("\\s*[-+−.\\d]");

  private static final Pattern VALUE = Pattern.compile("\\s*[-+−.\\d\"“]");

  private final GolfLexer lexer = new GolfLexer();

  /** The highlights of a whole text, with spans that count from its start. */
  public List<Highlight> highlightsOf(String text) {
    List<Highlight> all = new ArrayList<>();
    State state = State.START;
    for (int start = 0; start < text.length(); start = LineIndex.next(text, start)) {
      LexedLine line = lex(text.substring(start, LineIndex.end(text, start)), state);
      for (Highlight each : line.highlights()) {
        all.add(
            new Highlight(
                new Span(start + each.span().offset(), each.span().length()), each.style()));
      }
      state = line.after();
    }
    return all;
  }

  /** Lexes a line, which is given without its end. */
  public LexedLine lex(String line, State before) {
    List<Highlight> highlights = new ArrayList<>();
    boolean inComment = before.inComment() && !line.contains("*/");
    int from = !before.inComment() ? 0 : inComment ? line.length() : line.indexOf("*/") + 2;
    if (from > 0) {
      highlights.add(new Highlight(new Span(0, from), Style.COMMENT));
    }
    lexer.setCharStream(new ANTLRStringStream(line.substring(from)));
    lexer.mode().resume(before.mode());
    boolean nameMayFollow = false;
    while (true) {
      boolean nameIsNext = lexer.mode().state() == MapRowLexerMode.State.BEFORE_NAME;
      Token token = lexer.nextToken();
      if (token.getType() == Token.EOF) {
        break;
      } else if (token.getType() != GolfLexer.RULE_WS) {
        Span span =
            new Span(from + ((CommonToken) token).getStartIndex(), token.getText().length());
        Lexeme lexeme = new Lexeme(token.getType(), span, token.getText());
        boolean name = nameIsNext || nameMayFollow && isOptionalName(lexeme, line);
        nameMayFollow = !name && KeywordTokens.mayTakeAName(lexeme.type());
        inComment = lexeme.type() == GolfLexer.RULE_ANY_OTHER && lexeme.text().startsWith("/*");
        (inComment ? Optional.of(Style.COMMENT) : styleOf(lexeme, name))
            .ifPresent(style -> highlights.add(new Highlight(span, style)));
      }
    }
    return new LexedLine(
        before, List.copyOf(highlights), new State(lexer.mode().state(), inComment));
  }

  /** Cuts a stretch of a map row into runs of one glyph. */
  public static List<Span> runsIn(String text, Span row) {
    List<Span> runs = new ArrayList<>();
    for (int end = row.offset(); end < row.end(); ) {
      int start = end;
      int glyph = text.codePointAt(start);
      while (end < row.end() && text.codePointAt(end) == glyph) {
        end += Character.charCount(glyph);
      }
      runs.add(Span.between(start, end));
    }
    return runs;
  }

  /**
   * After "lane" or "tree", a word is a name unless it is "at", a dial with its number or a keyword
   * with its text.
   */
  private static boolean isOptionalName(Lexeme word, String line) {
    return word.isWord()
        && word.type() != GolfLexer.At
        && !(word.type() == GolfLexer.RULE_ID ? NUMBER : VALUE)
            .matcher(line)
            .region(word.span().end(), line.length())
            .lookingAt();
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
