package dev.puttsmith.exchange.plan;

import dev.puttsmith.physics.Point;
import java.util.List;

/** The bill of quantities, trade by trade. */
final class BillSheet {
  private static final double[] CELLS = {0, 80, -83};
  private static final double COLUMN_WIDTH = 96;
  private static final int COLUMNS = 3;

  private BillSheet() {}

  static DrawingSheet draw(CourseWorks works, List<BillItem> bill) {
    DrawingSheet sheet = new DrawingSheet(works.course(), "bill", "Quantities");
    int rows = Math.max(30, (bill.size() + COLUMNS - 1) / COLUMNS);
    for (int first = 0; first < bill.size(); first += rows) {
      SheetTable table = new SheetTable(COLUMN_WIDTH);
      String trade = "";
      for (BillItem item : bill.subList(first, Math.min(bill.size(), first + rows))) {
        if (!item.trade().equals(trade)) {
          trade = item.trade();
          table.heading(trade);
        }
        table.row(
            SheetText.Style.PLAIN,
            CELLS,
            item.item(),
            item.amount(works.measures()),
            item.unit(works.measures()));
      }
      table.placeOn(sheet.canvas, new Point(16 + first / rows * (COLUMN_WIDTH + 12), 16), 265);
    }
    sheet.column.heading("Notes");
    sheet.column.paragraph(
        "Quantities are net: add waste. Turf is measured along its slope, and all else from above. Rails are measured along the face that the ball meets.");
    sheet.column.paragraph(
        works.terrain().surveyed().isPresent()
            ? "Cut and fill are from the surveyed ground to the finished ground, within the boundary, with no allowance for bulking or for a sub-base."
            : "The plot has no spot levels, so cut and fill are not given.");
    return sheet;
  }
}
