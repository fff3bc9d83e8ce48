package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.events.PaintEvent;
import org.eclipse.swt.events.PaintListener;

/** Tints what a search matches in the visible lines. */
record SearchMatchPainter(StyledText widget, Supplier<Optional<TextSearch>> search, UiTheme look)
    implements PaintListener {
  @Override
  public void paintControl(PaintEvent event) {
    search
        .get()
        .ifPresent(
            wanted -> {
              event.gc.setBackground(look.colour(Role.WARNING));
              event.gc.setAlpha(70);
              int last = JFaceTextUtil.getPartialBottomIndex(widget);
              for (int line = JFaceTextUtil.getPartialTopIndex(widget); line <= last; line++) {
                for (Span run : joined(wanted.in(widget.getLine(line)))) {
                  event.gc.fillRectangle(
                      AnnotationDrawingStrategies.boundsOf(
                          widget, widget.getOffsetAtLine(line) + run.offset(), run.length()));
                }
              }
              event.gc.setAlpha(255);
            });
  }

  private static List<Span> joined(List<Span> matches) {
    List<Span> runs = new ArrayList<>();
    for (Span match : matches) {
      boolean goesOn = !runs.isEmpty() && runs.get(runs.size() - 1).end() == match.offset();
      int start = goesOn ? runs.remove(runs.size() - 1).offset() : match.offset();
      runs.add(new Span(start, match.end() - start));
    }
    return runs;
  }
}
