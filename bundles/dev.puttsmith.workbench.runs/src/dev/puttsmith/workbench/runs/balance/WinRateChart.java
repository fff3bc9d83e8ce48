package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.solver.balance.BalanceReport.PlayerResult;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** A bar for each player's share of wins, with a mark where the previous check had it. */
final class WinRateChart implements BalanceChart {
  private static final int LEAST_ROW = 30;
  private static final int MOST_ROW = 56;
  private static final int BAR = 8;

  @Override
  public String title() {
    return "Win rate";
  }

  @Override
  public void paint(ChartPainter painter, BalanceReportView view, Point size) {
    int top = 0;
    for (PlayerResult playerResult : view.report().players()) {
      String rate = view.rateOf(playerResult);
      int room = size.x - painter.widthOf(rate);
      Role ink = playerResult.equals(view.chosen()) ? Role.INK : Role.FAINT_INK;
      painter.write(painter.fitted(playerResult.player().name(), room - 4), ink, 0, top);
      painter.write(rate, Role.INK, room, top);
      int y = top + painter.lineHeight() + 1;
      painter.box(painter.look().colour(Role.LINE), 0, y, size.x, BAR);
      painter.box(
          ChartPainter.colour(view.colourOf(playerResult)),
          0,
          y,
          playerResult.winRate() * size.x,
          BAR);
      view.before(playerResult)
          .ifPresent(
              last ->
                  painter.box(
                      painter.look().colour(Role.INK),
                      last.winRate() * (size.x - 2),
                      y - 2,
                      2,
                      BAR + 4));
      top += row(view, size);
    }
  }

  @Override
  public Optional<String> tooltipAt(BalanceReportView view, Point size, Point place) {
    return view.report().players().stream()
        .skip(place.y / row(view, size))
        .findFirst()
        .map(view::winsOf);
  }

  @Override
  public int leastHeight(BalanceReportView view) {
    return LEAST_ROW * view.report().players().size();
  }

  private static int row(BalanceReportView view, Point size) {
    return Math.max(LEAST_ROW, Math.min(MOST_ROW, size.y / view.report().players().size()));
  }
}
