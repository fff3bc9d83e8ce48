package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Edge;
import dev.puttsmith.game.lanes.Finish;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.lanes.Rim;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Plat;
import dev.puttsmith.mesh.Dice;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;

/** The dry-stone facing under a hole, wherever it stands above the ground. */
record Footings(Yard yard) {
  /** A hole that stands higher than this above its usual lip gets one. */
  private static final double BARE = 0.05;

  /** From a rail's face to the outside of the border of stones behind it. */
  private static final double KERB = Edge.THICKNESS + 0.078;

  void build(Plat plat) {
    Masonry masonry = new Masonry(new Shapes(yard.matte("walls"), new Dice(7)), Masonry.Bond.STONE);
    PlacedHole placed = plat.placed();
    for (Edge edge : plat.fairway().edges()) {
      if (edge.finish() == Finish.TURF || edge.finish() == Finish.TUNNEL) {
        double behind = edge.rim() == Rim.RAIL ? KERB : 0.003;
        footing(
            masonry,
            plat,
            edge.face(),
            placed.levelOf(edge.fromHeight()),
            placed.levelOf(edge.toHeight()),
            behind);
      }
    }
    TileMap map = plat.hole().map();
    for (Cell cell : map.cells()) {
      Plane plane = plat.hole().land().planeAt(cell);
      for (Segment side : Segment.around(Corner.allOf(cell))) {
        Cell beyond =
            Cell.at(
                side.from().x() + side.to().x() - cell.column(),
                side.from().y() + side.to().y() - cell.row());
        if (map.tileAt(cell) != Tile.VOID && map.tileAt(beyond) == Tile.VOID) {
          footing(
              masonry,
              plat,
              side,
              placed.levelOf(plane.heightAt(side.from())),
              placed.levelOf(plane.heightAt(side.to())),
              0);
        }
      }
    }
  }

  /** The hole's ground is to the right of the face. */
  private void footing(
      Masonry masonry, Plat plat, Segment face, double first, double last, double behind) {
    Point from = plat.placed().toSite(face.from());
    Point to = plat.placed().toSite(face.to());
    double heading = from.angleTo(to);
    double out = plat.placed().metres(behind);
    double overlap = Math.min(out, 0.1 * from.distanceTo(to));
    Vector right = Vector.of(from.towards(heading, -overlap, -out), first - 0.03);
    Vector left = Vector.of(to.towards(heading, overlap, -out), last - 0.03);
    int bays = 1 + (int) (from.distanceTo(to) / 0.6);
    for (int bay = 0; bay < bays; bay++) {
      Vector start = left.towards(right, bay / (double) bays);
      Vector end = left.towards(right, (bay + 1.0) / bays);
      double gap = 0;
      double foot = Double.POSITIVE_INFINITY;
      for (Vector top : List.of(start, start.towards(end, 0.5), end)) {
        double ground = yard.hillside().ground().at(top.onMap());
        gap = Math.max(gap, top.y() - ground);
        foot = Math.min(foot, ground);
      }
      if (gap > plat.lip() + BARE) {
        masonry.face(start, end, foot - 0.04);
      }
    }
  }
}
