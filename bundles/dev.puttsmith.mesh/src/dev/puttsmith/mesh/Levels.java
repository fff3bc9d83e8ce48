package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.lanes.Slab;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Scene;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** How high a hole's ground is, on its slopes and its lanes. All is in the scene's unit. */
final class Levels {
  private final Hole hole;
  private final Fairway fairway;
  private final List<Bounds> slabs = new ArrayList<>();
  private double lowest;
  private double highest;

  Levels(Hole hole) {
    this.hole = hole;
    fairway = hole.fairway();
    if (hole.map().height() == 0) {
      lowest = fairway.tee().map(tee -> toScene(tee).y()).orElse(0.0);
      highest = lowest;
    }
    for (Slab slab : fairway.slabs()) {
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
  }

  /** The ground round a ball, as a scene has it. Beside a step or an edge it is taken as level. */
  static Plane under(Scene scene, Point place) {
    double height = scene.heightAt(place);
    double step = scene.profile().get(Constant.BALL_RADIUS) / 2;
    double x = (scene.heightAt(place.plus(step, 0)) - height) / step;
    double y = (scene.heightAt(place.plus(0, step)) - height) / step;
    return x * x + y * y > 0.5
        ? level(height)
        : new Plane(height - x * place.x() - y * place.y(), x, y);
  }

  /** The highest ground at a place. Beside a lane it is as high as the nearest edge. */
  Plane under(Point place) {
    Point tiles = hole.toTiles(place);
    Optional<Slab> slab = fairway.slabAt(tiles);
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

  Plane of(Cell cell) {
    Plane plane = hole.land().planeAt(cell);
    return plane == Plane.GROUND ? plane : plane.scaled(hole.scale());
  }

  /** In the hole's tiles. */
  Fairway fairway() {
    return fairway;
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
  List<Outline> uncovered(Outline piece) {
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

  Vector toScene(Point3 tiles) {
    return Vector.of(tiles).times(hole.scale());
  }

  /** At height 0. */
  Outline toScene(List<Point> tiles) {
    return Outline.of(tiles.stream().map(hole::toScene).toList());
  }

  private static Plane level(double height) {
    return new Plane(height, 0, 0);
  }

  private void note(List<Point> outline, Plane plane) {
    for (Point corner : outline) {
      lowest = Math.min(lowest, plane.heightAt(corner) * hole.scale());
      highest = Math.max(highest, plane.heightAt(corner) * hole.scale());
    }
  }
}
