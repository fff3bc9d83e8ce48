package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Lines;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.HolesClause;
import java.util.ArrayList;
import java.util.List;

/** Changes the list of a course. */
public final class CourseEdits {
  private static final int LINE_WIDTH = 100;

  private CourseEdits() {}

  /** The names change places; commas and line breaks stay where they are. */
  public static Rewrite move(List<HoleEntry> entries, int from, int to) {
    List<HoleEntry> order = new ArrayList<>(entries);
    order.add(to, order.remove(from));
    Rewrite rewrite = Rewrite.of(entries.get(from));
    for (int i = 0; i < entries.size(); i++) {
      rewrite.replace(Nodes.span(entries.get(i)), Nodes.text(order.get(i)));
    }
    return rewrite;
  }

  public static Rewrite append(CourseDeclaration course, String name) {
    Rewrite rewrite = Rewrite.of(course);
    List<HoleEntry> entries = Clauses.entries(course);
    if (entries.isEmpty()) {
      return ClauseEdits.add(rewrite, course, HolesClause.class, "holes " + name);
    }
    String text = GolfResource.of(course).text();
    HoleEntry entry = entries.get(entries.size() - 1);
    Span last = Nodes.span(entry);
    boolean oneALine =
        entries.size() > 1
            && entries.stream()
                .skip(1)
                .allMatch(each -> Lines.startsLine(text, Nodes.span(each).offset()));
    int width = last.end() - Lines.start(text, last.offset()) + name.length() + 2;
    if (!oneALine && width <= LINE_WIDTH) {
      return rewrite.insert(last.end(), ", " + name);
    }
    String indent =
        Lines.indent(text, Nodes.span(entry.eContainer()).offset()) + rewrite.indentStep();
    return rewrite.insert(last.end(), ",").addAfter(last, indent, name);
  }
}
