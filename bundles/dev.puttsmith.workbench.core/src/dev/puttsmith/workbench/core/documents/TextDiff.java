package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;

/** Finds where two texts differ. */
final class TextDiff {
  private TextDiff() {}

  /** The one replacement that leaves their common start and end alone, and splits no pair. */
  static Replacement between(String before, String after) {
    int most = Math.min(before.length(), after.length());
    int start = 0;
    while (start < most && before.charAt(start) == after.charAt(start)) {
      start++;
    }
    if (splitsPair(before, start) || splitsPair(after, start)) {
      start--;
    }
    int end = 0;
    while (end < most - start
        && before.charAt(before.length() - 1 - end) == after.charAt(after.length() - 1 - end)) {
      end++;
    }
    if (end > 0
        && (splitsPair(before, before.length() - end) || splitsPair(after, after.length() - end))) {
      end--;
    }
    return new Replacement(
        new Span(start, before.length() - end - start),
        after.substring(start, after.length() - end));
  }

  /** Text widgets refuse a change between CR and LF, or between the halves of a character. */
  private static boolean splitsPair(String text, int offset) {
    return offset > 0
        && offset < text.length()
        && (text.startsWith("\r\n", offset - 1)
            || Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset)));
  }
}
