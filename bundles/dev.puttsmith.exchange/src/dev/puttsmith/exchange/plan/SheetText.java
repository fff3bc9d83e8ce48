package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;

/**
 * A line of text on a sheet, in millimetres.
 *
 * @param at a point of its baseline
 * @param anchor the share of its length that lies before that point
 * @param angle degrees clockwise
 * @param haloed whether it has a pale edge, so that it can be read on anything
 */
record SheetText(
    Point at, String text, Style style, double size, double anchor, double angle, boolean haloed) {
  /** The width of a letter, over its size; generous, since the reader's font is unknown. */
  private static final double LETTER = 0.56;

  /** How a text looks. */
  enum Style {
    PLAIN(0x22302a, 2.6, false),
    SMALL(0x22302a, 2.1, false),
    FAINT(0x68756e, 2.6, false),
    STRONG(0x22302a, 2.6, true),
    HEADING(0x24523a, 3.2, true),
    LEVEL(0x1d4a7a, 2.6, true),
    CONTOUR(0x7a5f2e, 2, false),
    PALE(0xffffff, 3.4, true);

    final Rgba colour;
    final double size;
    final boolean bold;

    Style(int rgb, double size, boolean bold) {
      colour = Rgba.of(rgb);
      this.size = size;
      this.bold = bold;
    }
  }

  /** A line end, or another control character, becomes a space. */
  static SheetText of(Style style, Point at, String text) {
    return new SheetText(at, text.replaceAll("\\p{Cc}", " "), style, style.size, 0, 0, false);
  }

  static SheetText of(Style style, double x, double y, String text) {
    return of(style, new Point(x, y), text);
  }

  SheetText centred() {
    return new SheetText(at, text, style, size, 0.5, angle, haloed);
  }

  SheetText ending() {
    return new SheetText(at, text, style, size, 1, angle, haloed);
  }

  SheetText withHalo() {
    return new SheetText(at, text, style, size, anchor, angle, true);
  }

  SheetText turned(double degrees) {
    return new SheetText(at, text, style, size, anchor, degrees, haloed);
  }

  SheetText sized(double newSize) {
    return new SheetText(at, text, style, newSize, anchor, angle, haloed);
  }

  /** Made smaller if it would not fit. */
  SheetText within(double room) {
    return sized(Math.min(size, room / lengthOverSize()));
  }

  /** The paper that it covers, if it is not turned. */
  Bounds bounds() {
    double length = size * lengthOverSize();
    double left = at.x() - anchor * length;
    return new Bounds(left, at.y() - size, left + length, at.y() + 0.25 * size);
  }

  private double lengthOverSize() {
    return LETTER
        * Math.max(1, text.codePoints().map(each -> Character.isIdeographic(each) ? 2 : 1).sum());
  }

  SheetText moved(Point origin, double scale) {
    return new SheetText(
        origin.plus(scale * at.x(), scale * at.y()),
        text,
        style,
        scale * size,
        anchor,
        angle,
        haloed);
  }
}
