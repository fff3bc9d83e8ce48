package dev.puttsmith.dsl.syntax;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The lines of a text, whether they end in LF, CRLF or CR. */
public final class LineIndex {
  private final String text;
  private final int[] starts;

  public LineIndex(String text) {
    this.text = text;
    IntStream.Builder found = IntStream.builder().add(0);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\r' && !text.startsWith("\n", i + 1)) {
        found.add(i + 1);
      }
    }
    starts = found.build().toArray();
  }

  /** From 1. */
  public int line(int offset) {
    int index = Arrays.binarySearch(starts, offset);
    return index >= 0 ? index + 1 : -index - 1;
  }

  /** From 1, in code points. */
  public int column(int offset) {
    return text.codePointCount(starts[line(offset) - 1], offset) + 1;
  }

  public static boolean isEnd(int c) {
    return c == '\n' || c == '\r';
  }

  /** Whether the grammar takes it for white space within a line. */
  public static boolean isBlank(int c) {
    return switch (c) {
      case ' ', '\t', '\f', 0xA0, 0x202F, 0x3000, 0xFEFF -> true;
      default -> c >= 0x2000 && c <= 0x200B;
    };
  }

  /** The line end that the text uses first; LF if it has none. */
  public static String endingOf(String text) {
    int end = end(text, 0);
    if (text.startsWith("\r", end)) {
      return text.startsWith("\r\n", end) ? "\r\n" : "\r";
    }
    return "\n";
  }

  /** Where the line that holds this offset starts. */
  public static int start(String text, int offset) {
    int start = offset;
    while (start > 0 && !isEnd(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  /** Where the line that holds this offset ends, before its line end. */
  public static int end(String text, int offset) {
    int end = offset;
    while (end < text.length() && !isEnd(text.charAt(end))) {
      end++;
    }
    return end;
  }

  /** Where the line after the one that holds this offset starts; the end if there is none. */
  public static int next(String text, int offset) {
    int end = end(text, offset);
    return Math.min(text.length(), end + (text.startsWith("\r\n", end) ? 2 : 1));
  }

  /** The first offset from this one on that holds no blank. */
  public static int skipBlanks(String text, int offset) {
    int next = offset;
    while (next < text.length() && isBlank(text.charAt(next))) {
      next++;
    }
    return next;
  }

  /** The blanks with which the line that holds this offset starts. */
  public static String indent(String text, int offset) {
    int start = start(text, offset);
    return text.substring(start, skipBlanks(text, start));
  }

  public static boolean startsLine(String text, int offset) {
    return skipBlanks(text, start(text, offset)) >= offset;
  }
}
