package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.runs.Offer;
import dev.puttsmith.game.runs.Spin;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Type;

/** The Good/Bad wheel, with a ball that runs round it and stops where the spin has landed. */
final class Roulette {
  static final double SECONDS = 1.5;
  static final int SIZE = 112;
  private static final int RIM = 5;
  private static final int HUB = 26;
  private static final int BALL = 13;
  private static final int LAPS = 2;

  private Roulette() {}

  /** As it is so many seconds into the spin. */
  static void lay(Collage collage, Spin spin, double seconds, int top) {
    double x = collage.width() / 2;
    double y = top + SIZE / 2;
    Type good =
        collage
            .typesetter()
            .sectors(
                SIZE - 2 * RIM, spin.offer().slices().stream().filter(Offer.Slice::good).toList());
    disc(collage, x, y, SIZE, Collage.INK);
    disc(collage, x, y, SIZE - 2 * RIM, Collage.RED);
    collage.add(new Sticker.Print(x - SIZE / 2 + RIM, top + RIM, good.stencil(), Collage.GREEN));
    disc(collage, x, y, HUB, Palette.GOLD);
    double left = Math.pow(1 - Math.min(1, seconds / SECONDS), 2);
    double angle = 2 * Math.PI * (spin.landing() - left * (LAPS + spin.landing()));
    double reach = SIZE / 2 - RIM - BALL;
    disc(collage, x + reach * Math.sin(angle), y - reach * Math.cos(angle), BALL, Colour.WHITE);
  }

  private static void disc(Collage collage, double x, double y, double size, Colour colour) {
    collage.add(new Sticker.Plate(x - size / 2, y - size / 2, size, size, size / 2, 0, colour));
  }
}
