package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** The surfaces that a ball rolls on or falls into. */
final class Ground {
  private final Plot plot;
  private final Layers layers;
  private final List<Cell> cups;
  private final double half;
  private final Paints paints;
  private final Colour green;
  private final Colour paleGreen;

  Ground(Plot plot, Layers layers) {
    this.plot = plot;
    this.layers = layers;
    cups = plot.hole().map().cellsOf(Tile.CUP);
    half = plot.tile() / 2;
    paints = plot.paints();
    green = paints.of(Paint.GREEN);
    paleGreen = paints.shade(Paint.GREEN, 0x62d16c);
  }

  void green(Cell cell) {
    boolean pale = (cell.column() + cell.row()) % 2 == 0;
    Optional<Colour> own = plot.ownColourOf(cell);
    floor(cell, own.map(colour -> colour.times(pale ? 1 : 0.96)).orElse(pale ? paleGreen : green));
  }

  /** The faces that a cell shows to lower neighbours. They reach down to the lawn. */
  void risers(Cell cell) {
    Plane own = plot.levels().of(cell);
    for (Corner corner : Corner.values()) {
      Cell next = cell.step(corner.side());
      if (plot.tileAt(next) != Tile.VOID && !plot.levels().of(next).equals(own)) {
        Point from = plot.hole().toScene(corner.of(cell));
        Point to = plot.hole().toScene(corner.clockwise().of(cell));
        double sunk = plot.tileAt(cell) == Tile.WATER ? plot.waterLevel() : 0;
        layers
            .matte()
            .at(Pose.ORIGIN)
            .face(
                paints.earth(),
                Vector.of(to, plot.lawnLevel()),
                Vector.of(from, plot.lawnLevel()),
                Vector.of(from, own.heightAt(from) + sunk),
                Vector.of(to, own.heightAt(to) + sunk));
      }
    }
  }

  /** What is under a block. */
  void bare(Cell cell) {
    layers.matte().at(Pose.ORIGIN).face(green, plot.squareOf(cell));
  }

  void sand(Cell cell) {
    Dice dice = Dice.of(cell);
    Colour sand = plot.ownColourOf(cell).orElse(paints.of(Paint.SAND));
    floor(cell, sand.times(dice.between(0.985, 1.01)));
    for (int grain = 0; grain < 7 && plot.isTrimmed(); grain++) {
      Vector place = new Vector(dice.between(-0.85, 0.85), 0, dice.between(-0.85, 0.85));
      layers
          .matte()
          .at(plot.centreOf(cell).plus(place.times(half)))
          .face(
              sand.times(dice.between(0.78, 0.92)),
              Outline.circle(5, dice.between(0.04, 0.07) * half, plot.film()));
    }
  }

  void water(Cell cell) {
    double level = plot.waterLevel();
    layers
        .water()
        .at(plot.centreOf(cell))
        .face(
            plot.ownColourOf(cell).orElse(paints.of(Paint.WATER)),
            Outline.rectangle(plot.tile(), plot.tile(), level));
    for (Direction side : Direction.values()) {
      Tile beside = plot.tileAt(cell.step(side));
      if (beside != Tile.WATER) {
        hem(cell, side, level, Colour.WHITE.withAlpha(0.55));
      }
      if (beside != Tile.WATER && beside != Tile.VOID) {
        layers
            .matte()
            .at(plot.facing(cell, side))
            .face(
                paints.earth(),
                new Vector(-half, level, -half),
                new Vector(half, level, -half),
                new Vector(half, 0, -half),
                new Vector(-half, 0, -half));
      }
    }
  }

  /** A wedge that fills its tile, with an arrow that points up the slope. */
  void ramp(Cell cell, Direction rising) {
    Vector footLeft = onRamp(-1, -1);
    Vector footRight = onRamp(1, -1);
    Vector lipLeft = onRamp(-1, 1);
    Vector lipRight = onRamp(1, 1);
    Vector underLeft = new Vector(-half, 0, -half);
    Vector underRight = new Vector(half, 0, -half);
    Clay clay = layers.matte().at(plot.facing(cell, rising));
    clay.face(paints.wood(), footLeft, onRamp(-0.8, -1), onRamp(-0.8, 1), lipLeft)
        .face(
            paints.mat().times(1.15),
            onRamp(-0.8, -1),
            onRamp(0.8, -1),
            onRamp(0.8, 1),
            onRamp(-0.8, 1))
        .face(paints.wood(), onRamp(0.8, -1), footRight, lipRight, onRamp(0.8, 1))
        .face(paints.darkWood(), footLeft, lipLeft, underLeft)
        .face(paints.darkWood(), footRight, underRight, lipRight)
        .face(paints.darkWood(), underRight, underLeft, lipLeft, lipRight);
    clay.at(plot.facing(cell, rising).raised(plot.film()))
        .face(Colour.WHITE, onRamp(-0.52, 0.05), onRamp(0.52, 0.05), onRamp(0, 0.72))
        .face(
            Colour.WHITE,
            onRamp(-0.2, -0.68),
            onRamp(0.2, -0.68),
            onRamp(0.2, 0.05),
            onRamp(-0.2, 0.05));
  }

  /** Both numbers run from -1 to 1: from left to right, and from foot to lip. */
  private Vector onRamp(double across, double along) {
    return new Vector(across * half, plot.get(Constant.RAMP_RISE) * (along + 1) / 2, -along * half);
  }

  private void floor(Cell cell, Colour colour) {
    for (Outline open : plot.levels().uncovered(plot.floorOf(cell))) {
      for (Outline piece : withoutCup(cell, open)) {
        layers.matte().at(Pose.ORIGIN).face(colour, piece);
      }
    }
    for (Direction side : Direction.values()) {
      if (!plot.tileAt(cell).solidAt(side)
          && !plot.levels().isLaneNear(plot.hole().centreOf(cell), half)
          && plot.tileAt(cell.step(side)).solidAt(side.opposite())) {
        hem(cell, side, 0, Palette.SHADE.withAlpha(0.22));
      }
    }
  }

  /** A cup may be wider than its tile, so each tile that it reaches is cut. */
  private List<Outline> withoutCup(Cell cell, Outline square) {
    double radius = plot.get(Constant.CUP_RADIUS);
    for (Cell cup : cups) {
      int tiles =
          Math.max(Math.abs(cup.column() - cell.column()), Math.abs(cup.row() - cell.row()));
      if (tiles * plot.tile() - half < radius) {
        Vector centre = plot.centreOf(cup);
        return square.without(Outline.circle(Furniture.ROUND, radius, 0).moved(centre), centre);
      }
    }
    return List.of(square);
  }

  /** A colour that fades away from one side of a cell: shade under a wall, or foam on a shore. */
  private void hem(Cell cell, Direction side, double level, Colour colour) {
    if (!plot.isTrimmed()) {
      return;
    }
    double inner = 0.2 * plot.trim() - half;
    layers
        .veil()
        .at(plot.facing(cell, side).raised(level + plot.film()))
        .fade(
            colour.withAlpha(0),
            new Vector(-half, 0, inner),
            new Vector(half, 0, inner),
            colour,
            new Vector(half, 0, -half),
            new Vector(-half, 0, -half));
  }
}
