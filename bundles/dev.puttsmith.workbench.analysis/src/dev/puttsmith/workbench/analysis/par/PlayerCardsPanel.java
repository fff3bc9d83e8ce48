package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.exchange.report.PlayerColours;
import dev.puttsmith.game.Player;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.PlayerReport;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;

/** A {@link PlayerCard} for each player, side by side; or a few words when there are no figures. */
final class PlayerCardsPanel {
  private static final int GAP = 6;
  private static final String LONGEST_LINE = "ace 100% water <1%";
  private static final int OUT_OF_DATE = 110;

  private final UiTheme look;
  private final ScrolledComposite scroller;
  private final Canvas canvas;
  private final Font bold;
  private List<PlayerCard> cards = List.of();
  private String excuse = "";
  private Optional<ParReport> current = Optional.empty();
  private Optional<String> hole = Optional.empty();

  PlayerCardsPanel(Composite parent, UiTheme look) {
    this.look = look;
    scroller = new ScrolledComposite(parent, SWT.H_SCROLL);
    canvas = new Canvas(scroller, SWT.DOUBLE_BUFFERED);
    scroller.setContent(canvas);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    bold =
        FontDescriptor.createFrom(canvas.getFont())
            .setStyle(SWT.BOLD)
            .createFont(canvas.getDisplay());
    canvas.addListener(SWT.Dispose, event -> bold.dispose());
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.MouseMove, event -> explainAt(event.x));
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event ->
                    event.result =
                        cards.isEmpty()
                            ? excuse
                            : cards.stream()
                                .map(PlayerCard::inWords)
                                .collect(Collectors.joining(". "))));
  }

  Control control() {
    return scroller;
  }

  /** After an edit the old figures stay, faded, until the new ones come, so that nothing jumps. */
  void show(Optional<ParPresentation> reading) {
    Optional<String> name = reading.map(each -> each.hole().name());
    List<PlayerCard> earlier = name.equals(hole) ? cards : List.of();
    hole = name;
    cards =
        reading
            .filter(ParPresentation::sound)
            .flatMap(each -> each.state().report())
            .map(PlayerCardsPanel::cardsOf)
            .orElse(List.of())
            .stream()
            .map(card -> card.orEarlierFrom(earlier))
            .toList();
    excuse =
        reading
            .map(ParPresentation::emptyMessage)
            .orElse("Open a hole to see how it plays. A piece has no par.");
    current = reading.flatMap(ParPresentation::current);
    GC measure = new GC(canvas);
    scroller.setMinWidth(cards.size() * (measure.textExtent(LONGEST_LINE).x + 2 * GAP));
    measure.dispose();
    canvas.redraw();
  }

  private static List<PlayerCard> cardsOf(ParReport report) {
    if (report.players().isEmpty()) {
      return List.of();
    }
    List<Player> players =
        report.effort() == SolverEffort.DRAFT && report.followed().size() == 1
            ? ParCheck.full().playersWith(report.audience())
            : report.followed().stream().map(PlayerReport::player).toList();
    List<String> names = players.stream().map(Player::name).toList();
    return players.stream()
        .map(
            player ->
                new PlayerCard(
                    player.name(),
                    ChartPainter.colour(PlayerColours.of(player.name(), names)),
                    report.of(player),
                    report))
        .toList();
  }

  private void explainAt(int x) {
    int index = x * cards.size() / Math.max(1, canvas.getSize().x);
    String words = index >= 0 && index < cards.size() ? cards.get(index).inWords() : null;
    if (!Objects.equals(words, canvas.getToolTipText())) {
      canvas.setToolTipText(words);
    }
  }

  private void paint(GC gc) {
    ChartPainter painter = new ChartPainter(gc, look);
    Rectangle area = canvas.getClientArea();
    painter.box(look.colour(Role.PAPER), 0, 0, area.width, area.height);
    if (cards.isEmpty()) {
      paintEmptyMessage(gc, area);
      return;
    }
    int slot = (area.width + GAP) / cards.size();
    for (int index = 0; index < cards.size(); index++) {
      PlayerCard card = cards.get(index);
      gc.setAlpha(current.orElse(null) == card.report() ? 255 : OUT_OF_DATE);
      card.paint(painter, bold, new Rectangle(index * slot, 0, slot - GAP, area.height));
    }
  }

  private void paintEmptyMessage(GC gc, Rectangle area) {
    TextLayout text = new TextLayout(canvas.getDisplay());
    text.setFont(canvas.getFont());
    text.setText(excuse);
    text.setAlignment(SWT.CENTER);
    text.setWidth(Math.max(1, area.width));
    gc.setForeground(look.colour(current.isPresent() ? Role.INK : Role.FAINT_INK));
    text.draw(gc, 0, Math.max(0, (area.height - text.getBounds().height) / 2));
    text.dispose();
  }
}
