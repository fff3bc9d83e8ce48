package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.Collage.MARGIN;
import static dev.puttsmith.workbench.preview.Collage.NIGHT;
import static dev.puttsmith.workbench.preview.Collage.PAD;

import dev.puttsmith.game.Hole;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The text, bars and cards over one frame. */
final class Hud {
  private static final Colour ALARM = Collage.RED.withAlpha(0.94);
  private static final Colour CAUTION = Colour.of(0xa35a00).withAlpha(0.94);

  private final Preview preview;
  private final Collage collage;

  /** Lays it all out. The preview must have a stage. */
  Hud(Preview preview, Typesetter typesetter, int width, int height) {
    this.preview = preview;
    collage = new Collage(typesetter, width, height);
    Hole hole = preview.stage().get().hole();
    OptionalInt par = hole.par().isPresent() ? hole.par() : preview.standing().suggestedPar();
    Optional<Card> card = preview.card();
    if (preview.standing().stale()) {
      veil(Colour.of(0xd8d8d8).withAlpha(0.45));
    }
    if (card.isPresent()) {
      veil(NIGHT.withAlpha(0.45));
      int cursor = preview.hands().placeOn(card.get());
      new CardLayout(collage, card.get(), cursor, preview.spun())
          .lay(status(MARGIN, width - MARGIN));
      return;
    }
    int ceiling = heading(hole, par);
    modes(status(ceiling, buttons(ceiling)));
    int floor = height - MARGIN;
    if (preview.showsAim()) {
      floor = PowerBar.lay(collage, preview.play().get().aim(), floor);
    }
    if (preview.referee().isEmpty()
        && preview.play().filter(play -> play.phase() == Play.Phase.HOLED).isPresent()) {
      floor = ResultCard.lay(collage, preview, par, floor);
    }
    toasts(hole, floor);
  }

  List<Sticker> stickers() {
    return collage.stickers();
  }

  Optional<Press> buttonAt(Point place) {
    return collage.buttonAt(place);
  }

  private void veil(Colour colour) {
    collage.add(new Sticker.Plate(0, 0, collage.width(), collage.height(), 0, 0, colour));
  }

  /** Gives the ceiling for what is below it. */
  private int heading(Hole hole, OptionalInt par) {
    List<String> figures = new ArrayList<>();
    preview.play().ifPresent(play -> figures.add("Strokes " + play.strokes()));
    if (preview.standing().way().isEmpty()) {
      figures.add(
          "Par " + (par.isEmpty() ? "?" : (hole.par().isEmpty() ? "~" : "") + par.getAsInt()));
    } else if (figures.isEmpty()) {
      figures.add("Piece");
    }
    Type score = collage.line(String.join(" · ", figures), Face.STRONG);
    int scoreLeft = collage.width() - MARGIN - score.width() - 2 * PAD;
    collage.raise(collage.pill(score, scoreLeft, MARGIN, Palette.CREAM, Collage.INK));
    int titleRoom = scoreLeft - 2 * PAD - 2 * MARGIN;
    if (titleRoom > 4 * PAD && !hole.title().isBlank()) {
      Type title = collage.typesetter().words(hole.title(), Face.STRONG, titleRoom, 1);
      collage.raise(collage.pill(title, MARGIN, MARGIN, Palette.CREAM, Palette.RED.times(0.9)));
    }
    return MARGIN + score.height() + PAD + 6;
  }

  private int status(int ceiling, int right) {
    return preview
        .referee()
        .flatMap(Referee::status)
        .map(status -> StatusStrip.lay(collage, status, ceiling, right))
        .orElse(ceiling);
  }

  /** From the right; it gives the edge up to which the row is free. */
  private int buttons(int top) {
    int right = collage.width() - MARGIN;
    if (PlayCommand.LEAVE.appliesTo(preview)) {
      right = button(PlayCommand.LEAVE, "Close", right, top);
    }
    if (preview.viewport().moved()) {
      right = button(PlayCommand.FIT, "Fit", right, top);
    } else if (preview.viewport().large() && PlayCommand.FOLLOW.appliesTo(preview)) {
      right = button(PlayCommand.FOLLOW, "Ball", right, top);
    }
    if (PlayCommand.NEXT_OPENING.appliesTo(preview)) {
      right = button(PlayCommand.NEXT_OPENING, preview.standing().way().get() + " ›", right, top);
    }
    return right;
  }

  /** All that is not as it was when the hole came on. */
  private void modes(int top) {
    List<String> modes = new ArrayList<>();
    preview.replaying().ifPresent(modes::add);
    if (preview.play().filter(play -> !play.fromTee()).isPresent()) {
      modes.add("Practice");
    }
    if (preview.clock().paused()) {
      modes.add("Paused");
    } else if (preview.clock().slow()) {
      modes.add("Slow motion");
    }
    if (!modes.isEmpty()) {
      Type words = collage.line(String.join(" · ", modes), Face.SMALL);
      collage.pill(words, MARGIN, top, NIGHT, Colour.WHITE);
    }
  }

  /** Gives the right edge for the next. */
  private int button(PlayCommand command, String label, int right, int top) {
    Type type = collage.line(label, Face.SMALL);
    int left = right - type.width() - 2 * PAD;
    collage.button(command, type, left, top, Collage.BLUE);
    return left - 4;
  }

  private void toasts(Hole hole, int floor) {
    Standing standing = preview.standing();
    if (preview.notice().isPresent()) {
      toast(preview.notice().get(), NIGHT, floor);
    } else if (standing.stale()) {
      toast("Out of date: the text has a syntax error", CAUTION, floor);
    } else if (standing.fault().isPresent()) {
      toast("Cannot be played. " + standing.fault().get(), ALARM, floor);
    } else if (preview.hands().placing()) {
      toast("Click a spot, or use the arrows and Enter", NIGHT, floor);
    } else if (!preview.showsAim()
        && preview.play().filter(play -> play.strokes() == 0).isPresent()) {
      toast(hole.hint().isBlank() ? "Drag back & release to shoot" : hole.hint(), NIGHT, floor);
    }
  }

  private void toast(String words, Colour colour, int floor) {
    Type type = collage.typesetter().words(words, Face.SMALL, collage.textWidth(), 3);
    int left = (collage.width() - type.width()) / 2 - PAD;
    collage.pill(type, left, floor - type.height() - PAD, colour, Colour.WHITE);
  }
}
