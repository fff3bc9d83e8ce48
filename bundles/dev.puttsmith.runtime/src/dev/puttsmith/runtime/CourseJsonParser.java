package dev.puttsmith.runtime;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Parses a {@code course.json} into maps and lists. The runtime can bring no library into a game.
 */
final class CourseJsonParser {
  private static final int DEEPEST = 32;
  private static final int MOST_VALUES = 2_000_000;
  private static final int LONGEST_NUMBER = 400;
  private static final char BYTE_ORDER_MARK = '\uFEFF';

  /**
   * Most of a file is these members of its holes. The runtime works them out for itself, so they
   * are not kept.
   */
  private static final List<String> DERIVED =
      List.of("walls", "surfaces", "devices", "tileDevices", "referenceShots");

  private static final int DEPTH_OF_A_HOLE = 2;

  private final String text;
  private int at;
  private int values;

  private CourseJsonParser(String text) {
    this.text = text;
  }

  static Object parse(String text) {
    CourseJsonParser parser = new CourseJsonParser(text);
    parser.takes(BYTE_ORDER_MARK);
    Object tree = parser.value(0, true);
    parser.skipSpace();
    if (parser.at < text.length()) {
      throw parser.refusal("the end");
    }
    return tree;
  }

  private Object value(int depth, boolean kept) {
    if (depth > DEEPEST || kept && ++values > MOST_VALUES) {
      throw new IllegalArgumentException(
          place()
              + (depth > DEEPEST
                  ? "the data is nested too deeply"
                  : "the course has more than " + MOST_VALUES + " values"));
    }
    if (takes('{')) {
      return object(depth, kept);
    }
    if (takes('[')) {
      List<Object> items = new ArrayList<>();
      for (boolean more = !takes(']'); more; more = goesOn(']')) {
        Object item = value(depth + 1, kept);
        if (kept) {
          items.add(item);
        }
      }
      return items;
    }
    return takes('"') ? string() : literal(kept);
  }

  private Map<String, Object> object(int depth, boolean kept) {
    Map<String, Object> members = new LinkedHashMap<>();
    for (boolean more = !takes('}'); more; more = goesOn('}')) {
      expect('"');
      String key = string();
      expect(':');
      boolean wanted = kept && !(depth == DEPTH_OF_A_HOLE && DERIVED.contains(key));
      Object member = value(depth + 1, wanted);
      if (wanted) {
        members.put(key, member);
      }
    }
    return members;
  }

  private Object literal(boolean kept) {
    for (Boolean constant : new Boolean[] {true, false, null}) {
      String word = String.valueOf(constant);
      if (text.startsWith(word, at)) {
        at += word.length();
        return constant;
      }
    }
    int start = at;
    skip("-");
    skipDigits();
    if (skip(".")) {
      skipDigits();
    }
    if (skip("eE")) {
      skip("+-");
      skipDigits();
    }
    if (at - start > LONGEST_NUMBER) {
      throw refusal("a shorter number");
    }
    return kept ? Double.parseDouble(text.substring(start, at)) : 0;
  }

  private void skipDigits() {
    int start = at;
    while (at < text.length() && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
      at++;
    }
    if (at == start) {
      throw refusal("a value");
    }
  }

  /** After its opening quote. */
  private String string() {
    StringBuilder letters = new StringBuilder();
    while (!skip("\"")) {
      if (at == text.length() || text.charAt(at) < ' ') {
        throw refusal("a closing quote");
      }
      letters.append(skip("\\") ? escaped() : text.charAt(at++));
    }
    return letters.toString();
  }

  private char escaped() {
    String marks = "\"\\/bfnrt";
    if (skip(marks)) {
      return "\"\\/\b\f\n\r\t".charAt(marks.indexOf(text.charAt(at - 1)));
    }
    for (int i = 0; i <= 4; i++) {
      if (!skip(i == 0 ? "u" : "0123456789abcdefABCDEF")) {
        throw refusal("an escape of JSON");
      }
    }
    return (char) Integer.parseInt(text.substring(at - 4, at), 16);
  }

  private boolean goesOn(char closing) {
    if (takes(',')) {
      return true;
    }
    expect(closing);
    return false;
  }

  private void expect(char mark) {
    if (!takes(mark)) {
      throw refusal("'" + mark + "'");
    }
  }

  private boolean takes(char mark) {
    skipSpace();
    boolean found = at < text.length() && text.charAt(at) == mark;
    at += found ? 1 : 0;
    return found;
  }

  private void skipSpace() {
    while (at < text.length() && " \n\r\t".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
  }

  /** Passes the next character, if it is one of these. */
  private boolean skip(String choices) {
    boolean found = at < text.length() && choices.indexOf(text.charAt(at)) >= 0;
    at += found ? 1 : 0;
    return found;
  }

  private IllegalArgumentException refusal(String wanted) {
    return new IllegalArgumentException(
        place()
            + (at == text.length()
                ? "the text ends where JSON needs "
                : "this is not JSON in UTF-8, which needs ")
            + wanted);
  }

  private String place() {
    int line = 1;
    for (int i = 0; i < at; i++) {
      line += text.charAt(i) == '\n' ? 1 : 0;
    }
    return "Line " + line + ", column " + (at - text.lastIndexOf('\n', at - 1)) + ": ";
  }
}
