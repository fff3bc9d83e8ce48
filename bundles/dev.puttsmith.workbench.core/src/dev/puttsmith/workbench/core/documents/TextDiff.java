package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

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

  /**
   * The replacements that lead from one edit of a text to another edit of that same text. They
   * touch only the lines where the two differ, and each line once.
   */
  static List<Replacement> between(
      String before, List<Replacement> toBefore, String after, List<Replacement> toAfter) {
    record Change(Span span, int growthBefore, int growthAfter) {}
    List<Change> changes = new ArrayList<>();
    toBefore.forEach(each -> changes.add(new Change(each.span(), growthOf(each), 0)));
    toAfter.forEach(each -> changes.add(new Change(each.span(), 0, growthOf(each))));
    changes.sort(Comparator.comparingInt(change -> change.span().offset()));
    List<Replacement> found = new ArrayList<>();
    int shiftBefore = 0;
    int shiftAfter = 0;
    int next = 0;
    while (next < changes.size()) {
      int end = changes.get(next).span().offset();
      int startBefore = end + shiftBefore;
      int startAfter = end + shiftAfter;
      while (next < changes.size() && changes.get(next).span().offset() <= end) {
        Change change = changes.get(next++);
        end = Math.max(end, change.span().end());
        shiftBefore += change.growthBefore();
        shiftAfter += change.growthAfter();
      }
      Span span = Span.between(startBefore, end + shiftBefore);
      String wanted = after.substring(startAfter, end + shiftAfter);
      if (!span.of(before).equals(wanted)) {
        append(found, new Replacement(span, wanted), before);
      }
    }
    return found;
  }

  private static void append(List<Replacement> found, Replacement next, String text) {
    if (!found.isEmpty()) {
      Replacement last = found.get(found.size() - 1);
      String gap = text.substring(last.span().end(), next.span().offset());
      if (gap.indexOf('\n') < 0 && gap.indexOf('\r') < 0) {
        Span both = Span.between(last.span().offset(), next.span().end());
        found.set(found.size() - 1, new Replacement(both, last.text() + gap + next.text()));
        return;
      }
    }
    found.add(next);
  }

  private static int growthOf(Replacement replacement) {
    return replacement.text().length() - replacement.span().length();
  }

  /** Text widgets refuse a change between CR and LF, or between the halves of a character. */
  private static boolean splitsPair(String text, int offset) {
    return offset > 0
        && offset < text.length()
        && (text.startsWith("\r\n", offset - 1)
            || Character.isSurrogatePair(text.charAt(offset - 1), text.charAt(offset)));
  }
}
