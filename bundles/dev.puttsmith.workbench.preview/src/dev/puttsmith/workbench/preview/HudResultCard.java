package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.HudLayer.MARGIN;
import static dev.puttsmith.workbench.preview.HudLayer.PAD;

import dev.puttsmith.game.Score;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;
import dev.puttsmith.workbench.preview.HudTypesetter.TextStyle;
import java.util.Optional;
import java.util.OptionalInt;

/** The score and the stars of a round that has been holed. */
final class HudResultCard {
  private HudResultCard() {}

  /** It stands on a floor, and gives the floor for what is above it. */
  static int lay(HudLayer layer, PreviewState preview, OptionalInt par, int floor) {
    WatchedRound play = preview.play().get();
    String strokes = play.strokes() + (play.strokes() == 1 ? " stroke" : " strokes");
    // A score is for the whole hole, so a round from another spot gets none.
    Optional<Score> earned =
        par.stream()
            .mapToObj(target -> new Score(play.strokes(), target))
            .filter(any -> play.fromTee())
            .findFirst();
    SizedStencil label = layer.line(earned.map(Score::label).orElse("Sunk it"), TextStyle.HEADLINE);
    SizedStencil detail =
        layer.line(
            earned.map(s -> s.medal() + " · " + strokes + " · Par " + s.par()).orElse(strokes),
            TextStyle.SMALL);
    SizedStencil star = layer.typesetter().star(38);
    SizedStencil retry = layer.line("Retry", TextStyle.STRONG);
    Optional<SizedStencil> save =
        Optional.of(layer.line("Save as solution", TextStyle.STRONG))
            .filter(type -> PlayCommand.SAVE_SOLUTION.appliesTo(preview));
    int row = retry.width() + 2 * PAD + save.map(type -> type.width() + 3 * PAD).orElse(0);
    int across = Math.max(Math.max(row, 160), Math.max(label.width(), detail.width())) + 4 * PAD;
    int stars = earned.isPresent() ? star.height() + 2 : 0;
    int down = label.height() + stars + detail.height() + retry.height() + 5 * PAD;
    int top = floor - down - MARGIN;

    layer.cardBackground(top, across, down);
    layer.headline(label, top + PAD);
    int y = top + PAD + label.height();
    earned.ifPresent(score -> stars(layer, star, score.stars(), y));
    layer.centred(detail, 0, y + stars + 2, HudLayer.INK);
    int buttonTop = y + stars + detail.height() + PAD + 4;
    int left = (layer.width() - row) / 2;
    layer.button(PlayCommand.RETRY, retry, left, buttonTop, HudLayer.BLUE);
    int next = left + retry.width() + 3 * PAD;
    save.ifPresent(
        type -> layer.button(PlayCommand.SAVE_SOLUTION, type, next, buttonTop, HudLayer.GREEN));
    return top - 6;
  }

  private static void stars(HudLayer layer, SizedStencil star, int earned, int y) {
    for (int place = 0; place < 3; place++) {
      boolean won = place < earned;
      int aside = (place - 1) * (star.width() + 2);
      layer.centred(
          star, aside, y + 2, won ? FixedMeshColours.ORANGE : FixedMeshColours.CREAM.times(0.8));
      layer.centred(
          star, aside, y, won ? FixedMeshColours.GOLD : FixedMeshColours.CREAM.times(0.88));
    }
  }
}
