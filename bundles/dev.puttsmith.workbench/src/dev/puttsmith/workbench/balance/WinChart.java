package dev.puttsmith.workbench.balance;

import dev.puttsmith.exchange.report.Figures;
import dev.puttsmith.solver.balance.BalanceReport.Showing;
import dev.puttsmith.workbench.par.Pen;
import dev.puttsmith.workbench.session.Look.Role;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** A bar for each player's share of wins. */
final class WinChart implements Chart {
  private static final int LEAST_ROW = 30;
  private static final int MOST_ROW = 56;
  private static final int BAR = 8;

  @Override
  public String title() {
    return "Win rate";
  }

  @Override
  public void paint(Pen pen, Reading reading, Point size) {
    int top = 0;
    for (Showing showing : reading.report().players()) {
      String rate = Figures.percent(showing.winRate());
      int room = size.x - pen.widthOf(rate);
      Role ink = showing.equals(reading.chosen()) ? Role.INK : Role.FAINT_INK;
      pen.write(pen.fitted(showing.player().name(), room - 4), ink, 0, top);
      pen.write(rate, Role.INK, room, top);
      int y = top + pen.lineHeight() + 1;
      pen.box(pen.look().colour(Role.LINE), 0, y, size.x, BAR);
      pen.box(Pen.colour(reading.colourOf(showing)), 0, y, showing.winRate() * size.x, BAR);
      top += row(reading, size);
    }
  }

  @Override
  public Optional<String> wordsAt(Reading reading, Point size, Point place) {
    return reading.report().players().stream()
        .skip(place.y / row(reading, size))
        .findFirst()
        .map(reading::winsOf);
  }

  @Override
  public int leastHeight(Reading reading) {
    return LEAST_ROW * reading.report().players().size();
  }

  private static int row(Reading reading, Point size) {
    return Math.max(LEAST_ROW, Math.min(MOST_ROW, size.y / reading.report().players().size()));
  }
}
