package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;
import dev.puttsmith.workbench.preview.HudTypesetter.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Collects the rectangles and text that are laid over one frame, and knows which of them are
 * buttons.
 */
final class HudLayer {
  static final Colour INK = Colour.of(0x5b3a1e);
  static final Colour BLUE = Colour.of(0x2f7fd1);
  static final Colour GREEN = Colour.of(0x2a9a4a);
  static final Colour RED = Colour.of(0xc62f35);
  static final Colour NIGHT = Colour.of(0x23303b).withAlpha(0.82);
  static final int MARGIN = 8;
  static final int PAD = 10;
  private static final Colour SHADOW = Colour.of(0x3b2410).withAlpha(0.3);

  private record Target(ScreenOverlay.RoundedRectangle rectangle, HudButtonAction press) {
    boolean covers(Point place) {
      double x = place.x() - rectangle.x();
      double y = place.y() - rectangle.y();
      return x >= 0 && x < rectangle.width() && y >= 0 && y < rectangle.height();
    }
  }

  private final HudTypesetter typesetter;
  private final int width;
  private final int height;
  private final List<ScreenOverlay> overlays = new ArrayList<>();
  private final List<Target> targets = new ArrayList<>();

  HudLayer(HudTypesetter typesetter, int width, int height) {
    this.typesetter = typesetter;
    this.width = width;
    this.height = height;
  }

  static Colour colourOf(HudCard.Tone tone) {
    return switch (tone) {
      case PLAIN -> BLUE;
      case GOOD -> GREEN;
      case BAD -> RED;
    };
  }

  HudTypesetter typesetter() {
    return typesetter;
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** The room for the words on a pill that runs from side to side. */
  int textWidth() {
    return width - 2 * MARGIN - 2 * PAD;
  }

  List<ScreenOverlay> overlays() {
    return overlays;
  }

  /** The uppermost. */
  Optional<HudButtonAction> buttonAt(Point place) {
    return targets.stream()
        .filter(target -> target.covers(place))
        .reduce((lower, upper) -> upper)
        .map(Target::press);
  }

  SizedStencil line(String words, TextStyle style) {
    return typesetter.words(words, style, textWidth(), 1);
  }

  void add(ScreenOverlay overlay) {
    overlays.add(overlay);
  }

  void button(HudButtonAction press, SizedStencil label, int x, int y, Colour colour) {
    button(press, pill(label, x, y, colour, Colour.WHITE));
  }

  /** Makes a button of a rectangle that has been laid. */
  void button(HudButtonAction press, ScreenOverlay.RoundedRectangle rectangle) {
    addShadow(rectangle);
    targets.add(new Target(rectangle, press));
  }

  ScreenOverlay.RoundedRectangle pill(
      SizedStencil type, int x, int y, Colour background, Colour ink) {
    int down = type.height() + PAD;
    ScreenOverlay.RoundedRectangle rectangle =
        rectangle(x, y, type.width() + 2 * PAD, down, background);
    add(new ScreenOverlay.MaskedColour(x + PAD, y + PAD / 2, type.mask(), ink));
    return rectangle;
  }

  ScreenOverlay.RoundedRectangle rectangle(int x, int y, int across, int down, Colour colour) {
    ScreenOverlay.RoundedRectangle rectangle =
        new ScreenOverlay.RoundedRectangle(x, y, across, down, Math.min(13, down / 2), 0, colour);
    add(rectangle);
    return rectangle;
  }

  /** The background of a card, in the middle from left to right. */
  void cardBackground(int top, int across, int down) {
    int left = (width - across) / 2;
    add(
        new ScreenOverlay.RoundedRectangle(
            left - 10, top - 5, across + 20, down + 20, 28, 16, SHADOW));
    add(new ScreenOverlay.RoundedRectangle(left, top, across, down, 18, 0, FixedMeshColours.CREAM));
  }

  /** Adds a shadow under a rectangle. */
  void addShadow(ScreenOverlay.RoundedRectangle rectangle) {
    overlays.add(
        overlays.lastIndexOf(rectangle),
        new ScreenOverlay.RoundedRectangle(
            rectangle.x(),
            rectangle.y() + 2,
            rectangle.width(),
            rectangle.height(),
            rectangle.corner(),
            0,
            SHADOW));
  }

  void headline(SizedStencil type, int y) {
    centred(type, 0, y + 2, FixedMeshColours.GOLD);
    centred(type, 0, y, FixedMeshColours.RED.times(0.94));
  }

  void centred(SizedStencil type, int aside, int y, Colour ink) {
    add(new ScreenOverlay.MaskedColour((width - type.width()) / 2 + aside, y, type.mask(), ink));
  }
}
