package dev.puttsmith.workbench.balance;

import dev.puttsmith.exchange.report.StrokeAxis;
import dev.puttsmith.solver.balance.BalanceReport.Checkpoint;
import dev.puttsmith.solver.balance.BalanceReport.Showing;
import dev.puttsmith.workbench.par.Pen;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;

/** Each player's mean health after each hole, and the spread of the chosen one's. */
final class HealthChart implements Chart {
  private static final int PALE = 60;

  @Override
  public String title() {
    return "Health after a hole";
  }

  @Override
  public void paint(Pen pen, Reading reading, Point size) {
    HoleAxes axes = new HoleAxes(reading.report().run(), size);
    List<Showing> players = reading.report().players();
    StrokeAxis axis =
        StrokeAxis.upTo(
            players.stream()
                .flatMap(showing -> showing.holes().stream())
                .mapToDouble(hole -> Math.max(hole.highHealth(), hole.meanHealth()))
                .max()
                .orElse(1));
    axes.paint(pen, axis, "");
    int alpha = pen.gc().getAlpha();
    pen.gc().setAlpha(PALE * alpha / 255);
    for (Checkpoint hole : passedBy(reading.chosen())) {
      double top = axes.heightOf(hole.highHealth(), axis);
      pen.box(
          Pen.colour(reading.colourOf(reading.chosen())),
          axes.middleOf(hole.hole() - 1) - 0.4 * axes.slot(),
          top,
          0.8 * axes.slot(),
          axes.heightOf(hole.lowHealth(), axis) - top);
    }
    pen.gc().setAlpha(alpha);
    for (Showing showing : players) {
      int[] line =
          passedBy(showing).stream()
              .flatMapToDouble(
                  hole ->
                      DoubleStream.of(
                          axes.middleOf(hole.hole() - 1), axes.heightOf(hole.meanHealth(), axis)))
              .mapToInt(place -> (int) Math.round(place))
              .toArray();
      Color colour = Pen.colour(reading.colourOf(showing));
      pen.gc().setForeground(colour);
      pen.gc().setLineWidth(2);
      pen.gc().drawPolyline(line);
      for (int i = 0; i < line.length; i += 2) {
        pen.dot(colour, line[i], line[i + 1], axes.slot() > 14 ? 3 : 2);
      }
    }
  }

  @Override
  public Optional<String> wordsAt(Reading reading, Point size, Point place) {
    return new HoleAxes(reading.report().run(), size).placeAt(place.x).map(reading::healthAt);
  }

  private static List<Checkpoint> passedBy(Showing showing) {
    return showing.holes().stream().filter(hole -> hole.meanHealth() > 0).toList();
  }
}
