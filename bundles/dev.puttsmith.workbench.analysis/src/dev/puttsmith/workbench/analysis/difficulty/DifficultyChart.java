package dev.puttsmith.workbench.analysis.difficulty;

import dev.puttsmith.exchange.report.PlayerColours;
import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** Draws a course's difficulty in an area: par as bars, and a line through each player's scores. */
record DifficultyChart(DifficultyChartData course, Rectangle area) {
  private static final int LEFT = 28;
  private static final int RIGHT = 8;
  private static final int HEAD = 8;
  private static final int WIDEST_BAR = 48;

  /** The index of the hole whose column holds this x. */
  OptionalInt holeAt(int x) {
    int index = (int) Math.floor((x - LEFT) / slot());
    return index >= 0 && index < course.columns().size()
        ? OptionalInt.of(index)
        : OptionalInt.empty();
  }

  /**
   * Paints the chart.
   *
   * @param shown the index of the hole that the workbench is on, or -1
   */
  void paint(ChartPainter painter, int shown, boolean focused) {
    painter.box(painter.look().colour(Role.PAPER), 0, 0, area.width, area.height);
    if (course.columns().isEmpty()) {
      painter.writeCentred(
          "There are no holes to chart.", Role.FAINT_INK, area.width / 2.0, area.height / 3);
      return;
    }
    if (shown >= 0) {
      painter.box(
          painter.look().colour(focused ? Role.HIGHLIGHT : Role.PANEL),
          LEFT + shown * slot(),
          0,
          slot(),
          area.height);
    }
    StrokeAxis axis = course.axis();
    int foot = area.height - painter.lineHeight() - 6;
    for (int strokes : axis.lines()) {
      int y = (int) Math.round(axis.place(strokes, foot, HEAD));
      painter.horizontalLine(LEFT, area.width - RIGHT, y);
      painter.writeCentred(
          Integer.toString(strokes), Role.FAINT_INK, LEFT / 2.0, y - painter.lineHeight() / 2);
    }
    for (int index = 0; index < course.columns().size(); index++) {
      paintColumn(painter, index, axis, foot);
    }
    course.players().forEach(name -> paintLine(painter, name, axis, foot));
  }

  /** Paints what the colours mean, with the totals of a round, in one row. */
  void paintKey(ChartPainter painter) {
    painter.box(painter.look().colour(Role.PAPER), 0, 0, area.width, area.height);
    if (course.columns().isEmpty()) {
      return;
    }
    int middle = area.height / 2;
    int top = middle - painter.lineHeight() / 2;
    painter.box(painter.look().colour(Role.LINE), LEFT, middle - 5, 10, 10);
    int x = painter.write(course.parLabel(), Role.INK, LEFT + 15, top);
    for (String name : course.players()) {
      painter.dot(colourOf(name), x + 20, middle, 4);
      x = painter.write(course.labelOf(name), Role.INK, x + 29, top);
    }
  }

  private void paintColumn(ChartPainter painter, int index, StrokeAxis axis, int foot) {
    DifficultyChartData.Column column = course.columns().get(index);
    double width = Math.min(WIDEST_BAR, 0.6 * slot());
    double top = axis.place(column.par().orElse(0), foot, HEAD);
    painter.box(
        painter.look().colour(Role.LINE), middleOf(index) - width / 2, top, width, foot - top);
    String number = Integer.toString(index + 1);
    String label =
        painter.fitted(
            number + " " + column.hole().title().replaceAll("\\s+", " "), (int) slot() - 4);
    boolean roomForTitle = label.length() > number.length() + 3;
    if (roomForTitle || painter.widthOf(number) < slot()) {
      painter.writeCentred(
          roomForTitle ? label : number,
          column.faulty() ? Role.ERROR : Role.INK,
          middleOf(index),
          foot + 3);
    }
    if (column.faulty()) {
      painter.gc().drawImage(painter.look().icon("error"), (int) middleOf(index) - 8, foot - 20);
    }
  }

  private void paintLine(ChartPainter painter, String name, StrokeAxis axis, int foot) {
    painter.gc().setForeground(colourOf(name));
    painter.gc().setLineWidth(2);
    Optional<Point> last = Optional.empty();
    for (int index = 0; index < course.columns().size(); index++) {
      OptionalDouble score = course.columns().get(index).expectedOf(name);
      if (score.isEmpty()) {
        last = Optional.empty();
        continue;
      }
      Point at =
          new Point(
              (int) Math.round(middleOf(index)),
              (int) Math.round(axis.place(score.getAsDouble(), foot, HEAD)));
      last.ifPresent(from -> painter.gc().drawLine(from.x, from.y, at.x, at.y));
      painter.dot(colourOf(name), at.x, at.y, 4);
      last = Optional.of(at);
    }
  }

  private Color colourOf(String name) {
    return ChartPainter.colour(PlayerColours.of(name, course.players()));
  }

  private double slot() {
    return Math.max(1.0, area.width - LEFT - RIGHT) / Math.max(1, course.columns().size());
  }

  private double middleOf(int index) {
    return LEFT + (index + 0.5) * slot();
  }
}
