package dev.puttsmith.dsl.syntax;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;

/**
 * The lexer's mode for maps: after the opening brace of a map, each line is one token. The parser's
 * lexer and that of content assist share it, so it knows tokens by their text and not their type.
 */
public final class MapRowLexerMode {
  /** What the tokens so far say of the next one. */
  public enum State {
    PLAIN,
    /** It is a name, even if it is spelt like a keyword. */
    BEFORE_NAME,
    /** It may be the name of a block, and so does not start a map. */
    IN_HEADING,
    BEFORE_MAP,
    IN_MAP
  }

  /** A word with its brace, or with a blank and more than a comment. */
  private static final Pattern PHRASE = Pattern.compile("([A-Za-z]+)(?:(\\{)|\\h+[^\\h/])");

  private final GrammarKeywords keywords = GrammarKeywords.get();
  private State state = State.PLAIN;

  public State state() {
    return state;
  }

  /** Goes on from a place in a text that had this state. */
  public void resume(State earlier) {
    state = earlier;
  }

  public void reset() {
    resume(State.PLAIN);
  }

  /** Follows the tokens; call it with every one that the lexer gives. */
  public void saw(Token token) {
    String text = token.getText();
    if (text != null && !text.isEmpty() && !isHidden(text)) {
      state =
          switch (state) {
            case IN_MAP -> text.equals("}") ? State.PLAIN : State.IN_MAP;
            case BEFORE_NAME -> State.PLAIN;
            case BEFORE_MAP -> text.equals("{") ? State.IN_MAP : after(text);
            case IN_HEADING -> after(text) == State.BEFORE_MAP ? State.PLAIN : after(text);
            case PLAIN -> after(text);
          };
    }
  }

  private State after(String token) {
    String word = token.toLowerCase(Locale.ROOT);
    if (keywords.takesName(word)) {
      return State.BEFORE_NAME;
    } else if (keywords.startsMap(word)) {
      return State.BEFORE_MAP;
    }
    return keywords.startsBlock(word) && keywords.mayTakeName(word)
        ? State.IN_HEADING
        : State.PLAIN;
  }

  /** Consumes one row, if one starts here. */
  public boolean consumeRow(CharStream in) {
    if (state != State.IN_MAP || LineIndex.isBlank(in.LA(1)) || startsComment(in, 1)) {
      return false;
    }
    int length = rowLength(in);
    if (length == 0) {
      return false;
    }
    if (Character.isLetter(in.LA(1))
        && isClause(in.substring(in.index(), in.index() + length - 1))) {
      state = State.PLAIN;
      return false;
    }
    for (int i = 0; i < length; i++) {
      in.consume();
    }
    return true;
  }

  /** Such a line shows that the map has lost its closing brace. */
  private boolean isClause(String line) {
    Matcher phrase = PHRASE.matcher(line);
    if (!phrase.lookingAt()) {
      return false;
    }
    String word = phrase.group(1).toLowerCase(Locale.ROOT);
    return phrase.group(2) == null
        ? keywords.startsClauseBesideMap(word) || keywords.startsStatement(word)
        : keywords.startsClauseBesideMap(word) && keywords.startsBlock(word);
  }

  /** Up to the end of the line, a closing brace or a comment, less the blanks before it. */
  private static int rowLength(CharStream in) {
    int length = 0;
    boolean inGluedComment = false;
    for (int i = 1; in.LA(i) != CharStream.EOF && !LineIndex.isEnd(in.LA(i)); i++) {
      boolean comment = startsComment(in, i);
      if (!inGluedComment && (in.LA(i) == '}' || comment && length < i - 1)) {
        break;
      }
      inGluedComment |= comment && in.LA(i + 1) == '/';
      if (!LineIndex.isBlank(in.LA(i))) {
        length = i;
      }
    }
    return length;
  }

  private static boolean startsComment(CharStream in, int ahead) {
    return in.LA(ahead) == '/' && (in.LA(ahead + 1) == '/' || in.LA(ahead + 1) == '*');
  }

  private static boolean isHidden(String text) {
    char first = text.charAt(0);
    return LineIndex.isBlank(first)
        || LineIndex.isEnd(first)
        || text.startsWith("//")
        || text.startsWith("/*");
  }
}
