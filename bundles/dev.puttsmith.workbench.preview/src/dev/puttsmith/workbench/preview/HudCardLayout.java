package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.HudLayer.INK;
import static dev.puttsmith.workbench.preview.HudLayer.MARGIN;
import static dev.puttsmith.workbench.preview.HudLayer.PAD;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;
import dev.puttsmith.workbench.preview.HudTypesetter.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** Lays a card over the picture, with fewer lines of small print where room is short. */
final class HudCardLayout {
  private static final int WIDEST = 380;
  private static final int MOST_LINES = 4;
  private static final int GAP = 7;
  private static final int ARROW = 28;
  private static final int RING = 3;

  /** A band of the card, and how to lay it with its top at some height. */
  private record Band(int height, IntConsumer lay) {}

  private final HudLayer layer;
  private final HudCard card;
  private final int cursor;
  private final double spun;
  private final int inner;
  private final int left;

  /** The card's wheel, if it has one, has spun for so many seconds. */
  HudCardLayout(HudLayer layer, HudCard card, int cursor, double spun) {
    this.spun = spun;
    this.layer = layer;
    this.card = card;
    this.cursor = cursor;
    inner = Math.min(WIDEST, layer.width() - 2 * MARGIN) - 2 * PAD;
    left = (layer.width() - inner) / 2;
  }

  /** It keeps below the ceiling if it can. */
  void lay(int ceiling) {
    int floor = layer.height() - MARGIN;
    List<Band> bands = bands(MOST_LINES);
    for (int lines = MOST_LINES - 1; lines > 0 && heightOf(bands) > floor - MARGIN; lines--) {
      bands = bands(lines);
    }
    int down = heightOf(bands);
    int top = Math.max(0, Math.min(floor - down, (ceiling + floor - down) / 2));
    layer.cardBackground(top, inner + 2 * PAD, down);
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
    SizedStencil title = type(card.title(), TextStyle.HEADLINE, inner, 2);
    bands.add(new Band(title.height(), y -> layer.headline(title, y)));
    card.spin()
        .ifPresent(
            spin ->
                bands.add(
                    new Band(HudSpinWheel.SIZE, y -> HudSpinWheel.lay(layer, spin, spun, y))));
    if (!card.words().isEmpty()) {
      Colour ink = card.spin().isPresent() && spun < HudSpinWheel.SECONDS ? INK.withAlpha(0) : INK;
      SizedStencil words = type(card.words(), TextStyle.SMALL, inner, 3 * lines);
      bands.add(new Band(words.height(), y -> layer.centred(words, 0, y, ink)));
    }
    if (!card.figures().isEmpty()) {
      bands.add(figures());
    }
    int stop = 0;
    for (HudCard.Choice choice : card.choices()) {
      bands.add(choice(choice, stop++ == cursor, lines));
    }
    if (card.buttons().stream().allMatch(button -> button.detail().isEmpty())) {
      bands.add(row(card.buttons(), cursor - stop, lines));
    } else {
      for (HudCard.Button button : card.buttons()) {
        bands.add(row(List.of(button), cursor - stop++, lines));
      }
    }
    return bands;
  }

  private Band figures() {
    int count = card.figures().size();
    int slot = inner / count;
    TextStyle style = count > 3 ? TextStyle.STRONG : TextStyle.HEADLINE;
    List<Label> labels =
        card.figures().stream()
            .map(row -> label(row.value(), style, row.label(), slot, 1))
            .toList();
    return new Band(
        labels.get(0).height(),
        y -> {
          for (int place = 0; place < count; place++) {
            labels.get(place).print(layer, (2 * place + 1 - count) * slot / 2, y, INK);
          }
        });
  }

  private Band choice(HudCard.Choice choice, boolean chosen, int lines) {
    Label label =
        label(
            choice.value(), TextStyle.STRONG, choice.detail(), inner - 2 * ARROW - 2 * PAD, lines);
    // Room for two lines keeps the arrows under the pointer as the choice changes.
    int least = (1 + Math.min(2, lines)) * label.name().height();
    int down = Math.max(label.detail().isPresent() ? least : ARROW, label.height()) + PAD;
    return new Band(
        down,
        y -> {
          rectangle(left, y, inner, down, FixedMeshColours.CREAM.times(0.93), chosen);
          label.print(layer, 0, y + (down - label.height()) / 2, INK);
          arrow(choice, -1, y + (down - ARROW) / 2);
          arrow(choice, 1, y + (down - ARROW) / 2);
        });
  }

  private void arrow(HudCard.Choice choice, int way, int y) {
    int aside = way * (inner - ARROW - PAD) / 2;
    layer.button(
        HudButtonAction.of(() -> choice.step().accept(way)),
        layer.rectangle((layer.width() - ARROW) / 2 + aside, y, ARROW, ARROW, HudLayer.BLUE));
    SizedStencil sign = type(way < 0 ? "‹" : "›", TextStyle.STRONG, ARROW, 1);
    layer.centred(sign, aside, y + (ARROW - sign.height()) / 2 - 1, Colour.WHITE);
  }

  private Band row(List<HudCard.Button> buttons, int chosen, int lines) {
    int count = buttons.size();
    int slot = (inner + PAD) / count;
    List<Label> labels =
        buttons.stream()
            .map(
                each -> label(each.label(), TextStyle.STRONG, each.detail(), slot - 2 * PAD, lines))
            .toList();
    int down = labels.get(0).height() + PAD + 2;
    return new Band(
        down + RING,
        y -> {
          for (int place = 0; place < count; place++) {
            HudCard.Button button = buttons.get(place);
            Colour colour = HudLayer.colourOf(button.tone());
            layer.button(
                HudButtonAction.of(button.action()),
                rectangle(
                    left + place * slot, y + RING, slot - PAD, down, colour, place == chosen));
            int aside = (2 * place + 1 - count) * slot / 2;
            labels.get(place).print(layer, aside, y + RING + PAD / 2 + 1, Colour.WHITE);
          }
        });
  }

  private ScreenOverlay.RoundedRectangle rectangle(
      int x, int y, int across, int down, Colour colour, boolean chosen) {
    if (chosen) {
      layer.add(
          new ScreenOverlay.RoundedRectangle(
              x - RING,
              y - RING,
              across + 2 * RING,
              down + 2 * RING,
              16,
              0,
              FixedMeshColours.ORANGE));
    }
    return layer.rectangle(x, y, across, down, colour);
  }

  private Label label(String name, TextStyle style, String detail, int width, int lines) {
    return new Label(
        type(name, style, width, 1),
        detail.isEmpty()
            ? Optional.empty()
            : Optional.of(type(detail, TextStyle.SMALL, width, lines)));
  }

  private SizedStencil type(String words, TextStyle style, int width, int lines) {
    return layer.typesetter().words(words, style, width, lines);
  }

  /** A line, with small print under it. */
  private record Label(SizedStencil name, Optional<SizedStencil> detail) {
    int height() {
      return name.height() + detail.map(SizedStencil::height).orElse(0);
    }

    void print(HudLayer layer, int aside, int y, Colour ink) {
      layer.centred(name, aside, y, ink);
      detail.ifPresent(small -> layer.centred(small, aside, y + name.height(), ink));
    }
  }
}
