package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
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
  private final UiTheme look;
  private final BalanceChart chart;
  private final Font bold;
  private Optional<BalanceReportView> reading = Optional.empty();
  private boolean stale;

  ChartCard(Composite parent, UiTheme look, BalanceChart chart) {
    this.look = look;
    this.chart = chart;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
    bold =
        JFaceResources.managerFor(canvas)
            .create(FontDescriptor.createFrom(canvas.getFont()).setStyle(SWT.BOLD));
    canvas.addListener(
        SWT.Paint,
        event -> reading.ifPresent(shown -> paint(new ChartPainter(event.gc, look), shown)));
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
  void show(Optional<BalanceReportView> next, boolean outOfDate) {
    reading = next;
    stale = outOfDate;
    update();
  }

  private void update() {
    int page = Math.max(1, chartSize().y);
    int all = Math.max(page, reading.map(chart::leastHeight).orElse(0));
    canvas.getVerticalBar().setValues(top(), 0, all, page, STEP, page);
    canvas.getVerticalBar().setVisible(all > page);
    canvas.redraw();
  }

  private void paint(ChartPainter painter, BalanceReportView shown) {
    GC gc = painter.gc();
    Rectangle area = canvas.getClientArea();
    painter.box(look.colour(Role.PAPER), 0, 0, area.width, area.height);
    gc.setBackground(look.colour(Role.PANEL));
    gc.fillRoundRectangle(0, 0, area.width, area.height, 10, 10);
    gc.setAlpha(stale ? FADED : 255);
    gc.setFont(bold);
    painter.write(painter.fitted(chart.title(), chartSize().x), Role.INK, PADDING, 4);
    gc.setFont(canvas.getFont());
    gc.setClipping(0, HEADING, area.width, chartSize().y);
    Transform shift = new Transform(gc.getDevice());
    gc.getTransform(shift);
    shift.translate(PADDING, HEADING - top());
    gc.setTransform(shift);
    shift.dispose();
    chart.paint(painter, shown, chartSize());
  }

  private void explain(Event event) {
    Point place = new Point(event.x - PADDING, event.y - HEADING + top());
    String words =
        reading
            .filter(any -> event.y >= HEADING)
            .flatMap(shown -> chart.tooltipAt(shown, chartSize(), place))
            .map(UiTexts::literal)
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

  private Point chartSize() {
    Rectangle area = canvas.getClientArea();
    return new Point(area.width - 2 * PADDING, area.height - HEADING - 3);
  }

  private int top() {
    return canvas.getVerticalBar().getSelection();
  }
}
