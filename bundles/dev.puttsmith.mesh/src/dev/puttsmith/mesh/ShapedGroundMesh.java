package dev.puttsmith.mesh;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Ground that areas or mounds may reach. It is cut as the ball's own is. */
record ShapedGroundMesh(HoleDimensions dimensions, StaticMeshLayers layers) {
  /**
   * Lays a convex piece, and leaves the layers over its plane.
   *
   * @param plain what it is made of where no area lies, in this colour
   * @param pale whether it is one of the lighter squares or stripes
   */
  void lay(MeshOutline outline, GroundPlane plane, Tile plain, Colour colour, boolean pale) {
    for (GroundShapes.Piece piece : dimensions.levels().shapes().cut(outline.onMap())) {
      Tile like = piece.area().map(Area::like).orElse(plain);
      Colour shown = piece.area().map(area -> colourOf(area, pale)).orElse(colour);
      MeshOutline face = MeshOutline.of(piece.outline());
      layers.over(plane.plus(piece.rise()));
      Runnable laying = () -> lay(piece, like, face, shown);
      if (piece.area().isPresent()) {
        layers.naming(like, piece.area().get().tile(), laying);
      } else {
        laying.run();
      }
    }
    layers.over(plane);
  }

  private void lay(GroundShapes.Piece piece, Tile like, MeshOutline face, Colour shown) {
    if (like == Tile.WATER) {
      layers.water().at(Pose.ORIGIN).face(shown, face.raised(dimensions.waterLevel()));
    } else if (like == Tile.BLOCK) {
      block(face, shown);
    } else if (like != Tile.VOID) {
      Colour lit = shown.times(relief(piece));
      dimensions.withoutCups(face).forEach(part -> layers.matte().at(Pose.ORIGIN).face(lit, part));
      layers.matte().naming("earth", () -> shores(piece.outline()));
    }
  }

  /** A soft light shows little of a gentle mound, so its height is shown in its colour too. */
  private double relief(GroundShapes.Piece piece) {
    double height =
        piece.rise().heightAt(ConvexPolygons.middle(piece.outline())) / dimensions.trim();
    return 1 + Math.max(-0.25, Math.min(0.2, 0.7 * height));
  }

  Colour colourOf(Area area, boolean pale) {
    ThemeMeshColours paints = dimensions.paints();
    OptionalInt own = area.tile().map(OwnTile::colour).orElse(OptionalInt.empty());
    if (own.isPresent()) {
      return Colour.of(own.getAsInt()).times(pale || area.like() != Tile.GREEN ? 1 : 0.96);
    }
    return switch (area.like()) {
      case SAND -> paints.of(ThemeColour.SAND);
      case WATER -> paints.of(ThemeColour.WATER);
      case BLOCK -> paints.darkWood().towards(paints.wood(), 0.35);
      default -> pale ? paints.shade(ThemeColour.GREEN, 0x62d16c) : paints.of(ThemeColour.GREEN);
    };
  }

  /** Sides between two pieces of one block are left out. */
  private void block(MeshOutline foot, Colour colour) {
    double top = dimensions.get(PhysicsConstant.BLOCK_HEIGHT);
    layers.matte().at(Pose.ORIGIN).face(colour.times(1.1), foot.raised(top));
    sides(
        foot.onMap(),
        top,
        -dimensions.plinth(),
        colour,
        place ->
            dimensions
                .levels()
                .shapes()
                .areaAt(place)
                .filter(area -> area.like() == Tile.BLOCK)
                .isEmpty());
  }

  private void shores(List<Point> land) {
    if (!dimensions.levels().shapes().areas().isEmpty()) {
      sides(land, 0, dimensions.waterLevel(), dimensions.paints().earth(), this::isWater);
    }
  }

  private boolean isWater(Point place) {
    return dimensions
            .levels()
            .shapes()
            .areaAt(place)
            .map(Area::like)
            .orElseGet(() -> dimensions.tileUnder(place))
        == Tile.WATER;
  }

  /** Those sides of an outline that have something to face, somewhere along them. */
  private void sides(
      List<Point> outline, double top, double foot, Colour colour, Predicate<Point> faces) {
    double beyond = -2 * PathDevice.TOLERANCE * dimensions.tile();
    for (Segment side : Segment.around(outline)) {
      if (Stream.of(0.05, 0.5, 0.95)
          .map(share -> PathLeg.of(side).beside(share, beyond))
          .anyMatch(faces)) {
        layers
            .matte()
            .at(Pose.ORIGIN)
            .face(
                colour,
                Vector3.of(side.to(), foot),
                Vector3.of(side.from(), foot),
                Vector3.of(side.from(), top),
                Vector3.of(side.to(), top));
      }
    }
  }
}
