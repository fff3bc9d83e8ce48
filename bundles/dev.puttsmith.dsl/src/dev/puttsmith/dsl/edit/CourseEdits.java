package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHoleEntry;
import java.util.ArrayList;
import java.util.List;

/** Changes the list of a course. */
public final class CourseEdits {
  private static final int LINE_WIDTH = 100;

  private CourseEdits() {}

  /** The names change places; commas and line breaks stay where they are. */
  public static TextRewrite move(List<MHoleEntry> entries, int from, int to) {
    List<MHoleEntry> order = new ArrayList<>(entries);
    order.add(to, order.remove(from));
    TextRewrite rewrite = TextRewrite.of(entries.get(from));
    for (int i = 0; i < entries.size(); i++) {
      rewrite.replace(NodeSpans.span(entries.get(i)), NodeSpans.text(order.get(i)));
    }
    return rewrite;
  }

  public static TextRewrite append(MCourse course, String name) {
    TextRewrite rewrite = TextRewrite.of(course);
    List<MHoleEntry> entries = course.getEntries();
    if (entries.isEmpty()) {
      return ClauseEdits.add(
          rewrite, course, MGolfPackage.Literals.COURSE__ENTRIES, "holes " + name);
    }
    String text = GolfResource.of(course).text();
    MHoleEntry entry = entries.get(entries.size() - 1);
    Span last = NodeSpans.span(entry);
    boolean oneALine =
        entries.size() > 1
            && entries.stream()
                .skip(1)
                .allMatch(each -> LineIndex.startsLine(text, NodeSpans.span(each).offset()));
    int width = last.end() - LineIndex.start(text, last.offset()) + name.length() + 2;
    if (!oneALine && width <= LINE_WIDTH) {
      return rewrite.insert(last.end(), ", " + name);
    }
    String indent =
        LineIndex.indent(text, Clause.holding(entry).span().offset()) + rewrite.indentStep();
    return rewrite.insert(last.end(), ",").addAfter(last, indent, name);
  }
}
