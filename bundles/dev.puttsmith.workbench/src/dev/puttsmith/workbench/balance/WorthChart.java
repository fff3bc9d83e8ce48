package dev.puttsmith.workbench.balance;

import dev.puttsmith.solver.balance.BalanceReport.Worth;
import dev.puttsmith.workbench.par.Pen;
import dev.puttsmith.workbench.session.Look.Role;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;

/** What starting with each artifact or consequence adds to the chosen player's win rate. */
final class WorthChart implements Chart {
  private static final int ROW = 19;
  private static final int WIDEST_NAME = 150;

  @Override
  public String title() {
    return "Worth, in win points";
  }

  @Override
  public void paint(Pen pen, Reading reading, Point size) {
    List<Worth> all = reading.chosen().artifacts();
    if (all.isEmpty()) {
      pen.write(pen.fitted("No artifacts", size.x), Role.FAINT_INK, 0, 0);
      return;
    }
    DoubleSummaryStatistics range = all.stream().mapToDouble(Worth::winRate).summaryStatistics();
    double least = Math.min(0, range.getMin());
    int names = Math.min(WIDEST_NAME, size.x / 2);
    int bars = size.x - names - pen.widthOf("−100");
    double scale = bars / Math.max(0.01, Math.max(0, range.getMax()) - least);
    double zero = names - least * scale;
    int top = 0;
    for (Worth worth : all) {
      String points = Reading.points(worth);
      pen.write(pen.fitted(worth.artifact().title(), names - 4), Role.INK, 0, top);
      pen.write(points, Role.INK, size.x - pen.widthOf(points), top);
      double length = worth.winRate() * scale;
      // By kind and not by sign, so that a consequence which helps stands out.
      Color colour = pen.look().colour(worth.artifact().bad() ? Role.ERROR : Role.GOOD);
      pen.box(colour, zero + Math.min(0, length), top + 4, Math.abs(length), ROW - 8);
      top += ROW;
    }
    pen.box(pen.look().colour(Role.FAINT_INK), zero, 0, 1, top);
  }

  @Override
  public Optional<String> wordsAt(Reading reading, Point size, Point place) {
    return reading.chosen().artifacts().stream()
        .skip(place.y / ROW)
        .findFirst()
        .map(Reading::inWords);
  }

  @Override
  public int leastHeight(Reading reading) {
    return ROW * reading.chosen().artifacts().size();
  }
}
