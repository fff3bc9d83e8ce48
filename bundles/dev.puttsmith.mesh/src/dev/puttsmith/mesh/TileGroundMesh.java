package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** The surfaces that a ball rolls on or falls into. */
final class TileGroundMesh {
  private final HoleDimensions dimensions;
  private final StaticMeshLayers layers;

  private final ShapedGroundMesh shaped;
  private final double half;
  private final ThemeMeshColours paints;
  private final Colour green;
  private final Colour paleGreen;

  TileGroundMesh(HoleDimensions dimensions, StaticMeshLayers layers) {
    this.dimensions = dimensions;
    this.layers = layers;

    shaped = new ShapedGroundMesh(dimensions, layers);
    half = dimensions.tile() / 2;
    paints = dimensions.paints();
    green = paints.of(ThemeColour.GREEN);
    paleGreen = paints.shade(ThemeColour.GREEN, 0x62d16c);
  }

  void green(Cell cell) {
    boolean pale = isPale(cell);
    Optional<Colour> own =
        dimensions.ownColourOf(cell).filter(any -> dimensions.tileAt(cell) != Tile.BLOCK);
    layers.naming(
        Tile.GREEN,
        dimensions.hole().map().ownTileAt(cell).filter(tile -> tile.like() == Tile.GREEN),
        () ->
            floor(
                cell,
                own.map(colour -> colour.times(pale ? 1 : 0.96)).orElse(pale ? paleGreen : green)));
  }

  /** What areas put where the map has nothing. */
  void beyondTheMap(Cell cell) {
    shaped.lay(dimensions.squareOf(cell), GroundPlane.GROUND, Tile.VOID, green, isPale(cell));
  }

  private static boolean isPale(Cell cell) {
    return (cell.column() + cell.row()) % 2 == 0;
  }

  private boolean isShaped(Cell cell) {
    return dimensions.levels().shapes().reaches(Bounds.around(dimensions.squareOf(cell).onMap()));
  }

  /** The faces that a cell shows to lower neighbours. They reach down to the lawn. */
  void risers(Cell cell) {
    GroundPlane own = dimensions.levels().of(cell);
    for (Corner corner : Corner.values()) {
      Cell next = cell.step(corner.side());
      if (dimensions.tileAt(next) != Tile.VOID && !dimensions.levels().of(next).equals(own)) {
        Point from = dimensions.hole().toScene(corner.of(cell));
        Point to = dimensions.hole().toScene(corner.clockwise().of(cell));
        double sunk = dimensions.tileAt(cell) == Tile.WATER ? dimensions.waterLevel() : 0;
        layers
            .matte()
            .at(Pose.ORIGIN)
            .face(
                paints.earth(),
                Vector3.of(to, dimensions.lawnLevel()),
                Vector3.of(from, dimensions.lawnLevel()),
                Vector3.of(from, own.heightAt(from) + sunk),
                Vector3.of(to, own.heightAt(to) + sunk));
      }
    }
  }

  /** What is under a block. */
  void bare(Cell cell) {
    layers.matte().at(Pose.ORIGIN).face(green, dimensions.squareOf(cell));
  }

  void sand(Cell cell) {
    MeshRandom random = MeshRandom.of(cell);
    Colour sand = dimensions.ownColourOf(cell).orElse(paints.of(ThemeColour.SAND));
    floor(cell, sand.times(random.between(0.985, 1.01)));
    for (int grain = 0; grain < 7 && dimensions.isTrimmed() && !isShaped(cell); grain++) {
      Vector3 place = new Vector3(random.between(-0.85, 0.85), 0, random.between(-0.85, 0.85));
      layers
          .matte()
          .at(dimensions.centreOf(cell).plus(place.times(half)))
          .face(
              sand.times(random.between(0.78, 0.92)),
              MeshOutline.circle(5, random.between(0.04, 0.07) * half, dimensions.decalOffset()));
    }
  }

  void water(Cell cell) {
    double level = dimensions.waterLevel();
    if (isShaped(cell)) {
      Colour colour = dimensions.ownColourOf(cell).orElse(paints.of(ThemeColour.WATER));
      shaped.lay(
          dimensions.squareOf(cell),
          dimensions.levels().of(cell),
          Tile.WATER,
          colour,
          isPale(cell));
      return;
    }
    layers
        .water()
        .at(dimensions.centreOf(cell))
        .face(
            dimensions.ownColourOf(cell).orElse(paints.of(ThemeColour.WATER)),
            MeshOutline.rectangle(dimensions.tile(), dimensions.tile(), level));
    for (Direction side : Direction.values()) {
      Tile beside = dimensions.tileAt(cell.step(side));
      if (beside != Tile.WATER) {
        hem(cell, side, level, Colour.WHITE.withAlpha(0.55));
      }
      if (beside != Tile.WATER && beside != Tile.VOID) {
        layers
            .matte()
            .at(dimensions.facing(cell, side))
            .face(
                paints.earth(),
                new Vector3(-half, level, -half),
                new Vector3(half, level, -half),
                new Vector3(half, 0, -half),
                new Vector3(-half, 0, -half));
      }
    }
  }

  /** A wedge that fills its tile, with an arrow that points up the slope. */
  void ramp(Cell cell, Direction rising) {
    Vector3 footLeft = onRamp(-1, -1);
    Vector3 footRight = onRamp(1, -1);
    Vector3 lipLeft = onRamp(-1, 1);
    Vector3 lipRight = onRamp(1, 1);
    Vector3 underLeft = new Vector3(-half, 0, -half);
    Vector3 underRight = new Vector3(half, 0, -half);
    MeshBuilder meshBuilder = layers.matte().at(dimensions.facing(cell, rising));
    meshBuilder
        .face(paints.wood(), footLeft, onRamp(-0.8, -1), onRamp(-0.8, 1), lipLeft)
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
    meshBuilder
        .at(dimensions.facing(cell, rising).raised(dimensions.decalOffset()))
        .face(Colour.WHITE, onRamp(-0.52, 0.05), onRamp(0.52, 0.05), onRamp(0, 0.72))
        .face(
            Colour.WHITE,
            onRamp(-0.2, -0.68),
            onRamp(0.2, -0.68),
            onRamp(0.2, 0.05),
            onRamp(-0.2, 0.05));
  }

  /** Both numbers run from -1 to 1: from left to right, and from foot to lip. */
  private Vector3 onRamp(double across, double along) {
    return new Vector3(
        across * half, dimensions.get(PhysicsConstant.RAMP_RISE) * (along + 1) / 2, -along * half);
  }

  private void floor(Cell cell, Colour colour) {
    for (MeshOutline open : dimensions.levels().uncovered(dimensions.floorOf(cell))) {
      shaped.lay(open, dimensions.levels().of(cell), Tile.GREEN, colour, isPale(cell));
    }
    for (Direction side : Direction.values()) {
      if (!isShaped(cell)
          && !dimensions.tileAt(cell).solidAt(side)
          && !dimensions.levels().isLaneNear(dimensions.hole().centreOf(cell), half)
          && dimensions.tileAt(cell.step(side)).solidAt(side.opposite())) {
        hem(cell, side, 0, FixedMeshColours.SHADE.withAlpha(0.22));
      }
    }
  }

  /** A colour that fades away from one side of a cell: shade under a wall, or foam on a shore. */
  private void hem(Cell cell, Direction side, double level, Colour colour) {
    if (!dimensions.isTrimmed()) {
      return;
    }
    double inner = 0.2 * dimensions.trim() - half;
    layers
        .veil()
        .at(dimensions.facing(cell, side).raised(level + dimensions.decalOffset()))
        .gradientQuad(
            colour.withAlpha(0),
            new Vector3(-half, 0, inner),
            new Vector3(half, 0, inner),
            colour,
            new Vector3(half, 0, -half),
            new Vector3(-half, 0, -half));
  }
}
