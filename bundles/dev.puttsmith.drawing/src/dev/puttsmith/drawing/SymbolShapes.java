package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.CREAM;
import static dev.puttsmith.drawing.ColourTable.DARK;
import static dev.puttsmith.drawing.ColourTable.RED;
import static dev.puttsmith.drawing.Rgba.WHITE;

import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import java.util.List;

/** The things that look the same on a tile, on a lane and as a device. */
public final class SymbolShapes {
  private SymbolShapes() {}

  /** A mat that reaches so far to each side, with the ball on it. */
  static List<PlanShape> tee(ColourTable colours, Point at, double heading, double half) {
    Point shadow = at.plus(0.05 * half, 0.1 * half);
    return new ShapeBuilder()
        .polygon(DARK.withAlpha(80), shadow.oblong(heading, -half, half, -half, half))
        .polygon(colours.of(Tile.TEE), at.oblong(heading, -half, half, -half, half))
        .disc(DARK.withAlpha(110), at.plus(0.03 * half, 0.05 * half), 0.58 * half)
        .disc(colours.ball(), at, 0.52 * half)
        .disc(colours.ball().lighter(0.7), at.plus(-0.17 * half, -0.19 * half), 0.15 * half)
        .build();
  }

  public static List<PlanShape> cup(Point at, double radius) {
    return new ShapeBuilder().disc(CREAM, at, 1.2 * radius).disc(DARK, at, radius).build();
  }

  static List<PlanShape> flag(ColourTable colours, Point foot, double height) {
    Point top = foot.plus(0, -height);
    return new ShapeBuilder()
        .line(WHITE, foot, top.plus(0, 0.1 * height), 0.1 * height)
        .polygon(
            colours.flag(),
            List.of(top, top.plus(0.85 * height, 0.33 * height), top.plus(0, 0.66 * height)))
        .build();
  }

  static List<PlanShape> bumper(Point at, double radius) {
    return new ShapeBuilder()
        .disc(RED.darker(0.3), at, radius)
        .disc(RED, at, 0.88 * radius)
        .disc(CREAM, at, 0.56 * radius)
        .disc(RED, at, 0.22 * radius)
        .build();
  }

  /** The far end of a pair has a second ring, to tell the two apart where letters are left out. */
  static List<PlanShape> portal(Rgba glow, Point at, double radius, boolean far, String name) {
    ShapeBuilder shapes =
        new ShapeBuilder()
            .disc(glow.lighter(0.55), at, 1.12 * radius)
            .disc(glow, at, radius)
            .disc(far ? WHITE : glow, at, 0.84 * radius)
            .disc(glow.darker(far ? 0.35 : 0.6), at, 0.74 * radius);
    name.codePoints().limit(1).forEach(initial -> shapes.letter(WHITE, at, 1.1 * radius, initial));
    return shapes.build();
  }
}
