package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.Collage.PAD;

import dev.puttsmith.game.Aim;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;
import java.util.Locale;

/** Shows the power and the angle of the shot that is being aimed. */
final class PowerBar {
  private static final int SEGMENTS = 25;

  private PowerBar() {}

  /** It stands on a floor, and gives the floor for what is above it. */
  static int lay(Collage collage, Aim aim, int floor) {
    String figures = String.format(Locale.ROOT, "%.0f%% · %.1f°", 100 * aim.power(), aim.angle());
    Type label = collage.line(figures, Face.SMALL);
    int labelRoom = collage.line("100% · 360.0°", Face.SMALL).width() + PAD / 2;
    int pitch = Math.max(3, Math.min(10, (collage.textWidth() - labelRoom) / SEGMENTS));
    int across = pitch * SEGMENTS + labelRoom + 2 * PAD;
    int down = label.height() + PAD;
    int left = (collage.width() - across) / 2;
    int top = floor - down;
    collage.plate(left, top, across, down, Collage.NIGHT);
    for (int segment = 0; segment < SEGMENTS; segment++) {
      double share = 2.0 * segment / (SEGMENTS - 1);
      Colour heat =
          share < 1
              ? Palette.GREEN.towards(Palette.GOLD, share)
              : Palette.GOLD.towards(Palette.RED, share - 1);
      double filled = Math.max(0, Math.min(1, aim.power() * SEGMENTS - segment));
      Colour colour = Colour.WHITE.withAlpha(0.16).towards(heat, filled);
      collage.add(
          new Sticker.Plate(
              left + PAD + 2 + segment * pitch, top + 7, pitch - 2, down - 14, 2, 0, colour));
    }
    collage.add(
        new Sticker.Print(
            left + across - PAD - label.width(), top + PAD / 2, label.stencil(), Colour.WHITE));
    return top - 4;
  }
}
