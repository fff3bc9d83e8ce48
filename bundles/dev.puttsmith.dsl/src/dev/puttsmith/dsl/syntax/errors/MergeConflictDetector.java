package dev.puttsmith.dsl.syntax.errors;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds Git's conflict markers, which would otherwise pass for rows of ramps, or give a flood of
 * syntax errors.
 */
final class MergeConflictDetector {
  private MergeConflictDetector() {}

  static List<SourceFault> in(String text) {
    List<SourceFault> faults = new ArrayList<>();
    int start = marker(text, "<<<<<<<", 0);
    while (start >= 0) {
      int middle = marker(text, "=======", start);
      int end = middle < 0 ? -1 : marker(text, ">>>>>>>", middle);
      if (end < 0) {
        break;
      }
      faults.add(conflict(text, lastOpening(text, start, middle), middle, end));
      start = marker(text, "<<<<<<<", end);
    }
    return faults;
  }

  private static SourceFault conflict(String text, int start, int middle, int end) {
    int base = marker(text, "|||||||", start);
    String ours =
        text.substring(LineIndex.next(text, start), base >= 0 && base < middle ? base : middle);
    String theirs = text.substring(LineIndex.next(text, middle), end);
    Span whole = Span.between(start, LineIndex.next(text, end));
    return new SourceFault(
            ProblemCode.MERGE_CONFLICT,
            Span.between(start, LineIndex.end(text, start)),
            "A merge left two versions of these lines; keep one and remove the markers")
        .withFix("Keep the first version", List.of(new Replacement(whole, ours)))
        .withFix("Keep the second version", List.of(new Replacement(whole, theirs)));
  }

  /** A row of ramps before a conflict looks like its start; the true start is the last one. */
  private static int lastOpening(String text, int first, int middle) {
    int start = first;
    for (int next = first; next >= 0 && next < middle; next = marker(text, "<<<<<<<", next + 1)) {
      start = next;
    }
    return start;
  }

  private static int marker(String text, String marker, int from) {
    int found = text.indexOf(marker, from);
    while (found > 0 && !LineIndex.isEnd(text.charAt(found - 1))) {
      found = text.indexOf(marker, found + 1);
    }
    return found;
  }
}
