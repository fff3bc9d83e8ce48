package dev.puttsmith.workbench.course;

import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.widgets.UiActions;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.cards.CardGridLayout;
import dev.puttsmith.workbench.widgets.cards.CardPainter;
import dev.puttsmith.workbench.widgets.cards.CardScroller;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** The cards on a scrolling canvas. While one is dragged, the others make way for it. */
final class CourseCardCanvas {
  /** What the user asks of the canvas's owner. Cards are identified by index. */
  interface Requests {
    void show(int card);

    void edit(int card);

    void move(int from, int to);

    /** Acts once the cards show all edits so far, in the order of asking. */
    void whenCurrent(Runnable action);

    /** Empty for the space between cards. */
    void fill(IMenuManager menu, OptionalInt card);
  }

  private static final int DRAG_THRESHOLD = 5;

  private final CardScroller scroller;
  private final Canvas canvas;
  private final CardPainter painter;
  private final Requests requests;
  private List<CourseCard> cards = List.of();
  private int chosen;
  private OptionalInt underMenu = OptionalInt.empty();
  private Optional<Point> pressed = Optional.empty();
  private Optional<Point> dragged = Optional.empty();

  CourseCardCanvas(Composite parent, UiTheme look, Requests requests) {
    this.requests = requests;
    scroller = new CardScroller(parent, look, width -> new CardGridLayout(width, cards.size()));
    canvas = scroller.canvas();
    painter = new CardPainter(look);
    canvas.addListener(SWT.Paint, event -> paint(event.gc));
    canvas.addListener(SWT.MouseDown, this::press);
    canvas.addListener(SWT.MouseMove, this::drag);
    canvas.addListener(SWT.MouseUp, this::release);
    canvas.addListener(
        SWT.MouseDoubleClick, event -> scroller.cardAt(event).ifPresent(requests::edit));
    canvas.addListener(SWT.KeyDown, this::onKey);
    canvas.addListener(SWT.MenuDetect, this::aimMenu);
    UiActions.attach(canvas, menu -> requests.fill(menu, underMenu));
    canvas.addListener(SWT.Dispose, event -> painter.dispose());
  }

  Canvas control() {
    return canvas;
  }

  void show(List<CourseCard> newCards) {
    if (!newCards.equals(cards)) {
      if (newCards.size() != cards.size()) {
        letGo();
      }
      Optional<HoleId> held = cards.stream().skip(chosen).map(CourseCard::id).findFirst();
      cards = newCards;
      chosen = Math.max(0, Math.min(chosen, cards.size() - 1));
      held.ifPresent(this::choose);
      scroller.update();
    }
  }

  /** Chooses a hole's card, unless it is already one of that hole. */
  void choose(HoleId hole) {
    int place = cards.stream().map(CourseCard::id).toList().indexOf(hole);
    if (place >= 0 && !cards.get(chosen).id().equals(hole)) {
      choose(place);
    }
  }

  private void choose(int place) {
    chosen = place;
    scroller.reveal(place);
  }

  private void press(Event event) {
    canvas.setFocus();
    OptionalInt card = scroller.cardAt(event);
    if (event.button == 1 && card.isPresent()) {
      chosen = card.getAsInt();
      pressed = Optional.of(new Point(event.x, event.y + scroller.top()));
      canvas.redraw();
    }
  }

  private void aimMenu(Event request) {
    Point place = canvas.toControl(request.x, request.y);
    Event click = new Event();
    click.x = place.x;
    click.y = place.y;
    underMenu =
        request.detail == SWT.MENU_KEYBOARD && !cards.isEmpty()
            ? OptionalInt.of(chosen)
            : scroller.cardAt(click);
    underMenu.ifPresent(this::choose);
    canvas.redraw();
  }

  private void drag(Event event) {
    if (pressed.isEmpty()) {
      return;
    }
    Point start = pressed.get();
    if (dragged.isPresent()
        || Math.hypot(event.x - start.x, event.y + scroller.top() - start.y) > DRAG_THRESHOLD) {
      int beyond = event.y < 0 ? -1 : event.y > canvas.getClientArea().height ? 1 : 0;
      scroller.scrollTo(scroller.top() + beyond * CardScroller.STEP);
      dragged = Optional.of(new Point(event.x, event.y + scroller.top()));
    }
  }

  /** GTK drops the last moves of a quick drag, so the release counts as one. */
  private void release(Event event) {
    drag(event);
    drop(dropIndex());
  }

  /** A card that stays in its place counts as clicked. */
  private void drop(int place) {
    boolean held = pressed.isPresent();
    letGo();
    if (held && place == chosen) {
      requests.show(chosen);
    } else {
      requests.whenCurrent(() -> moveChosen(place));
    }
  }

  private void onKey(Event key) {
    if (key.keyCode == SWT.ESC) {
      drop(chosen);
    } else if (pressed.isEmpty()) {
      key.doit &= scroller.grid().placeAfter(key.keyCode, chosen).isEmpty();
      boolean moves = (key.stateMask & (SWT.MOD1 | SWT.SHIFT)) != 0;
      requests.whenCurrent(() -> obey(key.keyCode, key.character, moves));
    }
  }

  private void obey(int keyCode, char character, boolean moves) {
    if (cards.isEmpty()) {
      return;
    }
    if (character == SWT.CR) {
      requests.edit(chosen);
    } else if (character == SWT.SPACE) {
      requests.show(chosen);
    } else {
      scroller
          .grid()
          .placeAfter(keyCode, chosen)
          .ifPresent(moves ? this::moveChosen : this::choose);
    }
  }

  private void moveChosen(int place) {
    if (place != chosen && place < cards.size()) {
      requests.move(chosen, place);
      // Until the cards have moved, the place is still the neighbour's.
      requests.whenCurrent(() -> choose(Math.max(0, Math.min(place, cards.size() - 1))));
    }
  }

  private void letGo() {
    pressed = Optional.empty();
    dragged = Optional.empty();
    canvas.redraw();
  }

  /** Where the chosen card would be if it were let go now. */
  private int dropIndex() {
    return dragged.map(pointer -> scroller.grid().placeAt(pointer.x, pointer.y)).orElse(chosen);
  }

  private void paint(GC gc) {
    if (cards.isEmpty()) {
      return;
    }
    List<CourseCard> order = new ArrayList<>(cards);
    int landing = dropIndex();
    order.add(landing, order.remove(chosen));
    for (int place = 0; place < order.size(); place++) {
      if (place != landing && scroller.shows(place)) {
        painter.paint(
            gc, order.get(place).content(place + 1), scroller.onScreen(place), false, false);
      }
    }
    Rectangle box = scroller.onScreen(chosen);
    if (dragged.isPresent()) {
      box.x += dragged.get().x - pressed.orElseThrow().x;
      box.y += dragged.get().y - pressed.orElseThrow().y;
    }
    painter.paint(gc, cards.get(chosen).content(landing + 1), box, true, canvas.isFocusControl());
    painter.forgetUnused();
  }
}
