package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.HudLayer.MARGIN;
import static dev.puttsmith.workbench.preview.HudLayer.NIGHT;
import static dev.puttsmith.workbench.preview.HudLayer.PAD;

import dev.puttsmith.game.Hole;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.RunScorekeeper;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;
import dev.puttsmith.workbench.preview.HudTypesetter.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The text, bars and cards over one frame. */
final class PreviewHud {
  private static final Colour ALARM = HudLayer.RED.withAlpha(0.94);
  private static final Colour CAUTION = Colour.of(0xa35a00).withAlpha(0.94);

  private final PreviewState preview;
  private final HudLayer layer;

  /** Lays it all out. The preview must have a scene. */
  PreviewHud(PreviewState preview, HudTypesetter typesetter, int width, int height) {
    this.preview = preview;
    layer = new HudLayer(typesetter, width, height);
    Hole hole = preview.previewScene().get().hole();
    OptionalInt par = hole.par().isPresent() ? hole.par() : preview.holeStatus().suggestedPar();
    Optional<HudCard> card = preview.card();
    if (preview.holeStatus().stale()) {
      veil(Colour.of(0xd8d8d8).withAlpha(0.45));
    }
    if (card.isPresent()) {
      veil(NIGHT.withAlpha(0.45));
      int cursor = preview.shotInput().placeOn(card.get());
      new HudCardLayout(layer, card.get(), cursor, preview.spinSeconds())
          .lay(status(MARGIN, width - MARGIN));
      return;
    }
    int ceiling = heading(hole, par);
    modes(status(ceiling, buttons(ceiling)));
    int floor = height - MARGIN;
    if (preview.showsAim()) {
      floor = HudPowerBar.lay(layer, preview.play().get().aim(), floor);
    }
    if (preview.scorekeeper().isEmpty()
        && preview.play().filter(play -> play.phase() == WatchedRound.Phase.HOLED).isPresent()) {
      floor = HudResultCard.lay(layer, preview, par, floor);
    }
    toasts(hole, floor);
  }

  List<ScreenOverlay> overlays() {
    return layer.overlays();
  }

  Optional<HudButtonAction> buttonAt(Point place) {
    return layer.buttonAt(place);
  }

  private void veil(Colour colour) {
    layer.add(
        new ScreenOverlay.RoundedRectangle(0, 0, layer.width(), layer.height(), 0, 0, colour));
  }

  /** Gives the ceiling for what is below it. */
  private int heading(Hole hole, OptionalInt par) {
    List<String> figures = new ArrayList<>();
    preview.play().ifPresent(play -> figures.add("Strokes " + play.strokes()));
    if (preview.holeStatus().way().isEmpty()) {
      figures.add(
          "Par " + (par.isEmpty() ? "?" : (hole.par().isEmpty() ? "~" : "") + par.getAsInt()));
    } else if (figures.isEmpty()) {
      figures.add("Piece");
    }
    SizedStencil score = layer.line(String.join(" · ", figures), TextStyle.STRONG);
    int scoreLeft = layer.width() - MARGIN - score.width() - 2 * PAD;
    layer.addShadow(layer.pill(score, scoreLeft, MARGIN, FixedMeshColours.CREAM, HudLayer.INK));
    int titleRoom = scoreLeft - 2 * PAD - 2 * MARGIN;
    if (titleRoom > 4 * PAD && !hole.title().isBlank()) {
      SizedStencil title = layer.typesetter().words(hole.title(), TextStyle.STRONG, titleRoom, 1);
      layer.addShadow(
          layer.pill(
              title, MARGIN, MARGIN, FixedMeshColours.CREAM, FixedMeshColours.RED.times(0.9)));
    }
    return MARGIN + score.height() + PAD + 6;
  }

  private int status(int ceiling, int right) {
    return preview
        .scorekeeper()
        .flatMap(RunScorekeeper::status)
        .map(status -> HudRunStatusStrip.lay(layer, status, ceiling, right))
        .orElse(ceiling);
  }

  /** From the right; it gives the edge up to which the row is free. */
  private int buttons(int top) {
    int right = layer.width() - MARGIN;
    if (PlayCommand.LEAVE.appliesTo(preview)) {
      right = button(PlayCommand.LEAVE, "Close", right, top);
    }
    if (preview.viewport().moved()) {
      right = button(PlayCommand.FIT, "Fit", right, top);
    } else if (preview.viewport().large() && PlayCommand.FOLLOW.appliesTo(preview)) {
      right = button(PlayCommand.FOLLOW, "Ball", right, top);
    }
    if (PlayCommand.NEXT_OPENING.appliesTo(preview)) {
      right = button(PlayCommand.NEXT_OPENING, preview.holeStatus().way().get() + " ›", right, top);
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
      SizedStencil words = layer.line(String.join(" · ", modes), TextStyle.SMALL);
      layer.pill(words, MARGIN, top, NIGHT, Colour.WHITE);
    }
  }

  /** Gives the right edge for the next. */
  private int button(PlayCommand command, String label, int right, int top) {
    SizedStencil type = layer.line(label, TextStyle.SMALL);
    int left = right - type.width() - 2 * PAD;
    layer.button(command, type, left, top, HudLayer.BLUE);
    return left - 4;
  }

  private void toasts(Hole hole, int floor) {
    PreviewHoleStatus holeStatus = preview.holeStatus();
    if (preview.notice().isPresent()) {
      toast(preview.notice().get(), NIGHT, floor);
    } else if (holeStatus.stale()) {
      toast("Out of date: the text has a syntax error", CAUTION, floor);
    } else if (holeStatus.fault().isPresent()) {
      toast("Cannot be played. " + holeStatus.fault().get(), ALARM, floor);
    } else if (preview.shotInput().placing()) {
      toast("Click a spot, or use the arrows and Enter", NIGHT, floor);
    } else if (!preview.showsAim()
        && preview.play().filter(play -> play.strokes() == 0).isPresent()) {
      toast(hole.hint().isBlank() ? "Drag back & release to shoot" : hole.hint(), NIGHT, floor);
    }
  }

  private void toast(String words, Colour colour, int floor) {
    SizedStencil type = layer.typesetter().words(words, TextStyle.SMALL, layer.textWidth(), 3);
    int left = (layer.width() - type.width()) / 2 - PAD;
    layer.pill(type, left, floor - type.height() - PAD, colour, Colour.WHITE);
  }
}
