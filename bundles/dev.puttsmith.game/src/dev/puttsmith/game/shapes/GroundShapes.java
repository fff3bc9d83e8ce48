package dev.puttsmith.game.shapes;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a hole's areas, mounds and eased slopes make of any piece of its ground, in the scene's
 * unit. The ball's scene and the model are both cut by this, so they agree.
 */
public final class GroundShapes {
  /**
   * A convex piece of ground.
   *
   * @param area the uppermost that lies on it
   * @param rise what reliefs add to its height
   */
  public record Piece(List<Point> outline, Optional<Area> area, GroundPlane rise) {}

  /** An area that is ground, and not a block that stands on it. */
  public record LaidArea(Area area, ClosedShape shape) {}

  private final List<LaidArea> areas = new ArrayList<>();
  private final List<GroundRelief> reliefs = new ArrayList<>();
  private final boolean addsGround;
  private final double scale;

  public GroundShapes(Hole hole) {
    for (Device device : hole.devices()) {
      if (device instanceof Area area && !area.standsOnTheGround()) {
        area.shapeOn(hole).ifPresent(shape -> areas.add(new LaidArea(area, shape)));
      } else if (device instanceof Mound mound) {
        reliefs.add(new GroundRelief(mound.fixtureOn(hole)));
      }
    }
    List<Slope> slopes = hole.land().slopes();
    for (int i = 0; i < slopes.size(); i++) {
      if (slopes.get(i).dials().get(SlopeDials.EASE) > 0) {
        reliefs.add(new GroundRelief(hole, slopes.get(i), slopes.subList(i + 1, slopes.size())));
      }
    }
    addsGround = hole.land().lanes().isEmpty();
    scale = hole.scale();
  }

  public List<LaidArea> areas() {
    return areas;
  }

  public boolean hasRelief() {
    return !reliefs.isEmpty();
  }

  /**
   * Whether areas reach beyond the other ground. They do not among lanes, where that has no one
   * height.
   */
  public boolean addsGround() {
    return addsGround;
  }

  /** The rectangle round the ground that areas may add. */
  public Optional<Bounds> bounds() {
    return areas.stream()
        .filter(laid -> addsGround && laid.area.like() != Tile.VOID)
        .map(laid -> laid.shape.bounds())
        .reduce(Bounds::with);
  }

  /** Whether any of them may change the ground in a rectangle. */
  public boolean reaches(Bounds box) {
    return areas.stream().anyMatch(laid -> laid.shape.bounds().meets(box))
        || reliefs.stream().anyMatch(relief -> relief.bounds.meets(box));
  }

  /** The uppermost at a place. */
  public Optional<Area> areaAt(Point place) {
    for (int i = areas.size() - 1; i >= 0; i--) {
      if (areas.get(i).shape.contains(place)) {
        return Optional.of(areas.get(i).area);
      }
    }
    return Optional.empty();
  }

  /** A point of the hole's flat or planed ground, in tiles, lifted by the reliefs there. */
  public Point3 lifted(Point3 tiles) {
    Point place = new Point(tiles.x() * scale, tiles.y() * scale);
    return new Point3(tiles.x(), tiles.y(), tiles.z() + riseAt(place).heightAt(place) / scale);
  }

  public GroundPlane riseAt(Point place) {
    GroundPlane rise = GroundPlane.GROUND;
    for (GroundRelief relief : reliefs) {
      rise = rise.plus(relief.riseAt(place));
    }
    return rise;
  }

  /** The shares of a leg at which reliefs change the grade of the ground. */
  List<Double> jointsAlong(PathLeg leg, double touch) {
    return reliefs.stream().flatMap(relief -> relief.jointsAlong(leg, touch)).toList();
  }

  /** Cuts a convex, clockwise outline. */
  public List<Piece> cut(List<Point> outline) {
    return cut(outline, List.of());
  }

  /** The same, without what some other outlines hide. */
  List<Piece> cut(List<Point> outline, List<List<Point>> hidden) {
    Bounds box = Bounds.around(outline);
    List<LaidArea> near = areas.stream().filter(laid -> laid.shape.bounds().meets(box)).toList();
    List<List<Point>> layers =
        new ArrayList<>(near.stream().map(laid -> laid.shape.polygon()).toList());
    layers.addAll(hidden);
    List<PolygonOverlay.Piece> shown =
        layers.isEmpty()
            ? List.of(new PolygonOverlay.Piece(outline, -1))
            : PolygonOverlay.cut(outline, layers);
    boolean even =
        hidden.isEmpty() && shown.stream().map(PolygonOverlay.Piece::layer).distinct().count() == 1;
    List<Piece> pieces = new ArrayList<>();
    for (PolygonOverlay.Piece piece :
        even ? List.of(new PolygonOverlay.Piece(outline, shown.get(0).layer())) : shown) {
      if (piece.layer() < near.size()) {
        pieces.add(
            new Piece(
                piece.outline(),
                piece.layer() < 0 ? Optional.empty() : Optional.of(near.get(piece.layer()).area),
                GroundPlane.GROUND));
      }
    }
    for (GroundRelief relief : reliefs) {
      pieces = pieces.stream().flatMap(piece -> lifted(piece, relief)).toList();
    }
    return pieces;
  }

  private static Stream<Piece> lifted(Piece piece, GroundRelief relief) {
    return relief.cut(piece.outline).stream()
        .map(lift -> new Piece(lift.outline(), piece.area, piece.rise.plus(lift.rise())));
  }
}
