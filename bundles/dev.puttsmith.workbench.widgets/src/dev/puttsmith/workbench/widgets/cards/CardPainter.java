package dev.puttsmith.workbench.widgets.cards;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.UiTheme.Role;
import dev.puttsmith.workbench.widgets.drawing.ThumbnailPainter;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.graphics.Rectangle;

/** Paints cards. A drag repaints them all at each step, so their pictures are kept. */
public final class CardPainter {
  private static final int PADDING = 7;
  private static final int CORNER = 10;
  private static final int ICON = 16;
  private static final int LEAST_TILE = 4;

  private record Picture(Hole hole, int width, int height, Color paper) {}

  private final UiTheme look;
  private final Map<Picture, Image> pictures = new HashMap<>();
  private final Set<Picture> used = new HashSet<>();

  public CardPainter(UiTheme look) {
    this.look = look;
  }

  public void paint(GC gc, CardContent card, Rectangle box, boolean chosen, boolean focused) {
    Color paper = look.colour(chosen ? Role.HIGHLIGHT : Role.PANEL);
    gc.setAntialias(SWT.ON);
    gc.setBackground(paper);
    gc.fillRoundRectangle(box.x, box.y, box.width, box.height, CORNER, CORNER);
    gc.setForeground(look.colour(focused ? Role.ACCENT : Role.LINE));
    gc.setLineWidth(focused ? 2 : 1);
    gc.drawRoundRectangle(box.x, box.y, box.width, box.height, CORNER, CORNER);

    int line = gc.getFontMetrics().getHeight();
    int left = box.x + PADDING;
    int width = box.width - 2 * PADDING;
    int caption = box.y + box.height - PADDING + 2 - 2 * line;
    int height = caption - box.y - PADDING - 3;
    if (width > 0 && height > 0 && card.hole().isPresent()) {
      gc.drawImage(
          image(gc, new Picture(card.hole().get(), width, height, paper)), left, box.y + PADDING);
    }
    gc.setForeground(look.colour(Role.INK));
    gc.drawString(shortened(gc, card.title(), width), left, caption, true);
    gc.setForeground(look.colour(Role.FAINT_INK));
    int room = card.mark().isPresent() ? width - ICON : width;
    gc.drawString(shortened(gc, card.caption(), room), left, caption + line, true);
    card.mark()
        .ifPresent(
            mark -> gc.drawImage(look.icon(mark.word()), left + width - ICON, caption + line));
  }

  /** Drops the pictures that were not painted since the last time. */
  public void forgetUnused() {
    for (Picture picture : List.copyOf(pictures.keySet())) {
      if (!used.contains(picture)) {
        pictures.remove(picture).dispose();
      }
    }
    used.clear();
  }

  public void dispose() {
    used.clear();
    forgetUnused();
  }

  private Image image(GC screen, Picture picture) {
    used.add(picture);
    ImageGcDrawer drawer =
        (gc, width, height) -> {
          gc.setBackground(picture.paper);
          gc.fillRectangle(0, 0, width, height);
          paintSmoothly(gc, picture.hole, width, height);
        };
    return pictures.computeIfAbsent(
        picture, key -> new Image(screen.getDevice(), drawer, key.width, key.height));
  }

  /** Tiles are whole pixels wide, so a large hole fills its card only when it is scaled down. */
  private static void paintSmoothly(GC gc, Hole hole, int width, int height) {
    Bounds box = ThumbnailPainter.extentOf(hole, hole.fairway());
    double tile = Math.min(width / (box.width() + 1), height / (box.height() + 1));
    double factor = Math.ceil(Math.max(tile, LEAST_TILE)) / tile;
    if (tile >= 2 * LEAST_TILE || tile < 1) {
      ThumbnailPainter.paint(gc, hole, new Rectangle(0, 0, width, height));
      return;
    }
    Rectangle large = new Rectangle(0, 0, (int) (width * factor), (int) (height * factor));
    ImageGcDrawer drawer =
        (inner, across, down) -> {
          inner.setBackground(gc.getBackground());
          inner.fillRectangle(large);
          ThumbnailPainter.paint(inner, hole, large);
        };
    Image image = new Image(gc.getDevice(), drawer, large.width, large.height);
    gc.setInterpolation(SWT.HIGH);
    gc.drawImage(image, 0, 0, large.width, large.height, 0, 0, width, height);
    image.dispose();
  }

  private static String shortened(GC gc, String text, int width) {
    String shown = text;
    for (int kept = text.codePointCount(0, text.length()) - 1;
        kept > 0 && gc.stringExtent(shown).x > width;
        kept--) {
      shown = text.substring(0, text.offsetByCodePoints(0, kept)).stripTrailing() + "…";
    }
    return shown;
  }
}
