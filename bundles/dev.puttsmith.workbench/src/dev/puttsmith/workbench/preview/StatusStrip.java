package dev.puttsmith.workbench.preview;

import static dev.puttsmith.workbench.preview.Collage.MARGIN;
import static dev.puttsmith.workbench.preview.Collage.PAD;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Palette;
import dev.puttsmith.render.Sticker;
import dev.puttsmith.workbench.preview.Typesetter.Face;
import dev.puttsmith.workbench.preview.Typesetter.Type;

/** A run's health as a bar, and its badges, as many as fit in two rows. */
final class StatusStrip {
  private static final int GAP = 4;
  private static final double LOW_HEALTH = 0.3;

  private StatusStrip() {}

  /** It hangs from a ceiling, where it keeps left of an edge, and gives the next ceiling. */
  static int lay(Collage collage, Status status, int ceiling, int right) {
    Type health = collage.line("♥ " + status.health() + " / " + status.mostHealth(), Face.SMALL);
    int across = health.width() + 3 * PAD;
    int down = health.height() + PAD;
    double share = Math.max(0, Math.min(1, (double) status.health() / status.mostHealth()));
    collage.plate(MARGIN, ceiling, across, down, Collage.NIGHT);
    if (share > 0) {
      Colour colour = share <= LOW_HEALTH ? Palette.RED : Palette.RED.times(0.8);
      int filled = (int) Math.round(share * (across - down)) + down - 4;
      collage.plate(MARGIN + 2, ceiling + 2, filled, down - 4, colour);
    }
    collage.add(
        new Sticker.Print(MARGIN + 3 * PAD / 2, ceiling + PAD / 2, health.stencil(), Colour.WHITE));

    int x = MARGIN + across + GAP;
    int y = ceiling;
    for (int place = 0; place < status.badges().size(); place++) {
      Card.Button badge = status.badges().get(place);
      Press press = Press.of(badge.action());
      Type name = collage.line(badge.label(), Face.SMALL);
      Type more = collage.line("+" + (status.badges().size() - place), Face.SMALL);
      int end = collage.width() - MARGIN - 2 * PAD;
      if (y == ceiling && x + name.width() + 2 * PAD > right) {
        x = MARGIN;
        y += down + GAP;
      }
      if (y > ceiling && x + name.width() + GAP + 2 * PAD + more.width() > end) {
        collage.button(press, more, x, y, Collage.BLUE);
        break;
      }
      collage.button(press, name, x, y, Collage.colourOf(badge.tone()));
      x += name.width() + 2 * PAD + GAP;
    }
    return y + down + 6;
  }
}
