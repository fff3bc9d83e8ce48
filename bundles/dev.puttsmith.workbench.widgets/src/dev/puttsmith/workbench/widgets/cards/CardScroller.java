package dev.puttsmith.workbench.widgets.cards;

import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** A canvas that scrolls over a grid of cards. */
public final class CardScroller {
  public static final int STEP = 24;

  private final Canvas canvas;
  private final IntFunction<CardGridLayout> gridForWidth;

  public CardScroller(Composite parent, UiTheme look, IntFunction<CardGridLayout> gridForWidth) {
    this.gridForWidth = gridForWidth;
    canvas = new Canvas(parent, SWT.V_SCROLL | SWT.DOUBLE_BUFFERED);
    UiBinding.bind(canvas, () -> look.colour(Role.PAPER), canvas::setBackground);
    canvas.addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    for (int change : new int[] {SWT.Resize, SWT.FocusIn, SWT.FocusOut}) {
      canvas.addListener(change, event -> update());
    }
    canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
  }

  public Canvas canvas() {
    return canvas;
  }

  public CardGridLayout grid() {
    return gridForWidth.apply(canvas.getClientArea().width);
  }

  /** Follows a change of the cards. */
  public void update() {
    int page = Math.max(1, canvas.getClientArea().height);
    int all = Math.max(page, grid().height());
    canvas.getVerticalBar().setValues(top(), 0, all, page, STEP, page);
    canvas.getVerticalBar().setVisible(all > page);
    canvas.redraw();
  }

  public int top() {
    return canvas.getVerticalBar().getSelection();
  }

  public void scrollTo(int top) {
    canvas.getVerticalBar().setSelection(top);
    canvas.redraw();
  }

  /** Scrolls just enough to show a whole card. */
  public void reveal(int place) {
    Rectangle card = grid().card(place);
    int least = card.y + card.height + CardGridLayout.GAP - canvas.getClientArea().height;
    scrollTo(Math.min(Math.max(top(), least), card.y - CardGridLayout.GAP));
  }

  public OptionalInt cardAt(Event event) {
    return grid().cardAt(event.x, event.y + top());
  }

  public Rectangle onScreen(int place) {
    Rectangle box = grid().card(place);
    box.y -= top();
    return box;
  }

  public boolean shows(int place) {
    return onScreen(place).intersects(canvas.getClientArea());
  }
}
