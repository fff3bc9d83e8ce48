package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.solver.balance.BalanceReport.ArtifactImpact;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;

/** What starting with each artifact or consequence adds to the chosen player's win rate. */
final class GearEffectChart implements BalanceChart {
  private static final int ROW = 19;
  private static final int WIDEST_NAME = 150;

  @Override
  public String title() {
    return "Worth, in win points";
  }

  @Override
  public void paint(ChartPainter painter, BalanceReportView view, Point size) {
    List<ArtifactImpact> all = view.chosen().artifacts();
    if (all.isEmpty()) {
      painter.write(painter.fitted("No artifacts", size.x), Role.FAINT_INK, 0, 0);
      return;
    }
    DoubleSummaryStatistics range =
        all.stream().mapToDouble(ArtifactImpact::winRate).summaryStatistics();
    double least = Math.min(0, range.getMin());
    int names = Math.min(WIDEST_NAME, size.x / 2);
    int bars = size.x - names - painter.widthOf("−100");
    double scale = bars / Math.max(0.01, Math.max(0, range.getMax()) - least);
    double zero = names - least * scale;
    int top = 0;
    for (ArtifactImpact impact : all) {
      String points = BalanceReportView.points(impact);
      painter.write(painter.fitted(impact.artifact().title(), names - 4), Role.INK, 0, top);
      painter.write(points, Role.INK, size.x - painter.widthOf(points), top);
      double length = impact.winRate() * scale;
      // By kind and not by sign, so that a consequence which helps stands out.
      Color colour = painter.look().colour(impact.artifact().bad() ? Role.ERROR : Role.GOOD);
      painter.box(colour, zero + Math.min(0, length), top + 4, Math.abs(length), ROW - 8);
      top += ROW;
    }
    painter.box(painter.look().colour(Role.FAINT_INK), zero, 0, 1, top);
  }

  @Override
  public Optional<String> tooltipAt(BalanceReportView view, Point size, Point place) {
    return view.chosen().artifacts().stream()
        .skip(place.y / ROW)
        .findFirst()
        .map(BalanceReportView::inWords);
  }

  @Override
  public int leastHeight(BalanceReportView view) {
    return ROW * view.chosen().artifacts().size();
  }
}
