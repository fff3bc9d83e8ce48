package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.HudLayer.MARGIN;
import static dev.puttsmith.workbench.preview.HudLayer.PAD;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.FixedMeshColours;
import dev.puttsmith.render.ScreenOverlay;
import dev.puttsmith.workbench.core.preview.HudCard;
import dev.puttsmith.workbench.core.preview.HudRunStatus;
import dev.puttsmith.workbench.preview.HudTypesetter.SizedStencil;
import dev.puttsmith.workbench.preview.HudTypesetter.TextStyle;

/** A run's health as a bar, and its badges, as many as fit in two rows. */
final class HudRunStatusStrip {
  private static final int GAP = 4;
  private static final double LOW_HEALTH = 0.3;

  private HudRunStatusStrip() {}

  /** It hangs from a ceiling, where it keeps left of an edge, and gives the next ceiling. */
  static int lay(HudLayer layer, HudRunStatus status, int ceiling, int right) {
    SizedStencil health =
        layer.line("♥ " + status.health() + " / " + status.mostHealth(), TextStyle.SMALL);
    int across = health.width() + 3 * PAD;
    int down = health.height() + PAD;
    double share = Math.max(0, Math.min(1, (double) status.health() / status.mostHealth()));
    layer.rectangle(MARGIN, ceiling, across, down, HudLayer.NIGHT);
    if (share > 0) {
      Colour colour = share <= LOW_HEALTH ? FixedMeshColours.RED : FixedMeshColours.RED.times(0.8);
      int filled = (int) Math.round(share * (across - down)) + down - 4;
      layer.rectangle(MARGIN + 2, ceiling + 2, filled, down - 4, colour);
    }
    layer.add(
        new ScreenOverlay.MaskedColour(
            MARGIN + 3 * PAD / 2, ceiling + PAD / 2, health.mask(), Colour.WHITE));

    int x = MARGIN + across + GAP;
    int y = ceiling;
    for (int place = 0; place < status.badges().size(); place++) {
      HudCard.Button badge = status.badges().get(place);
      HudButtonAction press = HudButtonAction.of(badge.action());
      SizedStencil name = layer.line(badge.label(), TextStyle.SMALL);
      SizedStencil more = layer.line("+" + (status.badges().size() - place), TextStyle.SMALL);
      int end = layer.width() - MARGIN - 2 * PAD;
      if (y == ceiling && x + name.width() + 2 * PAD > right) {
        x = MARGIN;
        y += down + GAP;
      }
      if (y > ceiling && x + name.width() + GAP + 2 * PAD + more.width() > end) {
        layer.button(press, more, x, y, HudLayer.BLUE);
        break;
      }
      layer.button(press, name, x, y, HudLayer.colourOf(badge.tone()));
      x += name.width() + 2 * PAD + GAP;
    }
    return y + down + 6;
  }
}
