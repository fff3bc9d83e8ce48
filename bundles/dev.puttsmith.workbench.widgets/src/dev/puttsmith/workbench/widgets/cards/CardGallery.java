package dev.puttsmith.workbench.widgets.cards;

import dev.puttsmith.workbench.widgets.UiTexts;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/**
 * Cards to choose from, with the pointer or the arrows. Only the content of visible cards is
 * requested.
 */
public final class CardGallery {
  /** The cards, identified by index, and what the user does with them. */
  public interface Content {
    int count();

    CardContent cardContent(int card);

    /** A click or an arrow. */
    void choose(int card);

    /** A double click or Enter. */
    void open(int card);

    /** These are being painted. */
    default void inSight(List<Integer> cards) {}
  }

  private final CardScroller scroller;
  private final CardPainter painter;
  private final Content content;
  private int count;
  private int chosen = -1;

  /** Its cards are between two widths. */
  public CardGallery(Composite parent, UiTheme look, int narrowest, int widest, Content content) {
    this.content = content;
    scroller =
        new CardScroller(
            parent, look, width -> new CardGridLayout(width, count, narrowest, widest));
    painter = new CardPainter(look);
    Canvas canvas = scroller.canvas();
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(
        SWT.MouseDoubleClick, event -> scroller.cardAt(event).ifPresent(content::open));
    canvas.addListener(SWT.MouseMove, event -> explain(scroller.cardAt(event)));
    canvas.addListener(SWT.KeyDown, this::onKey);
    canvas.addListener(SWT.Dispose, event -> painter.dispose());
    canvas
        .getAccessible()
        .addAccessibleListener(
            AccessibleListener.getNameAdapter(
                event -> event.result = chosen < 0 ? "" : tooltipFor(chosen)));
  }

  public Canvas control() {
    return scroller.canvas();
  }

  /** Follows a change of the content, and marks a card, or none for -1. */
  public void show(int card) {
    count = content.count();
    scroller.update();
    if (card != chosen) {
      chosen = card;
      scroller.reveal(Math.max(0, card));
    }
  }

  private void press(Event event) {
    control().setFocus();
    if (event.button == 1) {
      scroller.cardAt(event).ifPresent(content::choose);
    }
  }

  private void onKey(Event key) {
    if (key.character == SWT.CR && chosen >= 0) {
      content.open(chosen);
    } else if (key.character == SWT.SPACE && chosen >= 0) {
      content.choose(chosen);
    } else {
      OptionalInt place = scroller.grid().placeAfter(key.keyCode, chosen);
      key.doit = place.isEmpty();
      place.ifPresent(this::show);
      place.ifPresent(content::choose);
    }
  }

  private void paint(GC gc) {
    List<Integer> seen = IntStream.range(0, count).filter(scroller::shows).boxed().toList();
    for (int card : seen) {
      boolean focused = card == chosen && control().isFocusControl();
      painter.paint(
          gc, content.cardContent(card), scroller.onScreen(card), card == chosen, focused);
    }
    painter.forgetUnused();
    content.inSight(seen);
  }

  private void explain(OptionalInt card) {
    String words = card.isPresent() ? UiTexts.literal(tooltipFor(card.getAsInt())) : null;
    if (!Objects.equals(words, control().getToolTipText())) {
      control().setToolTipText(words);
    }
  }

  private String tooltipFor(int card) {
    CardContent cardContent = content.cardContent(card);
    return (cardContent.title() + "\n" + cardContent.caption()).strip();
  }
}
