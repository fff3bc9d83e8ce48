package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;

/** A section by itself, for a palette. */
public final class SectionIcon {
  private static final Color PAPER = TileColours.colour(0xe9ecef);

  private SectionIcon() {}

  /** The caller disposes of it. */
  public static Image of(SectionKind kind, int side, Theme theme) {
    Section section =
        kind == SectionKind.ARC ? Section.of(kind).with(Section.TURN, 90) : Section.of(kind);
    Lane lane =
        new Lane("", new Point(0, 0), Dials.NONE.with(LaneDials.WIDTH, 0.8), List.of(section));
    Hole hole =
        Hole.of("", new TileMap(List.of()))
            .withLand(new Land(List.of(lane), List.of(), List.of()))
            .withTheme(theme);
    List<PlanShape> shapes = LandArtwork.groundOf(hole, hole.fairway()).shapes();
    Bounds box = PlanShape.boundsOf(shapes).orElseThrow();
    int size = (int) Math.max(1, side / Math.max(box.width(), box.height()));
    return Draw2dPainter.image(side, PAPER, shapes, box, size);
  }
}
