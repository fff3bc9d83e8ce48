package dev.puttsmith.workbench.balance;

import dev.puttsmith.workbench.par.Pen;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Look.Role;
import dev.puttsmith.workbench.window.Words;
import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.Transform;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** A chart under its title, which scrolls if it is long and explains what the pointer is on. */
final class ChartCard {
  private static final int PADDING = 8;
  private static final int HEADING = 26;
  private static final int STEP = 19;
  private static final int FADED = 110;

  private final Canvas canvas;
  private final Look look;
  private final Chart chart;
  private final Font bold;
  private Optional<Reading> reading = Optional.empty();
  private boolean stale;

  ChartCard(Composite parent, Look look, Chart chart) {
    this.look = look;
    this.chart = chart;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
    bold =
        JFaceResources.managerFor(canvas)
            .create(FontDescriptor.createFrom(canvas.getFont()).setStyle(SWT.BOLD));
    canvas.addListener(
        SWT.Paint, event -> reading.ifPresent(shown -> paint(new Pen(event.gc, look), shown)));
    canvas.addListener(SWT.Resize, event -> update());
    canvas.addListener(SWT.MouseMove, this::explain);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    canvas.addListener(SWT.KeyDown, this::scroll);
    canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
  }

  Control control() {
    return canvas;
  }

  /** One that is out of date is pale. */
  void show(Optional<Reading> next, boolean outOfDate) {
    reading = next;
    stale = outOfDate;
    update();
  }

  private void update() {
    int page = Math.max(1, room().y);
    int all = Math.max(page, reading.map(chart::leastHeight).orElse(0));
    canvas.getVerticalBar().setValues(top(), 0, all, page, STEP, page);
    canvas.getVerticalBar().setVisible(all > page);
    canvas.redraw();
  }

  private void paint(Pen pen, Reading shown) {
    GC gc = pen.gc();
    Rectangle area = canvas.getClientArea();
    pen.box(look.colour(Role.PAPER), 0, 0, area.width, area.height);
    gc.setBackground(look.colour(Role.PANEL));
    gc.fillRoundRectangle(0, 0, area.width, area.height, 10, 10);
    gc.setAlpha(stale ? FADED : 255);
    gc.setFont(bold);
    pen.write(pen.fitted(chart.title(), room().x), Role.INK, PADDING, 4);
    gc.setFont(canvas.getFont());
    gc.setClipping(0, HEADING, area.width, room().y);
    Transform shift = new Transform(gc.getDevice());
    gc.getTransform(shift);
    shift.translate(PADDING, HEADING - top());
    gc.setTransform(shift);
    shift.dispose();
    chart.paint(pen, shown, room());
  }

  private void explain(Event event) {
    Point place = new Point(event.x - PADDING, event.y - HEADING + top());
    String words =
        reading
            .filter(any -> event.y >= HEADING)
            .flatMap(shown -> chart.wordsAt(shown, room(), place))
            .map(Words::literal)
            .orElse(null);
    if (!Objects.equals(words, canvas.getToolTipText())) {
      canvas.setToolTipText(words);
    }
  }

  private void scroll(Event key) {
    if (key.keyCode == SWT.ARROW_DOWN || key.keyCode == SWT.ARROW_UP) {
      key.doit = false;
      canvas.getVerticalBar().setSelection(top() + (key.keyCode == SWT.ARROW_UP ? -STEP : STEP));
      canvas.redraw();
    }
  }

  private Point room() {
    Rectangle area = canvas.getClientArea();
    return new Point(area.width - 2 * PADDING, area.height - HEADING - 3);
  }

  private int top() {
    return canvas.getVerticalBar().getSelection();
  }
}
