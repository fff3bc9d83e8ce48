package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.Span;
import java.util.Locale;
import java.util.stream.Stream;
import org.antlr.runtime.ANTLRStringStream;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * A token that is neither white space nor a comment.
 *
 * @param type one of the constants of {@link GolfLexer}
 */
public record Lexeme(int type, Span span, String text) {
  /** The tokens of a text, lexed as they are asked for. */
  public static Stream<Lexeme> in(String text) {
    GolfLexer lexer = new GolfLexer();
    lexer.setCharStream(new ANTLRStringStream(text));
    return Stream.iterate(
            lexer.nextToken(), token -> token.getType() != Token.EOF, token -> lexer.nextToken())
        .filter(token -> !isHidden(token.getType()))
        .map(CommonToken.class::cast)
        .map(
            token -> {
              Span span = Span.between(token.getStartIndex(), token.getStopIndex() + 1);
              return new Lexeme(token.getType(), span, span.of(text));
            });
  }

  private static boolean isHidden(int type) {
    return type == GolfLexer.RULE_WS
        || type == GolfLexer.RULE_SL_COMMENT
        || type == GolfLexer.RULE_ML_COMMENT;
  }

  /** A keyword as the manual spells it. */
  public String word() {
    return text.toLowerCase(Locale.ROOT);
  }

  /** Whether it is a name or a keyword. */
  public boolean isWord() {
    return type == GolfLexer.RULE_ID
        || type != GolfLexer.RULE_GLYPHS && text.chars().allMatch(Character::isLetter);
  }
}
