package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.Collage.MARGIN;
import static dev.puttsmith.workbench.preview.Collage.PAD;

import dev.puttsmith.game.Score;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;
import java.util.Optional;
import java.util.OptionalInt;

/** The score and the stars of a round that has been holed. */
final class ResultCard {
  private ResultCard() {}

  /** It stands on a floor, and gives the floor for what is above it. */
  static int lay(Collage collage, Preview preview, OptionalInt par, int floor) {
    Play play = preview.play().get();
    String strokes = play.strokes() + (play.strokes() == 1 ? " stroke" : " strokes");
    // A score is for the whole hole, so a round from another spot gets none.
    Optional<Score> earned =
        par.stream()
            .mapToObj(target -> new Score(play.strokes(), target))
            .filter(any -> play.fromTee())
            .findFirst();
    Type label = collage.line(earned.map(Score::label).orElse("Sunk it"), Face.HEADLINE);
    Type detail =
        collage.line(
            earned.map(s -> s.medal() + " · " + strokes + " · Par " + s.par()).orElse(strokes),
            Face.SMALL);
    Type star = collage.typesetter().star(38);
    Type retry = collage.line("Retry", Face.STRONG);
    Optional<Type> save =
        Optional.of(collage.line("Save as solution", Face.STRONG))
            .filter(type -> PlayCommand.SAVE_SOLUTION.appliesTo(preview));
    int row = retry.width() + 2 * PAD + save.map(type -> type.width() + 3 * PAD).orElse(0);
    int across = Math.max(Math.max(row, 160), Math.max(label.width(), detail.width())) + 4 * PAD;
    int stars = earned.isPresent() ? star.height() + 2 : 0;
    int down = label.height() + stars + detail.height() + retry.height() + 5 * PAD;
    int top = floor - down - MARGIN;

    collage.paper(top, across, down);
    collage.headline(label, top + PAD);
    int y = top + PAD + label.height();
    earned.ifPresent(score -> stars(collage, star, score.stars(), y));
    collage.centred(detail, 0, y + stars + 2, Collage.INK);
    int buttonTop = y + stars + detail.height() + PAD + 4;
    int left = (collage.width() - row) / 2;
    collage.button(PlayCommand.RETRY, retry, left, buttonTop, Collage.BLUE);
    int next = left + retry.width() + 3 * PAD;
    save.ifPresent(
        type -> collage.button(PlayCommand.SAVE_SOLUTION, type, next, buttonTop, Collage.GREEN));
    return top - 6;
  }

  private static void stars(Collage collage, Type star, int earned, int y) {
    for (int place = 0; place < 3; place++) {
      boolean won = place < earned;
      int aside = (place - 1) * (star.width() + 2);
      collage.centred(star, aside, y + 2, won ? Palette.ORANGE : Palette.CREAM.times(0.8));
      collage.centred(star, aside, y, won ? Palette.GOLD : Palette.CREAM.times(0.88));
    }
  }
}
