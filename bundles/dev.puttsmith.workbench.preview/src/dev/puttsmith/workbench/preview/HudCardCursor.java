package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Direction;
import dev.puttsmith.workbench.core.preview.HudCard;
import java.util.List;

/** Where the keyboard is on a card: its choices are counted first, and then its buttons. */
final class HudCardCursor {
  private List<String> buttons = List.of();
  private int place;

  /** On a card with other buttons than the last, it starts at the first button. */
  int placeOn(HudCard card) {
    List<String> labels = card.buttons().stream().map(HudCard.Button::label).toList();
    if (!labels.equals(buttons) || place >= stops(card)) {
      buttons = labels;
      place = card.choices().size();
    }
    return place;
  }

  void steer(HudCard card, Direction way) {
    int from = placeOn(card);
    if (from < card.choices().size() && way.dx() != 0) {
      card.choices().get(from).step().accept(way.dx());
    } else {
      place = Math.max(0, Math.min(stops(card) - 1, from + way.dx() + way.dy()));
    }
  }

  void press(HudCard card) {
    int button = Math.max(0, placeOn(card) - card.choices().size());
    buttons = List.of();
    card.buttons().get(button).action().run();
  }

  private static int stops(HudCard card) {
    return card.choices().size() + card.buttons().size();
  }
}
