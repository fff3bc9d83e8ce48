package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.eclipse.draw2d.SWTGraphics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;

/** A section by itself, for a palette. */
public final class SectionIcon {
  private SectionIcon() {}

  /** The caller disposes of it. */
  public static Image of(Section.Kind kind, int side) {
    Section section =
        kind == Section.Kind.ARC ? Section.of(kind).with(Section.TURN, 90) : Section.of(kind);
    Lane lane = new Lane("", new Point(0, 0), Dials.NONE.with(Lane.WIDTH, 0.8), List.of(section));
    Hole hole =
        Hole.of("", new TileMap(List.of())).withLand(new Land(List.of(lane), List.of(), List.of()));
    return new Image(
        Display.getCurrent(), (gc, width, height) -> paint(gc, hole, width), side, side);
  }

  private static void paint(GC gc, Hole hole, int side) {
    LandArtwork artwork = LandArtwork.groundOf(hole, hole.fairway());
    Bounds box = artwork.bounds().orElseThrow();
    int size = (int) Math.max(1, side / Math.max(box.width(), box.height()));
    gc.setBackground(TileColours.colour(0xe9ecef));
    gc.fillRectangle(0, 0, side, side);
    SWTGraphics graphics = new SWTGraphics(gc);
    PlanShape.centre(graphics, box, size, side, side);
    artwork.pictureAt(size).paint(graphics);
    graphics.dispose();
  }
}
