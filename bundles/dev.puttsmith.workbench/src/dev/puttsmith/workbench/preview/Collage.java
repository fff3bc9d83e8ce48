package dev.puttsmith.workbench.preview;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Collects the plates and text that are laid over one frame, and knows which of them are buttons. */
final class Collage {
  static final Colour INK = Colour.of(0x5b3a1e);
  static final Colour BLUE = Colour.of(0x2f7fd1);
  static final Colour GREEN = Colour.of(0x2a9a4a);
  static final Colour RED = Colour.of(0xc62f35);
  static final Colour NIGHT = Colour.of(0x23303b).withAlpha(0.82);
  static final int MARGIN = 8;
  static final int PAD = 10;
  private static final Colour SHADOW = Colour.of(0x3b2410).withAlpha(0.3);

  private record Target(Sticker.Plate plate, Press press) {
    boolean covers(Point place) {
      double x = place.x() - plate.x();
      double y = place.y() - plate.y();
      return x >= 0 && x < plate.width() && y >= 0 && y < plate.height();
    }
  }

  private final Typesetter typesetter;
  private final int width;
  private final int height;
  private final List<Sticker> stickers = new ArrayList<>();
  private final List<Target> targets = new ArrayList<>();

  Collage(Typesetter typesetter, int width, int height) {
    this.typesetter = typesetter;
    this.width = width;
    this.height = height;
  }

  static Colour colourOf(Card.Tone tone) {
    return switch (tone) {
      case PLAIN -> BLUE;
      case GOOD -> GREEN;
      case BAD -> RED;
    };
  }

  Typesetter typesetter() {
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

  List<Sticker> stickers() {
    return stickers;
  }

  /** The uppermost. */
  Optional<Press> buttonAt(Point place) {
    return targets.stream()
        .filter(target -> target.covers(place))
        .reduce((lower, upper) -> upper)
        .map(Target::press);
  }

  Type line(String words, Face face) {
    return typesetter.words(words, face, textWidth(), 1);
  }

  void add(Sticker sticker) {
    stickers.add(sticker);
  }

  void button(Press press, Type label, int x, int y, Colour colour) {
    button(press, pill(label, x, y, colour, Colour.WHITE));
  }

  /** Makes a button of a plate that has been laid. */
  void button(Press press, Sticker.Plate plate) {
    raise(plate);
    targets.add(new Target(plate, press));
  }

  Sticker.Plate pill(Type type, int x, int y, Colour paper, Colour ink) {
    int down = type.height() + PAD;
    Sticker.Plate plate = plate(x, y, type.width() + 2 * PAD, down, paper);
    add(new Sticker.Print(x + PAD, y + PAD / 2, type.stencil(), ink));
    return plate;
  }

  Sticker.Plate plate(int x, int y, int across, int down, Colour colour) {
    Sticker.Plate plate = new Sticker.Plate(x, y, across, down, Math.min(13, down / 2), 0, colour);
    add(plate);
    return plate;
  }

  /** The paper of a card, in the middle from left to right. */
  void paper(int top, int across, int down) {
    int left = (width - across) / 2;
    add(new Sticker.Plate(left - 10, top - 5, across + 20, down + 20, 28, 16, SHADOW));
    add(new Sticker.Plate(left, top, across, down, 18, 0, Palette.CREAM));
  }

  /** Slips a shadow under a plate. */
  void raise(Sticker.Plate plate) {
    stickers.add(
        stickers.lastIndexOf(plate),
        new Sticker.Plate(
            plate.x(), plate.y() + 2, plate.width(), plate.height(), plate.corner(), 0, SHADOW));
  }

  void headline(Type type, int y) {
    centred(type, 0, y + 2, Palette.GOLD);
    centred(type, 0, y, Palette.RED.times(0.94));
  }

  void centred(Type type, int aside, int y, Colour ink) {
    add(new Sticker.Print((width - type.width()) / 2 + aside, y, type.stencil(), ink));
  }
}
