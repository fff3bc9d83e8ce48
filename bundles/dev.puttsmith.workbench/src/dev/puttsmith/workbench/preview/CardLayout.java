package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.Collage.INK;
import static dev.puttsmith.workbench.preview.Collage.MARGIN;
import static dev.puttsmith.workbench.preview.Collage.PAD;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Lays a card over the picture, with fewer lines of small print where room is short. */
final class CardLayout {
  private static final int WIDEST = 380;
  private static final int MOST_LINES = 4;
  private static final int GAP = 7;
  private static final int ARROW = 28;
  private static final int RING = 3;

  /** A band of the card, and how to lay it with its top at some height. */
  private record Band(int height, IntConsumer lay) {}

  private final Collage collage;
  private final Card card;
  private final int cursor;
  private final double spun;
  private final int inner;
  private final int left;

  /** The card's wheel, if it has one, has spun for so many seconds. */
  CardLayout(Collage collage, Card card, int cursor, double spun) {
    this.spun = spun;
    this.collage = collage;
    this.card = card;
    this.cursor = cursor;
    inner = Math.min(WIDEST, collage.width() - 2 * MARGIN) - 2 * PAD;
    left = (collage.width() - inner) / 2;
  }

  /** It keeps below the ceiling if it can. */
  void lay(int ceiling) {
    int floor = collage.height() - MARGIN;
    List<Band> bands = bands(MOST_LINES);
    for (int lines = MOST_LINES - 1; lines > 0 && heightOf(bands) > floor - MARGIN; lines--) {
      bands = bands(lines);
    }
    int down = heightOf(bands);
    int top = Math.max(0, Math.min(floor - down, (ceiling + floor - down) / 2));
    collage.paper(top, inner + 2 * PAD, down);
    int y = top + PAD;
    for (Band band : bands) {
      band.lay().accept(y);
      y += band.height() + GAP;
    }
  }

  private static int heightOf(List<Band> bands) {
    return bands.stream().mapToInt(band -> band.height() + GAP).sum() + 2 * PAD;
  }

  private List<Band> bands(int lines) {
    List<Band> bands = new ArrayList<>();
    Type title = type(card.title(), Face.HEADLINE, inner, 2);
    bands.add(new Band(title.height(), y -> collage.headline(title, y)));
    card.spin()
        .ifPresent(
            spin -> bands.add(new Band(Roulette.SIZE, y -> Roulette.lay(collage, spin, spun, y))));
    if (!card.words().isEmpty()) {
      Colour ink = card.spin().isPresent() && spun < Roulette.SECONDS ? INK.withAlpha(0) : INK;
      Type words = type(card.words(), Face.SMALL, inner, 3 * lines);
      bands.add(new Band(words.height(), y -> collage.centred(words, 0, y, ink)));
    }
    if (!card.figures().isEmpty()) {
      bands.add(figures());
    }
    int stop = 0;
    for (Card.Choice choice : card.choices()) {
      bands.add(choice(choice, stop++ == cursor, lines));
    }
    if (card.buttons().stream().allMatch(button -> button.detail().isEmpty())) {
      bands.add(row(card.buttons(), cursor - stop, lines));
    } else {
      for (Card.Button button : card.buttons()) {
        bands.add(row(List.of(button), cursor - stop++, lines));
      }
    }
    return bands;
  }

  private Band figures() {
    int count = card.figures().size();
    int slot = inner / count;
    Face face = count > 3 ? Face.STRONG : Face.HEADLINE;
    List<Label> labels =
        card.figures().stream()
            .map(figure -> label(figure.value(), face, figure.label(), slot, 1))
            .toList();
    return new Band(
        labels.get(0).height(),
        y -> {
          for (int place = 0; place < count; place++) {
            labels.get(place).print(collage, (2 * place + 1 - count) * slot / 2, y, INK);
          }
        });
  }

  private Band choice(Card.Choice choice, boolean chosen, int lines) {
    Label label =
        label(choice.value(), Face.STRONG, choice.detail(), inner - 2 * ARROW - 2 * PAD, lines);
    // Room for two lines keeps the arrows under the pointer as the choice changes.
    int least = (1 + Math.min(2, lines)) * label.name().height();
    int down = Math.max(label.detail().isPresent() ? least : ARROW, label.height()) + PAD;
    return new Band(
        down,
        y -> {
          plate(left, y, inner, down, Palette.CREAM.times(0.93), chosen);
          label.print(collage, 0, y + (down - label.height()) / 2, INK);
          arrow(choice, -1, y + (down - ARROW) / 2);
          arrow(choice, 1, y + (down - ARROW) / 2);
        });
  }

  private void arrow(Card.Choice choice, int way, int y) {
    int aside = way * (inner - ARROW - PAD) / 2;
    collage.button(
        Press.of(() -> choice.step().accept(way)),
        collage.plate((collage.width() - ARROW) / 2 + aside, y, ARROW, ARROW, Collage.BLUE));
    Type sign = type(way < 0 ? "‹" : "›", Face.STRONG, ARROW, 1);
    collage.centred(sign, aside, y + (ARROW - sign.height()) / 2 - 1, Colour.WHITE);
  }

  private Band row(List<Card.Button> buttons, int chosen, int lines) {
    int count = buttons.size();
    int slot = (inner + PAD) / count;
    List<Label> labels =
        buttons.stream()
            .map(each -> label(each.label(), Face.STRONG, each.detail(), slot - 2 * PAD, lines))
            .toList();
    int down = labels.get(0).height() + PAD + 2;
    return new Band(
        down + RING,
        y -> {
          for (int place = 0; place < count; place++) {
            Card.Button button = buttons.get(place);
            Colour colour = Collage.colourOf(button.tone());
            collage.button(
                Press.of(button.action()),
                plate(left + place * slot, y + RING, slot - PAD, down, colour, place == chosen));
            int aside = (2 * place + 1 - count) * slot / 2;
            labels.get(place).print(collage, aside, y + RING + PAD / 2 + 1, Colour.WHITE);
          }
        });
  }

  private Sticker.Plate plate(int x, int y, int across, int down, Colour colour, boolean chosen) {
    if (chosen) {
      collage.add(
          new Sticker.Plate(
              x - RING, y - RING, across + 2 * RING, down + 2 * RING, 16, 0, Palette.ORANGE));
    }
    return collage.plate(x, y, across, down, colour);
  }

  private Label label(String name, Face face, String detail, int width, int lines) {
    return new Label(
        type(name, face, width, 1),
        detail.isEmpty() ? Optional.empty() : Optional.of(type(detail, Face.SMALL, width, lines)));
  }

  private Type type(String words, Face face, int width, int lines) {
    return collage.typesetter().words(words, face, width, lines);
  }

  /** A line, with small print under it. */
  private record Label(Type name, Optional<Type> detail) {
    int height() {
      return name.height() + detail.map(Type::height).orElse(0);
    }

    void print(Collage collage, int aside, int y, Colour ink) {
      collage.centred(name, aside, y, ink);
      detail.ifPresent(small -> collage.centred(small, aside, y + name.height(), ink));
    }
  }
}
