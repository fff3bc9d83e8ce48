package dev.puttsmith.dsl.syntax;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;

/** How texts and numbers are written in a file. */
public final class LiteralSyntax {
  private static final String CLOSING_QUOTES = "\"“”";

  private LiteralSyntax() {}

  /** The shortest plain decimal that reads back to the same bits. */
  public static String number(double value) {
    if (value == 0) {
      return 1 / value < 0 ? "-0" : "0";
    }
    BigDecimal decimal = BigDecimal.valueOf(value).stripTrailingZeros();
    return Math.abs(decimal.scale()) > 24 ? Double.toString(value) : decimal.toPlainString();
  }

  /** A number for a message: four digits are enough to read. */
  public static String rounded(double value) {
    return number(BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue());
  }

  public static String quoted(String text) {
    String escaped =
        text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r");
    return '"' + escaped + '"';
  }

  /** The path that a file writes for another. */
  public static String relativePath(Path file, Path other) {
    Path folder = file.getParent();
    Path way = folder.getRoot().equals(other.getRoot()) ? folder.relativize(other) : other;
    return way.toString().replace('\\', '/');
  }

  /** Whether a token that starts with a quote also ends with one. */
  public static boolean isClosed(String token) {
    int last = token.length() - 1;
    if (token.charAt(0) != '"') {
      return last > 0 && CLOSING_QUOTES.indexOf(token.charAt(last)) >= 0;
    }
    int next = 1;
    while (next < last) {
      next += token.charAt(next) == '\\' ? 2 : 1;
    }
    return next == last && token.charAt(last) == '"';
  }

  /** The text that a closed token stands for. */
  public static String unquoted(String token) {
    return unescaped(token.substring(1, token.length() - 1));
  }

  /** Reads the escapes between two quotes. A backslash before any other sign is itself. */
  static String unescaped(String inner) {
    StringBuilder text = new StringBuilder();
    int next = 0;
    while (next < inner.length()) {
      boolean backslash = inner.charAt(next) == '\\' && next + 1 < inner.length();
      int escape = backslash ? "\\\"nr".indexOf(inner.charAt(next + 1)) : -1;
      text.append(escape < 0 ? inner.charAt(next) : "\\\"\n\r".charAt(escape));
      next += escape < 0 ? 1 : 2;
    }
    return text.toString();
  }
}
