package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.runs.WheelOffer;
import dev.puttsmith.game.runs.WheelSpin;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;

/** The Good/Bad wheel, with a ball that runs round it and stops where the spin has landed. */
final class HudSpinWheel {
  static final double SECONDS = 1.5;
  static final int SIZE = 112;
  private static final int RIM = 5;
  private static final int HUB = 26;
  private static final int BALL = 13;
  private static final int LAPS = 2;

  private HudSpinWheel() {}

  /** As it is so many seconds into the spin. */
  static void lay(HudLayer layer, WheelSpin spin, double seconds, int top) {
    double x = layer.width() / 2;
    double y = top + SIZE / 2;
    SizedStencil good =
        layer
            .typesetter()
            .sectors(
                SIZE - 2 * RIM,
                spin.offer().slices().stream().filter(WheelOffer.Slice::good).toList());
    disc(layer, x, y, SIZE, HudLayer.INK);
    disc(layer, x, y, SIZE - 2 * RIM, HudLayer.RED);
    layer.add(
        new ScreenOverlay.MaskedColour(x - SIZE / 2 + RIM, top + RIM, good.mask(), HudLayer.GREEN));
    disc(layer, x, y, HUB, FixedMeshColours.GOLD);
    double left = Math.pow(1 - Math.min(1, seconds / SECONDS), 2);
    double angle = 2 * Math.PI * (spin.landing() - left * (LAPS + spin.landing()));
    double reach = SIZE / 2 - RIM - BALL;
    disc(layer, x + reach * Math.sin(angle), y - reach * Math.cos(angle), BALL, Colour.WHITE);
  }

  private static void disc(HudLayer layer, double x, double y, double size, Colour colour) {
    layer.add(
        new ScreenOverlay.RoundedRectangle(
            x - size / 2, y - size / 2, size, size, size / 2, 0, colour));
  }
}
