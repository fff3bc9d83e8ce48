package dev.puttsmith.dsl.syntax;

import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.antlr.runtime.CharStream;
import org.antlr.runtime.Token;

/**
 * The lexer's mode for maps: after the opening brace of a map, each line is one token. The parser's
 * lexer and that of content assist share it, so it knows tokens by their text and not their type.
 */
public final class MapRowLexerMode {
  private static final Set<String> BEFORE_A_NAME =
      Set.of(
          ("hole holes course physics extends player allow , - tile like colour preset place portal theme sound"
                  + " decoration piece role tags run after scatter encounter game golfer club artifact consequence"
                  + " achievement unlock goal")
              .split(" "));

  /** A line that starts so is a clause, and shows that the map has lost its closing brace. */
  private static final Pattern CLAUSE =
      Pattern.compile(
          "(?i)(par|hint|gate|physics|tile|allow|hole|course|player|use|theme|piece|preset|run|bank|portal"
              + "|place|bumper|pad|fan|wheel|windmill|pickup|role|tags|weight|clear|lane|slope|stone|pinwheel|bell)\\h+[^\\h/]"
              + "|(solution|map|lane)\\h*\\{");

  private boolean nameIsNext;
  private boolean sawName;
  private boolean afterLaneKeyword;
  private boolean afterMapKeyword;
  private boolean inMap;

  public void reset() {
    nameIsNext = false;
    sawName = false;
    afterLaneKeyword = false;
    afterMapKeyword = false;
    inMap = false;
  }

  /** Follows the tokens; call it with every one that the lexer gives. */
  public void saw(Token token) {
    String text = token.getText();
    if (text == null || text.isEmpty() || isHidden(text)) {
      return;
    }
    if (inMap) {
      inMap = !text.equals("}");
      return;
    }
    String word = text.toLowerCase(Locale.ROOT);
    inMap = afterMapKeyword && word.equals("{");
    sawName = nameIsNext;
    afterMapKeyword = !sawName && !afterLaneKeyword && word.equals("map");
    afterLaneKeyword = !sawName && word.equals("lane");
    nameIsNext = !sawName && BEFORE_A_NAME.contains(word);
  }

  /** Whether the last token stood where a name belongs, even if it is spelt like a keyword. */
  public boolean sawName() {
    return sawName;
  }

  /** Consumes one row, if one starts here. */
  public boolean consumeRow(CharStream in) {
    if (!inMap || LineIndex.isBlank(in.LA(1)) || startsComment(in, 1)) {
      return false;
    }
    int length = rowLength(in);
    if (length == 0) {
      return false;
    }
    if (Character.isLetter(in.LA(1))
        && CLAUSE.matcher(in.substring(in.index(), in.index() + length - 1)).lookingAt()) {
      inMap = false;
      return false;
    }
    for (int i = 0; i < length; i++) {
      in.consume();
    }
    return true;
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
