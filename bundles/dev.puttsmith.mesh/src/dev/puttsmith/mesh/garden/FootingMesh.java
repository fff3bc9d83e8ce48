package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.mesh.MeshRandom;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.List;

/** The dry-stone facing under a hole, wherever it stands above the ground. */
record FootingMesh(LandscapeBuilder landscape) {
  /** A hole that stands higher than this above its usual lip gets one. */
  private static final double BARE = 0.05;

  /** From a rail's face to the outside of the border of stones behind it. */
  private static final double KERB = LaneEdge.THICKNESS + 0.078;

  void build(HoleFootprint holeFootprint) {
    MasonryMesh masonry =
        new MasonryMesh(
            new OrganicShapes(landscape.matte("walls"), new MeshRandom(7)), MasonryMesh.Bond.STONE);
    PlacedHole placed = holeFootprint.placed();
    for (LaneEdge edge : holeFootprint.fairway().edges()) {
      if (edge.finish() == LaneFinish.TURF || edge.finish() == LaneFinish.TUNNEL) {
        double behind = edge.rim() == LaneRim.RAIL ? KERB : 0.003;
        footing(
            masonry,
            holeFootprint,
            edge.face(),
            placed.levelOf(edge.fromHeight()),
            placed.levelOf(edge.toHeight()),
            behind);
      }
    }
    TileMap map = holeFootprint.hole().map();
    for (Cell cell : map.cells()) {
      GroundPlane plane = holeFootprint.hole().land().planeAt(cell);
      for (Segment side : Segment.around(Corner.allOf(cell))) {
        Cell beyond =
            Cell.at(
                side.from().x() + side.to().x() - cell.column(),
                side.from().y() + side.to().y() - cell.row());
        if (map.tileAt(cell) != Tile.VOID && map.tileAt(beyond) == Tile.VOID) {
          footing(
              masonry,
              holeFootprint,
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
      MasonryMesh masonry,
      HoleFootprint holeFootprint,
      Segment face,
      double first,
      double last,
      double behind) {
    Point from = holeFootprint.placed().toSite(face.from());
    Point to = holeFootprint.placed().toSite(face.to());
    double heading = from.angleTo(to);
    double out = holeFootprint.placed().metres(behind);
    double overlap = Math.min(out, 0.1 * from.distanceTo(to));
    Vector3 right = Vector3.of(from.towards(heading, -overlap, -out), first - 0.03);
    Vector3 left = Vector3.of(to.towards(heading, overlap, -out), last - 0.03);
    int bays = 1 + (int) (from.distanceTo(to) / 0.6);
    for (int bay = 0; bay < bays; bay++) {
      Vector3 start = left.towards(right, bay / (double) bays);
      Vector3 end = left.towards(right, (bay + 1.0) / bays);
      double gap = 0;
      double foot = Double.POSITIVE_INFINITY;
      for (Vector3 top : List.of(start, start.towards(end, 0.5), end)) {
        double ground = landscape.terrain().ground().at(top.onMap());
        gap = Math.max(gap, top.y() - ground);
        foot = Math.min(foot, ground);
      }
      if (gap > holeFootprint.lip() + BARE) {
        masonry.face(start, end, foot - 0.04);
      }
    }
  }
}
