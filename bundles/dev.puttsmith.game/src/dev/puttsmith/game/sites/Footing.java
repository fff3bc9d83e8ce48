package dev.puttsmith.game.sites;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;

/**
 * A length of the dry-stone facing that carries a hole where it stands above the ground. The hole
 * is behind it, for one who has its ends to their left and their right.
 *
 * @param foot the level of the lowest ground before it
 */
public record Footing(Point3 left, Point3 right, double foot) {
  /** A hole that stands higher than this above its usual lip gets one. */
  private static final double BARE = 0.05;

  private static final double LONGEST = 0.6;

  public static List<Footing> allOf(HoleFootprint hole, SiteTerrain terrain) {
    List<Footing> all = new ArrayList<>();
    PlacedHole placed = hole.placed();
    for (LaneEdge edge : hole.fairway().edges()) {
      if (edge.finish() != LaneFinish.NET
          && edge.finish() != LaneFinish.STONE
          && !hole.fairway().isOnBeams(edge)) {
        double behind =
            edge.rim() == LaneRim.RAIL ? LaneEdge.THICKNESS + LaneEdge.EDGING + 0.003 : 0.003;
        all.addAll(along(placed, terrain, edge.face(), edge.fromHeight(), edge.toHeight(), behind));
      }
    }
    TileMap map = hole.hole().map();
    for (Cell cell : map.cells()) {
      GroundPlane plane = hole.hole().land().planeAt(cell);
      for (Segment side : Segment.around(Corner.allOf(cell))) {
        Cell beyond =
            Cell.at(
                side.from().x() + side.to().x() - cell.column(),
                side.from().y() + side.to().y() - cell.row());
        if (map.tileAt(cell) != Tile.VOID && map.tileAt(beyond) == Tile.VOID) {
          all.addAll(
              along(
                  placed,
                  terrain,
                  side,
                  plane.heightAt(side.from()),
                  plane.heightAt(side.to()),
                  0));
        }
      }
    }

    double lip = hole.lip();
    all.removeIf(
        footing -> Math.max(footing.left.z(), footing.right.z()) - footing.foot <= lip + BARE);
    return all;
  }

  public Segment line() {
    return new Segment(new Point(left.x(), left.y()), new Point(right.x(), right.y()));
  }

  /** Of its face. */
  public double area() {
    return line().length() * Math.max(0, (left.z() + right.z()) / 2 - foot);
  }

  /** The hole's ground is to the right of the face. All is in the hole's terms. */
  private static List<Footing> along(
      PlacedHole placed,
      SiteTerrain terrain,
      Segment face,
      double first,
      double last,
      double behind) {
    Point from = placed.toSite(face.from());
    Point to = placed.toSite(face.to());
    double heading = from.angleTo(to);
    double out = placed.metres(behind);
    double overlap = Math.min(out, 0.1 * from.distanceTo(to));
    Point left = to.towards(heading, overlap, -out);
    Point right = from.towards(heading, -overlap, -out);
    DoubleFunction<Point3> top =
        share -> {
          Point at = FeatureRegion.between(left, right, share);
          return new Point3(at.x(), at.y(), placed.levelOf(last + share * (first - last)) - 0.03);
        };
    List<Footing> bays = new ArrayList<>();
    int count = 1 + (int) (from.distanceTo(to) / LONGEST);
    for (int bay = 0; bay < count; bay++) {
      double foot = Double.POSITIVE_INFINITY;
      for (int half = 0; half <= 2; half++) {
        foot =
            Math.min(
                foot,
                terrain
                    .ground()
                    .at(FeatureRegion.between(left, right, (bay + half / 2.0) / count)));
      }
      bays.add(new Footing(top.apply(bay / (double) count), top.apply((bay + 1.0) / count), foot));
    }
    return bays;
  }
}
