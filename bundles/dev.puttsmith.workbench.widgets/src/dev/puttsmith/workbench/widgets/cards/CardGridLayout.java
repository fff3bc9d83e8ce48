package dev.puttsmith.workbench.widgets.cards;

import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;

/** Where the cards lie in a view of some width. They stretch to fill each row. */
public record CardGridLayout(int width, int count, int narrowest, int widest) {
  public static final int GAP = 8;
  private static final int CAPTION = 40;

  /** With cards that are large enough to tell holes apart. */
  public CardGridLayout(int width, int count) {
    this(width, count, 116, 320);
  }

  int columns() {
    int fitting = Math.max(1, (width - GAP) / (narrowest + GAP));
    int roomy = (width - GAP + widest + GAP - 1) / (widest + GAP);
    return Math.max(1, Math.min(fitting, Math.max(roomy, 3)));
  }

  int height() {
    return count == 0 ? 0 : card(count - 1).y + card(0).height + GAP;
  }

  public Rectangle card(int index) {
    int side = Math.max(1, (width - GAP) / columns() - GAP);
    int height = side * 7 / 8 + CAPTION;
    return new Rectangle(
        GAP + index % columns() * (side + GAP),
        GAP + index / columns() * (height + GAP),
        side,
        height);
  }

  OptionalInt cardAt(int x, int y) {
    return IntStream.range(0, count).filter(index -> card(index).contains(x, y)).findFirst();
  }

  /** The place that a card dropped here takes: the nearest, even from outside the grid. */
  public int placeAt(int x, int y) {
    Rectangle first = card(0);
    int column = Math.min(Math.max(0, (x - GAP / 2) / (first.width + GAP)), columns() - 1);
    int row = Math.min(Math.max(0, (y - GAP / 2) / (first.height + GAP)), (count - 1) / columns());
    return Math.min(row * columns() + column, count - 1);
  }

  /** The place that an arrow, Home or End leads to; empty for other keys. */
  public OptionalInt placeAfter(int key, int from) {
    return switch (key) {
      case SWT.ARROW_LEFT -> nearest(from - 1);
      case SWT.ARROW_RIGHT -> nearest(from + 1);
      case SWT.ARROW_UP -> nearest(from - columns());
      case SWT.ARROW_DOWN -> nearest(from + columns());
      case SWT.HOME -> nearest(0);
      case SWT.END -> nearest(count - 1);
      default -> OptionalInt.empty();
    };
  }

  private OptionalInt nearest(int place) {
    return IntStream.range(0, count)
        .filter(index -> index >= Math.min(place, count - 1))
        .findFirst();
  }
}
