package dev.puttsmith.game.shapes;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Lays areas and mounds on the facets of a map and its lanes. Their borders are chords, which only
 * change the friction; the walls along them are true arcs. Blocks and ramps stand on the ground,
 * and stay as they are.
 */
public final class ShapedLayout {
  private final Hole hole;
  private final GroundShapes shapes;
  private final List<Facet> plain;

  public ShapedLayout(Hole hole, GroundShapes shapes, List<Facet> plain) {
    this.hole = hole;
    this.shapes = shapes;
    this.plain = plain;
  }

  static boolean stands(Facet facet) {
    return facet.surface() == Surface.BLOCK
        || facet.surface() == Surface.RAMP
        || facet.surface() == Surface.NET;
  }

  /** Those that can be played on come first. */
  public List<Facet> facets() {
    List<Facet> facets = new ArrayList<>();
    for (Facet facet : plain) {
      if (stands(facet) || !shapes.reaches(Bounds.around(facet.outline()))) {
        facets.add(facet);
      } else {
        shapes.cut(facet.outline()).forEach(piece -> laid(piece, facet).ifPresent(facets::add));
      }
    }
    shapes.bounds().ifPresent(box -> facets.addAll(newGround(box)));
    facets.sort(Comparator.comparing(facet -> !facet.surface().playable()));
    return facets;
  }

  private List<Facet> newGround(Bounds box) {
    Facet level = new Facet(box.corners(), Surface.GREEN, 0, 0, 0);
    List<List<Point>> taken =
        plain.stream()
            .map(Facet::outline)
            .filter(outline -> Bounds.around(outline).meets(box))
            .toList();
    return shapes.cut(box.corners(), taken).stream()
        .filter(piece -> piece.area().isPresent())
        .flatMap(piece -> laid(piece, level).stream())
        .toList();
  }

  private Optional<Facet> laid(GroundShapes.Piece piece, Facet under) {
    if (piece.area().filter(area -> area.like() == Tile.VOID).isPresent()) {
      return Optional.empty();
    }
    Surface surface = piece.area().map(area -> area.like().surface()).orElse(under.surface());
    Point corner = piece.outline().get(0);
    double block = surface == Surface.BLOCK ? hole.physics().get(PhysicsConstant.BLOCK_HEIGHT) : 0;
    return Optional.of(
        new Facet(
            piece.outline(),
            surface,
            under.heightAt(corner.x(), corner.y()) + piece.rise().heightAt(corner) + block,
            under.slopeX() + piece.rise().slopeX(),
            under.slopeY() + piece.rise().slopeY(),
            piece.area().map(area -> area.overridesOn(hole)).orElse(under.overrides()),
            under.roof()));
  }

  public List<Segment> seams(List<Segment> ofMap) {
    List<Segment> seams = new ArrayList<>(ofMap);
    shapes.areas().forEach(laid -> seams.addAll(Segment.around(laid.shape().polygon())));
    return seams;
  }

  /** What areas leave of the map's walls, and those that they add. */
  public List<Wall> walls(List<Wall> ofMap) {
    return new AreaWallBuilder(hole, shapes, plain).walls(ofMap);
  }
}
