package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.draw2d.FigureUtilities;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/**
 * The elevation beneath the plan of a hole with lanes. A click selects a section, and a drag up or
 * down moves its end.
 */
final class LaneElevationStrip {
  private static final int GROUND_HEIGHT = 46;
  private static final int MARGIN = 6;
  private static final int DOT = 3;

  /** Heights are stretched to fill the strip, but less than this is not made to look steep. */
  private static final double LEAST_RELIEF = 0.2;

  private static final Color TURF = TileColours.colour(0x3fa45b);
  private static final Color EARTH = TileColours.colour(0x96622f);

  private final HoleViewer viewer;
  private final UiTheme look;
  private final Canvas canvas;
  private Optional<LaneElevation> shown = Optional.empty();
  private Rectangle plot = new Rectangle(0, 0, 1, 1);
  private double top;
  private double relief;
  private Optional<ProfileDrag> drag = Optional.empty();

  LaneElevationStrip(Composite parent, HoleViewer viewer, Font font, UiTheme look) {
    this.viewer = viewer;
    this.look = look;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setFont(font);
    int line = FigureUtilities.getFontMetrics(font).getHeight();
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(1, GROUND_HEIGHT + 2 * line + 2 * MARGIN)
        .applyTo(canvas);
    UiBinding.bind(canvas, this::elevation, this::show);
    UiBinding.bind(canvas, look.dark()::getValue, dark -> canvas.redraw());
    canvas.addPaintListener(event -> shown.ifPresent(elevation -> paint(event.gc, elevation)));
    canvas.addListener(
        SWT.MouseDown,
        event ->
            shown
                .filter(any -> event.button == 1)
                .ifPresent(elevation -> choose(elevation, event.x, event.y)));
    canvas.addListener(
        SWT.MouseMove,
        event -> drag.ifPresent(held -> viewer.context().preview(held.draftAt(event.y))));
    canvas.addListener(SWT.MouseUp, event -> release(event.y));
    canvas.setCursor(canvas.getDisplay().getSystemCursor(SWT.CURSOR_SIZENS));
  }

  private void release(int y) {
    Optional<EditDraft> draft =
        drag.filter(held -> held.hole().equals(viewer.context().hole()))
            .flatMap(held -> held.draftAt(y));
    drag = Optional.empty();
    viewer.context().preview(Optional.empty());
    draft.map(viewer.context()::commandFor).ifPresent(viewer::execute);
  }

  /** It follows a gesture while that lasts. */
  private Optional<LaneElevation> elevation() {
    PlanEditContext context = viewer.context();
    return context.hasLanes()
        ? LaneElevation.of(context.displayedHole(), context.displayedSelection().landmark())
        : Optional.empty();
  }

  private void show(Optional<LaneElevation> next) {
    shown = next;
    GridData place = (GridData) canvas.getLayoutData();
    if (place.exclude != next.isEmpty()) {
      place.exclude = next.isEmpty();
      canvas.setVisible(next.isPresent());
      canvas.getParent().layout();
    }
    canvas.redraw();
  }

  private void choose(LaneElevation elevation, int x, int y) {
    viewer.canvas().setFocus();
    viewer.context().takeUp(ToolKind.SELECT);
    // A press on the dot at a section's end takes that section.
    LandElement section =
        elevation.sectionAt(elevation.laid().length() * (x - plot.x - DOT) / plot.width);
    viewer.context().select(PlanSelection.of(section));
    drag =
        Optional.of(new ProfileDrag(viewer.context().hole(), section, y, relief / plot.height))
            .filter(any -> viewer.context().isEditable());
  }

  private void paint(GC gc, LaneElevation elevation) {
    Rectangle area = canvas.getClientArea();
    int line = gc.getFontMetrics().getHeight();
    int left = gc.stringExtent("−0.00").x + MARGIN;
    plot =
        new Rectangle(left, line + MARGIN, Math.max(1, area.width - left - MARGIN), GROUND_HEIGHT);
    DoubleSummaryStatistics heights = elevation.heights();
    if (drag.isEmpty()) {
      relief = Math.max(LEAST_RELIEF, heights.getMax() - heights.getMin());
      top = (heights.getMax() + heights.getMin() + relief) / 2;
    }
    gc.setBackground(look.colour(UiTheme.Role.PAPER));
    gc.fillRectangle(area);
    gc.setForeground(look.colour(UiTheme.Role.LINE));
    gc.drawLine(0, 0, area.width, 0);
    gc.setAntialias(SWT.ON);
    List<LaidSection> sections = elevation.laid().sections();
    for (int index = 0; index < sections.size(); index++) {
      paintSection(
          gc, elevation, sections.get(index), elevation.chosen().equals(OptionalInt.of(index)));
    }
    gc.setForeground(look.colour(UiTheme.Role.FAINT_INK));
    for (double height : new double[] {heights.getMax(), heights.getMin()}) {
      String figure = LaneElevation.formatLength(height);
      gc.drawString(
          figure, left - 3 - gc.stringExtent(figure).x, (int) yOf(height) - line / 2, true);
      if (yOf(heights.getMin()) - yOf(heights.getMax()) < line) {
        break;
      }
    }
    gc.setForeground(look.colour(UiTheme.Role.INK));
    gc.drawString(
        elevation.describe(GestureNumbers.unitOn(viewer.context().hole())), left, 2, true);
  }

  private void paintSection(GC gc, LaneElevation elevation, LaidSection section, boolean chosen) {
    int from = Math.round(xOf(elevation, section.start()));
    int to = Math.round(xOf(elevation, section.end()));
    int foot = plot.y + plot.height + MARGIN;
    if (chosen) {
      gc.setBackground(look.colour(UiTheme.Role.HIGHLIGHT));
      gc.fillRectangle(from, plot.y - 3, to - from, canvas.getClientArea().height);
    }
    Path ground = new Path(gc.getDevice());
    ground.moveTo(from, yOf(section.start().height()));
    section
        .line()
        .forEach(station -> ground.lineTo(xOf(elevation, station), yOf(station.height())));
    gc.setLineWidth(2);
    gc.setForeground(chosen ? look.colour(UiTheme.Role.ACCENT) : TURF);
    gc.drawPath(ground);
    section
        .hoop()
        .ifPresent(
            loopTrack -> {
              int wide = (int) (loopTrack.diameter() * plot.width / elevation.laid().length());
              int high = (int) (loopTrack.diameter() * plot.height / relief);
              gc.drawOval(
                  (int) xOf(elevation, loopTrack.entry()) - wide / 2,
                  (int) yOf(loopTrack.entry().height()) - high,
                  wide,
                  high);
            });
    ground.lineTo(to, foot);
    ground.lineTo(from, foot);
    gc.setBackground(EARTH);
    gc.setAlpha(50);
    gc.fillPath(ground);
    gc.setAlpha(255);
    ground.dispose();
    gc.setLineWidth(1);
    gc.setForeground(look.colour(UiTheme.Role.LINE));
    gc.drawLine(to, (int) yOf(section.end().height()) + 2, to, foot + MARGIN);
    gc.setBackground(chosen ? look.colour(UiTheme.Role.ACCENT) : TURF);
    gc.fillOval(to - DOT, (int) yOf(section.end().height()) - DOT, 2 * DOT, 2 * DOT);
    String grade = LaneElevation.gradeOf(section);
    int width = gc.stringExtent(grade).x;
    if (width <= to - from) {
      gc.setForeground(look.colour(chosen ? UiTheme.Role.INK : UiTheme.Role.FAINT_INK));
      gc.drawString(grade, (from + to - width) / 2, foot, true);
    }
  }

  private float xOf(LaneElevation elevation, LaneStation station) {
    return (float) (plot.x + plot.width * station.along() / elevation.laid().length());
  }

  private float yOf(double height) {
    return (float) (plot.y + plot.height * (top - height) / relief);
  }
}
