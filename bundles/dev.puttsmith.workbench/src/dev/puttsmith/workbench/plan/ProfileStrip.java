package dev.puttsmith.workbench.plan;

import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Station;
import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Numbers;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.ShownHole;
import dev.puttsmith.workbench.session.Watch;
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

/** The elevation beneath the plan of a hole with lanes. A click selects a section. */
final class ProfileStrip {
  private static final int GROUND_HEIGHT = 46;
  private static final int MARGIN = 6;

  /** Heights are stretched to fill the strip, but less than this is not made to look steep. */
  private static final double LEAST_RELIEF = 0.2;

  private static final Color TURF = TileColours.colour(0x3fa45b);
  private static final Color EARTH = TileColours.colour(0x96622f);

  private final Board board;
  private final Look look;
  private final Canvas canvas;
  private Optional<Elevation> shown = Optional.empty();
  private Rectangle plot = new Rectangle(0, 0, 1, 1);
  private double top;
  private double relief;

  ProfileStrip(Composite parent, Board board, Font font, Look look) {
    this.board = board;
    this.look = look;
    canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED | SWT.NO_FOCUS);
    canvas.setFont(font);
    int line = FigureUtilities.getFontMetrics(font).getHeight();
    GridDataFactory.fillDefaults()
        .span(2, 1)
        .hint(1, GROUND_HEIGHT + 2 * line + 2 * MARGIN)
        .applyTo(canvas);
    Watch.on(canvas, this::elevation, this::show);
    Watch.on(canvas, look.dark()::getValue, dark -> canvas.redraw());
    canvas.addPaintListener(event -> shown.ifPresent(elevation -> paint(event.gc, elevation)));
    canvas.addListener(
        SWT.MouseDown, event -> shown.ifPresent(elevation -> choose(elevation, event.x)));
  }

  /** It follows a gesture while that lasts. */
  private Optional<Elevation> elevation() {
    Optional<Draft> draft = board.hand().draft();
    Choice choice = draft.flatMap(Draft::choice).orElseGet(board.sheet()::choice);
    return draft
        .map(Draft::hole)
        .or(() -> board.sheet().shown().map(ShownHole::hole))
        .flatMap(hole -> Elevation.of(hole, choice.landmark()));
  }

  private void show(Optional<Elevation> next) {
    shown = next;
    GridData place = (GridData) canvas.getLayoutData();
    if (place.exclude != next.isEmpty()) {
      place.exclude = next.isEmpty();
      canvas.setVisible(next.isPresent());
      canvas.getParent().layout();
    }
    canvas.redraw();
  }

  private void choose(Elevation elevation, int x) {
    board.control().setFocus();
    board.sheet().take(kit -> kit.with(Instrument.SELECT));
    board
        .sheet()
        .choose(
            Choice.of(elevation.sectionAt(elevation.laid().length() * (x - plot.x) / plot.width)));
  }

  private void paint(GC gc, Elevation elevation) {
    Rectangle area = canvas.getClientArea();
    int line = gc.getFontMetrics().getHeight();
    int left = gc.stringExtent("−0.00").x + MARGIN;
    plot =
        new Rectangle(left, line + MARGIN, Math.max(1, area.width - left - MARGIN), GROUND_HEIGHT);
    DoubleSummaryStatistics heights = elevation.heights();
    relief = Math.max(LEAST_RELIEF, heights.getMax() - heights.getMin());
    top = (heights.getMax() + heights.getMin() + relief) / 2;
    gc.setBackground(look.colour(Look.Role.PAPER));
    gc.fillRectangle(area);
    gc.setForeground(look.colour(Look.Role.LINE));
    gc.drawLine(0, 0, area.width, 0);
    gc.setAntialias(SWT.ON);
    List<LaidSection> sections = elevation.laid().sections();
    for (int index = 0; index < sections.size(); index++) {
      paintSection(
          gc, elevation, sections.get(index), elevation.chosen().equals(OptionalInt.of(index)));
    }
    gc.setForeground(look.colour(Look.Role.FAINT_INK));
    for (double height : new double[] {heights.getMax(), heights.getMin()}) {
      String figure = Elevation.figure(height);
      gc.drawString(
          figure, left - 3 - gc.stringExtent(figure).x, (int) yOf(height) - line / 2, true);
      if (yOf(heights.getMin()) - yOf(heights.getMax()) < line) {
        break;
      }
    }
    gc.setForeground(look.colour(Look.Role.INK));
    gc.drawString(elevation.words(Numbers.unitOn(board.sheet().map())), left, 2, true);
  }

  private void paintSection(GC gc, Elevation elevation, LaidSection section, boolean chosen) {
    int from = Math.round(xOf(elevation, section.start()));
    int to = Math.round(xOf(elevation, section.end()));
    int foot = plot.y + plot.height + MARGIN;
    if (chosen) {
      gc.setBackground(look.colour(Look.Role.HIGHLIGHT));
      gc.fillRectangle(from, plot.y - 3, to - from, canvas.getClientArea().height);
    }
    Path ground = new Path(gc.getDevice());
    ground.moveTo(from, yOf(section.start().height()));
    section
        .line()
        .forEach(station -> ground.lineTo(xOf(elevation, station), yOf(station.height())));
    gc.setLineWidth(2);
    gc.setForeground(chosen ? look.colour(Look.Role.ACCENT) : TURF);
    gc.drawPath(ground);
    section
        .hoop()
        .ifPresent(
            hoop -> {
              int wide = (int) (hoop.diameter() * plot.width / elevation.laid().length());
              int high = (int) (hoop.diameter() * plot.height / relief);
              gc.drawOval(
                  (int) xOf(elevation, hoop.entry()) - wide / 2,
                  (int) yOf(hoop.entry().height()) - high,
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
    gc.setForeground(look.colour(Look.Role.LINE));
    gc.drawLine(to, (int) yOf(section.end().height()) + 2, to, foot + MARGIN);
    String grade = Elevation.gradeOf(section);
    int width = gc.stringExtent(grade).x;
    if (width <= to - from) {
      gc.setForeground(look.colour(chosen ? Look.Role.INK : Look.Role.FAINT_INK));
      gc.drawString(grade, (from + to - width) / 2, foot, true);
    }
  }

  private float xOf(Elevation elevation, Station station) {
    return (float) (plot.x + plot.width * station.along() / elevation.laid().length());
  }

  private float yOf(double height) {
    return (float) (plot.y + plot.height * (top - height) / relief);
  }
}
