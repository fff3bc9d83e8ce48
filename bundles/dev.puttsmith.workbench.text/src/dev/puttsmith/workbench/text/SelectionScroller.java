package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.Span;
import java.util.stream.IntStream;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Brings the selection into view. JFace's own way shows the end of a long one, not its start. */
record SelectionScroller(GolfTextEditor editor) {
  void revealSelection() {
    ProjectionViewer viewer = editor.viewer();
    StyledText widget = editor.widget();
    Rectangle view = widget.getClientArea();
    Point selection = widget.getSelection();
    int first = widget.getLineAtOffset(selection.x);
    int last = widget.getLineAtOffset(selection.y);

    int top =
        new VisibleRange(widget.getTopIndex(), Math.max(1, view.height / widget.getLineHeight()))
            .startForLines(first, Math.max(last, endOfBlockAt(first)));
    if (top != widget.getTopIndex()) {
      viewer.setTopIndex(viewer.widgetLine2ModelLine(top));
    }

    int scrolled = widget.getHorizontalPixel();
    int left = scrolled + widget.getLocationAtOffset(selection.x).x;
    int right = first == last ? scrolled + widget.getLocationAtOffset(selection.y).x : left;
    widget.setHorizontalPixel(new VisibleRange(scrolled, view.width).startForPixels(left, right));
  }

  /** Whoever goes to a hole's name wants to see the hole. */
  private int endOfBlockAt(int shownLine) {
    ProjectionViewer viewer = editor.viewer();
    Span line = editor.line(viewer.widgetLine2ModelLine(shownLine));
    return IntStream.range(line.offset(), line.end())
        .flatMap(offset -> editor.highlights().partnerOf(offset).stream())
        .map(viewer::modelOffset2WidgetOffset)
        .filter(end -> end >= 0)
        .map(editor.widget()::getLineAtOffset)
        .max()
        .orElse(shownLine);
  }
}
