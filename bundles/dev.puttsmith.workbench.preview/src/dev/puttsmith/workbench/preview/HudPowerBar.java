package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.HudLayer.PAD;

import dev.puttsmith.game.Aim;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;
import dev.puttsmith.workbench.preview.HudTypesetter.TextStyle;
import java.util.Locale;

/** Shows the power and the angle of the shot that is being aimed. */
final class HudPowerBar {
  private static final int SEGMENTS = 25;

  private HudPowerBar() {}

  /** It stands on a floor, and gives the floor for what is above it. */
  static int lay(HudLayer layer, Aim aim, int floor) {
    String figures = String.format(Locale.ROOT, "%.0f%% · %.1f°", 100 * aim.power(), aim.angle());
    SizedStencil label = layer.line(figures, TextStyle.SMALL);
    int labelRoom = layer.line("100% · 360.0°", TextStyle.SMALL).width() + PAD / 2;
    int pitch = Math.max(3, Math.min(10, (layer.textWidth() - labelRoom) / SEGMENTS));
    int across = pitch * SEGMENTS + labelRoom + 2 * PAD;
    int down = label.height() + PAD;
    int left = (layer.width() - across) / 2;
    int top = floor - down;
    layer.rectangle(left, top, across, down, HudLayer.NIGHT);
    for (int segment = 0; segment < SEGMENTS; segment++) {
      double share = 2.0 * segment / (SEGMENTS - 1);
      Colour heat =
          share < 1
              ? FixedMeshColours.GREEN.towards(FixedMeshColours.GOLD, share)
              : FixedMeshColours.GOLD.towards(FixedMeshColours.RED, share - 1);
      double filled = Math.max(0, Math.min(1, aim.power() * SEGMENTS - segment));
      Colour colour = Colour.WHITE.withAlpha(0.16).towards(heat, filled);
      layer.add(
          new ScreenOverlay.RoundedRectangle(
              left + PAD + 2 + segment * pitch, top + 7, pitch - 2, down - 14, 2, 0, colour));
    }
    layer.add(
        new ScreenOverlay.MaskedColour(
            left + across - PAD - label.width(), top + PAD / 2, label.mask(), Colour.WHITE));
    return top - 4;
  }
}
