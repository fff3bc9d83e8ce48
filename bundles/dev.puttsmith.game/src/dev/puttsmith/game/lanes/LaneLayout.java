package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.game.shapes.PointWelder;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.SurfaceOverrides;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns a hole's lanes into facets, walls and loops for the physics. A lane takes the place of any
 * tiles under it, and of the walls that cross it.
 */
public final class LaneLayout {

  private final Hole hole;
  private final Fairway fairway;
  private final SlabIndex ground;
  private final PointWelder welder = new PointWelder();

  public LaneLayout(Hole hole) {
    this.hole = hole;
    fairway = hole.fairway();
    ground = new SlabIndex(fairway.slabs().stream().map(this::toScene).toList());
  }

  /** Its facets, and what they leave of the map's. */
  public List<Facet> facets(List<Facet> ofMap) {
    List<Facet> facets = new ArrayList<>();
    for (LaneSlab slab : ground.slabs()) {
      Surface surface = slab.finish() == LaneFinish.NET ? Surface.NET : Surface.GREEN;
      facets.add(
          facet(slab.outline(), slab.plane(), surface, SurfaceOverrides.USUAL, roofOver(slab)));
    }
    for (Facet facet : ofMap) {
      GroundPlane plane = new GroundPlane(facet.heightAt(0, 0), facet.slopeX(), facet.slopeY());
      for (List<Point> piece : SlabIndex.without(facet.outline(), ground.near(facet.outline()))) {
        facets.add(facet(piece, plane, facet.surface(), facet.overrides(), List.of()));
      }
    }
    return facets;
  }

  private List<Point> roofOver(LaneSlab slab) {
    return fairway.sectionOf(slab).roof(hole.tileMetres()).stream().map(hole::toScene).toList();
  }

  public List<Fixture> loops() {
    List<Fixture> loops = new ArrayList<>();
    for (LaidLane lane : fairway.lanes()) {
      for (LaidSection section : lane.sections()) {
        section.hoop().map(this::loop).ifPresent(loops::add);
      }
    }
    return loops;
  }

  /** Its rails. */
  public List<Wall> rails() {
    List<Wall> walls = new ArrayList<>();
    for (LaneEdge edge : fairway.edges()) {
      if (edge.rim() != LaneRim.OPEN) {
        walls.addAll(faces(edge));
      }
    }
    return walls;
  }

  /** What it does not cover of the map's walls. */
  public List<Wall> uncovered(List<Wall> ofMap) {
    List<Wall> walls = new ArrayList<>();
    for (Wall wall : ofMap) {
      for (double[] run : ground.uncovered(wall.face())) {
        walls.add(wall.part(PathLeg.of(welder.of(wall.face(), run[0], run[1])), run[0], run[1]));
      }
    }
    return walls;
  }

  private LoopFixture loop(LoopTrack loopTrack) {
    return new LoopFixture(
        hole.toScene(loopTrack.entry().at()),
        hole.toScene(loopTrack.exit().at()),
        loopTrack.entry().heading(),
        loopTrack.diameter() / 2 * hole.scale(),
        loopTrack.entry().width() * hole.scale());
  }

  /** On a map, a ball can also meet a rail from behind and at its ends. */
  private List<Wall> faces(LaneEdge edge) {
    Segment face = edge.face();
    Bounds reach = Bounds.around(List.of(face.from(), face.to()));
    Bounds map = new Bounds(-1, -1, hole.map().width(), hole.map().height());
    if (hole.map().height() == 0 || !ConvexPolygons.near(reach, map)) {
      return List.of(wall(edge, face, 0, 1, 0));
    }
    double dx = -LaneEdge.THICKNESS * face.normal().x();
    double dy = -LaneEdge.THICKNESS * face.normal().y();
    Point from = face.from().plus(dx, dy);
    Point to = face.to().plus(dx, dy);
    return List.of(
        wall(edge, face, 0, 1, LaneEdge.THICKNESS),
        wall(edge, new Segment(face.to(), to), 1, 1, 0),
        wall(edge, new Segment(to, from), 1, 0, LaneEdge.THICKNESS),
        wall(edge, new Segment(from, face.from()), 0, 0, 0));
  }

  /** A face of an edge's rail, whose ends are level with these shares of the edge. */
  private Wall wall(LaneEdge edge, Segment face, double from, double to, double thickness) {
    boolean closed = edge.rim() == LaneRim.UNSEEN || edge.finish() == LaneFinish.TUNNEL;
    return new Wall(
        new PathLeg(welder.at(hole.toScene(face.from())), welder.at(hole.toScene(face.to())), 0),
        Wall.Kind.RAIL,
        closed ? Wall.UNCLEARABLE : edge.rail() * hole.scale(),
        SurfaceOverrides.USUAL,
        edge.heightAt(from) * hole.scale(),
        edge.heightAt(to) * hole.scale(),
        thickness * hole.scale());
  }

  private LaneSlab toScene(LaneSlab slab) {
    return new LaneSlab(
        slab.outline().stream().map(hole::toScene).toList(),
        slab.plane().scaled(hole.scale()),
        slab.finish(),
        slab.lane(),
        slab.section());
  }

  private static Facet facet(
      List<Point> outline,
      GroundPlane plane,
      Surface surface,
      SurfaceOverrides overrides,
      List<Point> roof) {
    return new Facet(
        outline,
        surface,
        plane.heightAt(outline.get(0)),
        plane.slopeX(),
        plane.slopeY(),
        overrides,
        roof);
  }
}
