package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Plank;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;

/** Wall blocks and banks. Their faces are where the ball meets them. */
record Woodwork(Plot plot, Kit kit) {
  private static final int END_SIDES = 6;

  /** Stands a flat shape up, to face the near side. */
  private static final Pose UPRIGHT = Pose.ORIGIN.turned(Rotation.about(Vector.RIGHT, Math.PI / 2));

  void block(Cell cell, Clay clay) {
    Colour colour = plot.ownColourOf(cell).orElseGet(() -> grainOf(cell));
    Outline square = plot.squareOf(cell);
    List<Outline> pieces = plot.levels().uncovered(square);
    if (pieces.equals(List.of(square))) {
      solid(clay, square, colour, 0.19);
    } else {
      pieces.forEach(
          piece -> clay.at(Pose.ORIGIN).prism(colour, piece, plot.get(Constant.BLOCK_HEIGHT), 0));
    }
  }

  /** On the edge of the course a rail cuts the corner, and the bank is a board along it. */
  void bank(Cell cell, Corner corner) {
    Pose face = Pose.on(plot.hole().centreOf(cell), 90 * corner.ordinal() - 45);
    double length = Math.sqrt(2) * plot.tile();
    double height = plot.get(Constant.BLOCK_HEIGHT);
    Clay clay = kit.layers().matte();
    if (plot.cornerCutFrom(cell).isPresent()) {
      double thickness = Math.min(plot.railWidth(), 0.14 * plot.tile());
      double foot = Math.min(height, plot.get(Constant.RAIL_HEIGHT)) - thickness / 2;
      clay.at(face.moved(0, foot, -thickness / 2))
          .box(
              grainOf(cell), length, thickness, height - foot, Math.min(thickness / 4, height / 3));
    } else {
      solid(clay, plot.halfOf(cell, corner), grainOf(cell), 0.16);
    }
    if (plot.isTrimmed()) {
      clay.at(face.moved(0, 0.29 * height, plot.film() / 2).carrying(UPRIGHT))
          .face(Palette.CREAM, Outline.rectangle(length, 0.22 * height, 0));
      shade(face, Outline.rectangle(0.86 * length, plot.film(), 0));
    }
  }

  /** Its round ends reach into whatever they touch, so no joint is open. */
  void plank(Plank plank) {
    Segment line = plank.line();
    double radius = plank.thickness() / 2;
    List<Vector> corners = new ArrayList<>();
    for (int end = 0; end < 2; end++) {
      for (int side = 0; side <= END_SIDES; side++) {
        Vector round = Outline.spoke(180 * end + 180.0 * side / END_SIDES).times(radius);
        corners.add(round.minus(Vector.NEAR.times(end == 0 ? line.length() + plot.film() : 0)));
      }
    }
    Outline foot = new Outline(corners);
    Pose pose = Pose.on(line.from(), line.from().angleTo(line.to()));
    kit.layers()
        .over(
            plot.levels()
                .under(line.from().towards(line.from().angleTo(line.to()), line.length() / 2, 0)));
    double depth = plot.waterLevel();
    Outline band = foot.raised(0.3 * plank.top());
    Colour wood = plot.paints().wood();
    kit.layers()
        .matte()
        .at(pose)
        .skin(wood.times(0.9), foot.raised(depth), band)
        .skin(Palette.CREAM, band, band.raised(0.3 * plank.top()))
        .at(pose.raised(0.6 * plank.top()))
        .prism(wood, foot, 0.4 * plank.top() + plot.film(), Math.min(radius / 3, plank.top() / 5));
    shade(pose, foot);
    kit.layers().over(Plane.GROUND);
  }

  private void solid(Clay clay, Outline foot, Colour colour, double inlay) {
    double height = plot.get(Constant.BLOCK_HEIGHT);
    if (!plot.isTrimmed()) {
      clay.at(Pose.ORIGIN).prism(colour, foot, height, 0);
      return;
    }
    clay.at(Pose.ORIGIN)
        .prism(colour, foot, height, Math.min(0.07 * plot.trim(), height / 3))
        .face(colour.times(1.1), foot.inset(inlay * plot.tile()).raised(height + plot.film() / 2));
  }

  private Colour grainOf(Cell cell) {
    return plot.paints().darkWood().towards(plot.paints().wood(), Dice.of(cell).between(0.1, 0.4));
  }

  private void shade(Pose pose, Outline foot) {
    Colour dark = Palette.SHADE.withAlpha(0.22);
    kit.layers()
        .veil()
        .at(pose.raised(plot.film()))
        .skin(dark.withAlpha(0), foot.inset(-0.16 * plot.trim()), dark, foot);
  }
}
