package dev.puttsmith.mesh;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaneSlab;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How high a hole's ground is, on its slopes and its lanes. All is in the scene's unit. */
final class GroundLevels {
  private final Hole hole;
  private final Fairway fairway;
  private final GroundShapes shapes;
  private final List<Bounds> slabs = new ArrayList<>();
  private double lowest;
  private double highest;

  GroundLevels(Hole hole) {
    this.hole = hole;
    fairway = hole.fairway();
    shapes = new GroundShapes(hole);
    if (hole.map().height() == 0) {
      lowest = fairway.tee().map(tee -> toScene(tee).y()).orElse(0.0);
      highest = lowest;
    }
    for (LaneSlab slab : fairway.slabs()) {
      slabs.add(Bounds.around(slab.outline().stream().map(hole::toScene).toList()));
      note(slab.outline(), slab.plane());
    }
    if (!hole.land().slopes().isEmpty()) {
      for (Cell cell : hole.map().cells()) {
        if (hole.map().tileAt(cell) != Tile.VOID) {
          note(Corner.allOf(cell), hole.land().planeAt(cell));
        }
      }
    }
    for (Mound mound : hole.all(Mound.class)) {
      Point top = hole.toScene(mound.at());
      lowest = Math.min(lowest, under(top).heightAt(top));
      highest = Math.max(highest, under(top).heightAt(top));
    }
  }

  /** The ground round a ball, as a scene has it. Beside a step or an edge it is taken as level. */
  static GroundPlane under(PhysicsScene scene, Point place) {
    double height = scene.heightAt(place);
    double step = scene.profile().get(PhysicsConstant.BALL_RADIUS) / 2;
    double x = (scene.heightAt(place.plus(step, 0)) - height) / step;
    double y = (scene.heightAt(place.plus(0, step)) - height) / step;
    return x * x + y * y > 0.5
        ? level(height)
        : new GroundPlane(height - x * place.x() - y * place.y(), x, y);
  }

  /** The highest ground at a place. Beside a lane it is as high as the nearest edge. */
  GroundPlane under(Point place) {
    return shapes.hasRelief()
        ? withoutRelief(place).plus(shapes.riseAt(place))
        : withoutRelief(place);
  }

  GroundShapes shapes() {
    return shapes;
  }

  /** What the ground is made of, or what stands on it, at a place that is on no lane. */
  Tile tileAt(Point place) {
    Point tiles = hole.toTiles(place);
    Tile tile = hole.map().tileAt(Cell.at(tiles.x(), tiles.y()));
    boolean takesAreas =
        tile == Tile.VOID ? shapes.addsGround() : tile != Tile.BLOCK && tile.rising().isEmpty();
    return takesAreas ? shapes.areaAt(place).map(Area::like).orElse(tile) : tile;
  }

  private GroundPlane withoutRelief(Point place) {
    Point tiles = hole.toTiles(place);
    Optional<LaneSlab> slab = fairway.slabAt(tiles);
    if (slab.isPresent()) {
      return slab.get().plane().scaled(hole.scale());
    }
    Cell cell = Cell.at(tiles.x(), tiles.y());
    if (hole.map().tileAt(cell) != Tile.VOID) {
      return of(cell);
    }
    return fairway.edges().stream()
        .min(Comparator.comparingDouble(edge -> edge.face().distanceTo(tiles)))
        .map(edge -> level(edge.heightAt(0.5) * hole.scale()))
        .orElseGet(() -> of(cell));
  }

  GroundPlane of(Cell cell) {
    GroundPlane plane = hole.land().planeAt(cell);
    return plane == GroundPlane.GROUND ? plane : plane.scaled(hole.scale());
  }

  /** In the hole's tiles. */
  Fairway fairway() {
    return fairway;
  }

  /** Whether the map has a tile at a place that is not void, or a lane lies there. */
  boolean hasGroundAt(Point place) {
    Point tiles = hole.toTiles(place);
    return tileAt(place) != Tile.VOID || fairway.slabAt(tiles).isPresent();
  }

  /** Whether there is nothing but a level map. */
  boolean isPlain() {
    return slabs.isEmpty() && hole.land().slopes().isEmpty();
  }

  double lowest() {
    return lowest;
  }

  double highest() {
    return highest;
  }

  /** The rectangle round the lanes. */
  Optional<Bounds> lanes() {
    return slabs.stream().reduce(Bounds::with);
  }

  /** Whether a lane may be within this distance of a place. */
  boolean isLaneNear(Point place, double distance) {
    for (Bounds slab : slabs) {
      double x = Math.max(slab.left() - place.x(), place.x() - slab.right());
      double y = Math.max(slab.top() - place.y(), place.y() - slab.bottom());
      if (Math.max(x, y) < distance) {
        return true;
      }
    }
    return false;
  }

  /** What the lanes leave of a piece of the map. */
  List<MeshOutline> uncovered(MeshOutline piece) {
    List<Point> tiles = piece.onMap().stream().map(hole::toTiles).toList();
    List<List<Point>> left = fairway.uncovered(tiles);
    return left.equals(List.of(tiles)) ? List.of(piece) : left.stream().map(this::toScene).toList();
  }

  /** Upright on the ground, with its far side towards a bearing. */
  Pose standing(Point place, double bearing) {
    return Pose.on(place, bearing).raised(under(place).heightAt(place));
  }

  /** The same, leaning as the ground does. */
  Pose leaning(Point place, double bearing) {
    return Pose.on(place, bearing).laidOn(under(place));
  }

  Vector3 toScene(Point3 tiles) {
    return Vector3.of(tiles).times(hole.scale());
  }

  /** At height 0. */
  MeshOutline toScene(List<Point> tiles) {
    return MeshOutline.of(tiles.stream().map(hole::toScene).toList());
  }

  private static GroundPlane level(double height) {
    return new GroundPlane(height, 0, 0);
  }

  private void note(List<Point> outline, GroundPlane plane) {
    for (Point corner : outline) {
      lowest = Math.min(lowest, plane.heightAt(corner) * hole.scale());
      highest = Math.max(highest, plane.heightAt(corner) * hole.scale());
    }
  }
}
