package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Searches for plain text, since map rows are full of characters that are special in a regular
 * expression.
 */
record TextSearch(String wanted, boolean matchCase) {
  List<Span> in(String text) {
    List<Span> found = new ArrayList<>();
    if (!wanted.isEmpty()) {
      int flags =
          Pattern.LITERAL | (matchCase ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
      Matcher matcher = Pattern.compile(wanted, flags).matcher(text);
      while (matcher.find()) {
        found.add(new Span(matcher.start(), matcher.end() - matcher.start()));
      }
    }
    return found;
  }

  /** The first match at or after an offset, going on from the top. */
  Optional<Span> next(String text, int offset) {
    List<Span> all = in(text);
    return all.stream()
        .filter(match -> match.offset() >= offset)
        .findFirst()
        .or(() -> all.stream().findFirst());
  }

  /** The last match before an offset, going on from the bottom. */
  Optional<Span> previous(String text, int offset) {
    List<Span> all = in(text);
    return all.stream()
        .filter(match -> match.offset() < offset)
        .reduce((earlier, later) -> later)
        .or(() -> all.stream().reduce((earlier, later) -> later));
  }

  /** One replacement a line, since a large map can match tens of thousands of times. */
  List<Replacement> replaceAll(String text, String with) {
    List<Replacement> replacements = new ArrayList<>();
    List<Span> matches = in(text);
    int next = 0;
    while (next < matches.size()) {
      int start = matches.get(next).offset();
      int lineEnd = TextLine.at(text, start).end();
      StringBuilder changed = new StringBuilder();
      int copied = start;
      for (; next < matches.size() && matches.get(next).offset() <= lineEnd; next++) {
        changed.append(text, copied, matches.get(next).offset()).append(with);
        copied = matches.get(next).end();
      }
      replacements.add(new Replacement(new Span(start, copied - start), changed.toString()));
    }
    return replacements;
  }

  /** Says where the selection is among the matches: "2 of 5". */
  String tally(String text, Span selected) {
    List<Span> all = in(text);
    if (all.isEmpty()) {
      return wanted.isEmpty() ? "" : "None";
    }
    int index = all.indexOf(selected);
    return index < 0 ? all.size() + " found" : index + 1 + " of " + all.size();
  }
}
