package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.ide.EditorAssistant.Highlight;
import dev.puttsmith.dsl.ide.EditorAssistant.Style;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** A text's highlights, kept roughly in place while it is edited and not yet recomputed. */
final class HighlightTracker {
  private static final String OPENING = "{(";
  private static final String CLOSING = "})";

  private List<Highlight> all = List.of();

  /** Takes a new reading, and tells whether it differs. */
  boolean set(List<Highlight> read) {
    boolean differs = !read.equals(all);
    all = read;
    return differs;
  }

  /** Follows a replacement. New text takes the style of what it touches. */
  void follow(Span removed, int added) {
    List<Highlight> moved = new ArrayList<>(all.size());
    int growth = added - removed.length();
    int free = 0;
    for (Highlight highlight : all) {
      Span span = highlight.span();
      int start =
          span.offset() > removed.end()
              ? span.offset() + growth
              : Math.min(span.offset(), removed.offset());
      int end =
          span.end() < removed.offset() ? span.end() : Math.max(span.end(), removed.end()) + growth;
      start = Math.max(start, free);
      if (end > start) {
        moved.add(new Highlight(new Span(start, end - start), highlight.style()));
        free = end;
      }
    }
    all = moved;
  }

  /** Those that overlap a span, cut to it. */
  List<Highlight> within(Span span) {
    List<Highlight> found = new ArrayList<>();
    for (int i = firstEndingAfter(span.offset()); i < all.size(); i++) {
      Highlight highlight = all.get(i);
      int start = Math.max(highlight.span().offset(), span.offset());
      int end = Math.min(highlight.span().end(), span.end());
      if (start >= end) {
        break;
      }
      found.add(new Highlight(new Span(start, end - start), highlight.style()));
    }
    return found;
  }

  /** The offset of the bracket that pairs with the one at an offset. */
  OptionalInt partnerOf(int offset, String text) {
    int first = firstEndingAfter(offset);
    if (first == all.size()
        || !all.get(first).equals(new Highlight(new Span(offset, 1), Style.BRACKET))) {
      return OptionalInt.empty();
    }
    char own = text.charAt(offset);
    boolean opens = OPENING.indexOf(own) >= 0;
    int kind = (opens ? OPENING : CLOSING).indexOf(own);
    if (kind < 0) {
      return OptionalInt.empty();
    }
    char other = (opens ? CLOSING : OPENING).charAt(kind);
    int depth = 0;
    for (int i = first; i >= 0 && i < all.size(); i += opens ? 1 : -1) {
      if (all.get(i).style() == Style.BRACKET) {
        int at = all.get(i).span().offset();
        depth += text.charAt(at) == own ? 1 : text.charAt(at) == other ? -1 : 0;
        if (depth == 0) {
          return OptionalInt.of(at);
        }
      }
    }
    return OptionalInt.empty();
  }

  /** Whether more blocks are opened than closed. */
  boolean lacksClosingBrace(String text) {
    return count('{', text) > count('}', text);
  }

  private long count(char bracket, String text) {
    return all.stream()
        .filter(
            each -> each.style() == Style.BRACKET && text.charAt(each.span().offset()) == bracket)
        .count();
  }

  private int firstEndingAfter(int offset) {
    int low = 0;
    int high = all.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (all.get(middle).span().end() <= offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
