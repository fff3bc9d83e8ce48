package dev.puttsmith.workbench.runs.balance;

import dev.puttsmith.workbench.widgets.ChartPainter;
import java.util.Optional;
import org.eclipse.swt.graphics.Point;

/** One chart of a balance report, drawn at the origin of an area of a given size. */
interface BalanceChart {
  String title();

  void paint(ChartPainter painter, BalanceReportView view, Point size);

  /** What is at a place, for a tool tip. */
  Optional<String> tooltipAt(BalanceReportView view, Point size, Point place);

  /** The height below which it scrolls. */
  default int leastHeight(BalanceReportView view) {
    return 0;
  }
}
