package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.exchange.report.Histogram;
import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.Rectangle;

/**
 * One player's figures on a hole, over a histogram of their scores.
 *
 * @param figures empty for a player who has no score, or whom the check has not yet simulated
 */
record PlayerCard(String name, Color colour, Optional<PlayerReport> figures, ParReport report) {
  private static final int PADDING = 8;
  private static final int PALE = 100;
  private static final int WIDEST_SLOT = 44;

  /** The audience's figures come first. Until the others' follow, their last ones stand in. */
  PlayerCard orEarlierFrom(List<PlayerCard> earlier) {
    return followed().isPresent()
        ? this
        : earlier.stream()
            .filter(card -> card.name.equals(name) && card.followed().isPresent())
            .findFirst()
            .orElse(this);
  }

  /** All that the card says, for a tool tip and for screen readers. */
  String inWords() {
    return figures
        .map(
            player ->
                "%s: expected score %s; played %s over %s rounds; ace %s; water %s"
                    .formatted(
                        name,
                        ParReportText.strokes(player.expected()),
                        ParReportText.played(player),
                        player.rounds(),
                        ParReportText.percent(player.aceChance()),
                        ParReportText.percent(player.waterChance())))
        .orElse(name + ": " + emptyMessage());
  }

  void paint(ChartPainter painter, Font bold, Rectangle card) {
    painter.gc().setBackground(painter.look().colour(Role.PANEL));
    painter.gc().fillRoundRectangle(card.x, card.y, card.width, card.height, 10, 10);
    Rectangle area =
        new Rectangle(card.x + PADDING, card.y + 4, card.width - 2 * PADDING, card.height - 6);
    int line = painter.lineHeight();
    Font plain = painter.gc().getFont();
    if (name.equals(report.audience().name())) {
      painter.gc().setForeground(colour);
      painter.gc().drawString("★", area.x - 2, area.y, true);
    } else {
      painter.dot(colour, area.x + 4, area.y + line / 2, 4);
    }
    painter.gc().setFont(bold);
    String expected = figures.map(player -> ParReportText.strokes(player.expected())).orElse("");
    int room = area.width - painter.widthOf(expected);
    painter.write(expected, Role.INK, area.x + room, area.y);
    painter.write(
        painter.fitted(name, room - 20),
        figures.isPresent() ? Role.INK : Role.FAINT_INK,
        area.x + 14,
        area.y);
    painter.gc().setFont(plain);
    if (figures.isEmpty()) {
      painter.writeCentred(
          painter.fitted(emptyMessage(), area.width),
          Role.FAINT_INK,
          area.x + area.width / 2.0,
          area.y + area.height / 2);
      return;
    }
    PlayerReport player = figures.get();
    fact(painter, "played ", ParReportText.played(player), area.x, area.y + line);
    int end =
        fact(painter, "ace ", ParReportText.percent(player.aceChance()), area.x, area.y + 2 * line);
    fact(painter, " water ", ParReportText.percent(player.waterChance()), end, area.y + 2 * line);
    int used = 3 * line + 2;
    if (area.height - used > line) {
      histogram(
          painter, player, new Rectangle(area.x, area.y + used, area.width, area.height - used));
    }
  }

  private Optional<PlayerReport> followed() {
    return report.followed().stream().filter(it -> it.player().name().equals(name)).findFirst();
  }

  private String emptyMessage() {
    return followed().map(ParReportText::whyNoScore).orElse("not played yet");
  }

  private static int fact(ChartPainter painter, String label, String value, int x, int y) {
    return painter.write(value, Role.INK, painter.write(label, Role.FAINT_INK, x, y), y);
  }

  /** Scores within par are solid, and those above it pale. */
  private void histogram(ChartPainter painter, PlayerReport player, Rectangle area) {
    Histogram histogram = Histogram.of(player, Histogram.columnsFor(report));
    int columns = histogram.shares().size();
    double slot = Math.min(WIDEST_SLOT, (double) area.width / columns);
    int foot = area.y + area.height - painter.lineHeight();
    int alpha = painter.gc().getAlpha();
    int labels =
        Math.max(1, (int) (slot * columns) / painter.widthOf(histogram.label(columns - 1)));
    for (int column = 0; column < columns; column++) {
      double share = histogram.shares().get(column);
      double height = share == 0 ? 0 : Math.max(1, share * (foot - area.y));
      painter.gc().setAlpha(column < report.par().orElse(0) ? alpha : PALE * alpha / 255);
      painter.box(colour, area.x + (column + 0.1) * slot, foot - height, 0.8 * slot, height);
      painter.gc().setAlpha(alpha);
      if (histogram.labelled(column, labels)) {
        painter.writeCentred(
            histogram.label(column), Role.FAINT_INK, area.x + (column + 0.5) * slot, foot + 1);
      }
    }
    painter.horizontalLine(area.x, area.x + (int) (slot * columns), foot);
  }
}
