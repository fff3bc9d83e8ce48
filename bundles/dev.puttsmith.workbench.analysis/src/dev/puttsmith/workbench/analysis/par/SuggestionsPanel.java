package dev.puttsmith.workbench.analysis.par;

import dev.puttsmith.exchange.report.ParReportText;
import dev.puttsmith.solver.suggest.Suggestion;
import dev.puttsmith.workbench.widgets.ChartPainter;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import dev.puttsmith.workbench.widgets.drawing.ThumbnailPainter;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ProgressBar;

/**
 * A card for each suggestion, with the hole before and after. Pointing shows it on the plan, and a
 * click or Enter makes it.
 */
final class SuggestionsPanel {
  private static final int GAP = 6;
  private static final int PADDING = 8;
  private static final int WIDEST = 380;

  private final SuggestionRunner runner;
  private final UiTheme look;
  private final Composite panel;
  private final Canvas canvas;
  private final ProgressBar bar;
  private final Button close;
  private Optional<SuggestionRunner.Search> search = Optional.empty();
  private int pointed = -1;

  SuggestionsPanel(Composite parent, SuggestionRunner runner, UiTheme look) {
    this.runner = runner;
    this.look = look;
    panel = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(GAP, GAP).applyTo(panel);
    canvas = new Canvas(panel, SWT.DOUBLE_BUFFERED);
    GridDataFactory.fillDefaults().span(1, 2).grab(true, true).hint(0, 0).applyTo(canvas);
    close = new Button(panel, SWT.PUSH);
    GridDataFactory.swtDefaults().hint(76, SWT.DEFAULT).applyTo(close);
    close.addListener(SWT.Selection, event -> runner.close());
    bar = new ProgressBar(panel, SWT.SMOOTH);
    GridDataFactory.swtDefaults().align(SWT.FILL, SWT.TOP).hint(76, SWT.DEFAULT).applyTo(bar);
    canvas.addListener(SWT.Paint, event -> paint(new ChartPainter(event.gc, look)));
    canvas.addListener(SWT.MouseMove, event -> pointAt(event.x / slot()));
    canvas.addListener(SWT.MouseExit, event -> pointAt(-1));
    canvas.addListener(
        SWT.MouseUp,
        event -> at(event.x / slot()).filter(any -> event.button == 1).ifPresent(runner::apply));
    canvas.addListener(SWT.KeyDown, this::press);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event -> event.result = at(pointed).map(Suggestion::title).orElse("Suggestions")));
    UiBinding.bind(
        bar,
        runner::progress,
        progress -> {
          bar.setVisible(progress.isPresent());
          bar.setSelection((int) (100 * progress.orElse(0)));
        });
  }

  Control control() {
    return panel;
  }

  void focus() {
    canvas.setFocus();
  }

  void show(Optional<SuggestionRunner.Search> next) {
    if (!next.equals(search)) {
      search = next;
      pointed = -1;
    }
    close.setText(next.flatMap(SuggestionRunner.Search::result).isPresent() ? "Close" : "Cancel");
    close.setForeground(look.colour(Role.INK));
    canvas.redraw();
  }

  private List<Suggestion> suggestions() {
    return search.map(SuggestionRunner.Search::suggestions).orElse(List.of());
  }

  private Optional<Suggestion> at(int index) {
    return index >= 0 && index < suggestions().size()
        ? Optional.of(suggestions().get(index))
        : Optional.empty();
  }

  private int slot() {
    return Math.max(
        1, Math.min(WIDEST, (canvas.getSize().x + GAP) / Math.max(1, suggestions().size())));
  }

  private void pointAt(int index) {
    if (index != pointed) {
      pointed = index;
      runner.pointAt(at(index));
      canvas.setToolTipText(at(index).map(each -> UiTexts.literal(each.title())).orElse(null));
      canvas.setCursor(
          at(index).isPresent() ? canvas.getDisplay().getSystemCursor(SWT.CURSOR_HAND) : null);
      canvas.redraw();
    }
  }

  private void press(Event key) {
    switch (key.keyCode) {
      case SWT.ARROW_LEFT -> pointAt(Math.max(0, pointed - 1));
      case SWT.ARROW_RIGHT -> pointAt(Math.min(suggestions().size() - 1, pointed + 1));
      case SWT.CR, SWT.KEYPAD_CR -> at(pointed).ifPresent(runner::apply);
      case SWT.ESC -> runner.close();
      default -> key.doit = true;
    }
  }

  private void paint(ChartPainter painter) {
    Rectangle area = canvas.getClientArea();
    painter.box(look.colour(Role.PAPER), 0, 0, area.width, area.height);
    if (suggestions().isEmpty()) {
      painter.writeCentred(
          search.map(SuggestionRunner.Search::message).orElse(""),
          Role.INK,
          area.width / 2.0,
          (area.height - painter.lineHeight()) / 2);
    }
    for (int index = 0; index < suggestions().size(); index++) {
      paintCard(painter, index, new Rectangle(index * slot(), 0, slot() - GAP, area.height));
    }
  }

  private void paintCard(ChartPainter painter, int index, Rectangle card) {
    GC gc = painter.gc();
    Suggestion suggestion = suggestions().get(index);
    gc.setBackground(look.colour(index == pointed ? Role.HIGHLIGHT : Role.PANEL));
    gc.fillRoundRectangle(card.x, card.y, card.width, card.height, 10, 10);
    int line = painter.lineHeight();
    int half = card.width / 2;
    int height = card.height - 2 * line - PADDING;
    if (height > 0) {
      ThumbnailPainter.paint(
          gc,
          search.orElseThrow().hole(),
          new Rectangle(card.x + PADDING, 4, half - 2 * PADDING, height));
      ThumbnailPainter.paint(
          gc,
          suggestion.hole(),
          new Rectangle(card.x + half + PADDING, 4, half - 2 * PADDING, height));
      painter.writeCentred("→", Role.FAINT_INK, card.x + half, (height - line) / 2 + 4);
    }
    int top = card.height - 2 * line - 3;
    OptionalDouble before = search.orElseThrow().result().orElseThrow().before();
    painter.writeCentred(
        before.isPresent() ? ParReportText.strokes(before.getAsDouble()) : "no score",
        Role.FAINT_INK,
        card.x + half / 2.0,
        top);
    painter.writeCentred(
        ParReportText.strokes(suggestion.expected()), Role.INK, card.x + 1.5 * half, top);
    painter.writeCentred(
        painter.fitted(suggestion.title(), card.width - PADDING),
        Role.INK,
        card.x + half,
        top + line);
  }
}
