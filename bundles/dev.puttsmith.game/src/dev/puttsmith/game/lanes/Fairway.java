package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The geometry of all of a hole's lanes, laid out and joined to each other. The plan, the model,
 * the drawings and the ball's scene are made from this. Lengths and heights are in the hole's
 * tiles.
 *
 * @param slabs the ground; none overlaps another at its level
 * @param edges the border of the ground, without what is left open where lanes join
 */
public record Fairway(List<LaidLane> lanes, List<LaneSlab> slabs, List<LaneEdge> edges) {
  public Fairway {
    lanes = List.copyOf(lanes);
    slabs = List.copyOf(slabs);
    edges = List.copyOf(edges);
  }

  /** Lays a hole's lanes anew; keep the result. */
  public static Fairway of(Hole hole) {
    return new LaneJoiner(hole).fairway();
  }

  /** Near the start of the first lane. A map's own tee comes before it. */
  public Optional<Point3> tee() {
    if (lanes.isEmpty() || lanes.get(0).sections().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(lanes.get(0).stationAt(teeAlong()).across(0));
  }

  /** On the first green that ends a lane. A map's own cup comes before it. */
  public Optional<Point3> cup() {
    return cupLane().flatMap(LaidLane::cup);
  }

  /** From the tee to the cup along the putting line, seen from above; without a cup, to the end. */
  public double length() {
    if (tee().isEmpty()) {
      return 0;
    }
    LaidLane first = lanes.get(0);
    if (cup().isEmpty()) {
      return first.length() - teeAlong();
    }
    LaidLane last = cupLane().orElseThrow();
    double before = last == first ? 0 : first.alongAt(last.lane().at());
    return before + last.alongAt(ConvexPolygons.flat(cup().orElseThrow())) - teeAlong();
  }

  /** How much lower the cup is than the tee; 0 without either. */
  public double drop() {
    return tee().flatMap(tee -> cup().map(cup -> tee.z() - cup.z())).orElse(0.0);
  }

  /** The area of all the ground that the ball rolls on, measured along its slope. */
  public double turfArea() {
    double area = 0;
    for (LaneSlab slab : slabs) {
      double grade = slab.plane().grade();
      area += slab.finish() == LaneFinish.NET ? 0 : slab.area() * Math.sqrt(1 + grade * grade);
    }
    return area;
  }

  /** The length of the rails that are to be seen. */
  public double railLength() {
    double length = 0;
    for (LaneEdge edge : edges) {
      length += edge.rim() == LaneRim.RAIL ? edge.face().length() : 0;
    }
    return length;
  }

  /** The rectangle round the ground, without the thickness of rails; empty when there is none. */
  public Optional<Bounds> bounds() {
    return slabs.stream().map(LaneSlab::bounds).reduce(Bounds::with);
  }

  /** The highest slab at a place. */
  public Optional<LaneSlab> slabAt(Point place) {
    LaneSlab top = null;
    for (LaneSlab slab : slabs) {
      if (slab.contains(place)
          && (top == null || slab.plane().heightAt(place) > top.plane().heightAt(place))) {
        top = slab;
      }
    }
    return Optional.ofNullable(top);
  }

  /**
   * Whether an edge is of a deck or a ramp, or of a way round where that crosses its jump's ravine.
   */
  public boolean isOnBeams(LaneEdge edge) {
    LaidSection section = lanes.get(edge.lane()).sections().get(edge.section());
    if (section.kind() == SectionKind.JUMP) {
      LaneStation middle = section.start().towards(section.end(), 0.5);
      if (Math.abs(new Segment(middle.left(), middle.right()).inFrontBy(edge.face().middle()))
          < section.section().get(Section.GAP) / 2 + ForkLayouter.RAMP) {
        return true;
      }
    }
    return edge.finish() == LaneFinish.DECK || edge.finish() == LaneFinish.RAMP;
  }

  public LaidSection sectionOf(LaneSlab slab) {
    return lanes.get(slab.lane()).sections().get(slab.section());
  }

  /** The convex pieces of a convex, clockwise outline that no lane lies on. */
  public List<List<Point>> uncovered(List<Point> outline) {
    return SlabIndex.without(outline, new SlabIndex(slabs).near(outline));
  }

  /** The runs of a line that have a lane on neither side, as pairs of shares of its length. */
  public List<double[]> uncovered(Segment line) {
    return new SlabIndex(slabs).uncovered(line);
  }

  /** The ground, for telling what overlaps it. */
  public Footprint footprint() {
    return new Footprint(
        slabs.stream().map(slab -> new Footprint.Part(slab.outline(), 0)).toList());
  }

  /**
   * The edges in their order round the ground: clockwise round its outside, and anticlockwise round
   * each island.
   */
  public List<List<LaneEdge>> outlines() {
    List<List<LaneEdge>> outlines = new ArrayList<>();
    List<LaneEdge> left = new ArrayList<>(edges);
    while (!left.isEmpty()) {
      List<LaneEdge> outline = new ArrayList<>();
      for (int next = 0; next >= 0; next = after(outline.get(outline.size() - 1), left)) {
        outline.add(left.remove(next));
      }
      outlines.add(outline);
    }
    return outlines;
  }

  private static int after(LaneEdge edge, List<LaneEdge> others) {
    for (int i = 0; i < others.size(); i++) {
      LaneEdge other = others.get(i);
      if (other.face().from().equals(edge.face().to())
          && Math.abs(other.fromHeight() - edge.toHeight()) <= SlabIndex.ONE_LEVEL) {
        return i;
      }
    }
    return -1;
  }

  /** As written; the standard gives way on a lane that is too short for it. */
  double teeAlong() {
    LaidLane first = lanes.get(0);
    Dials dials = first.lane().dials();
    return Math.min(
        dials.get(LaneDials.TEE), first.length() / (dials.states(LaneDials.TEE) ? 1 : 2));
  }

  private Optional<LaidLane> cupLane() {
    return lanes.stream().filter(lane -> lane.cup().isPresent()).findFirst();
  }
}
