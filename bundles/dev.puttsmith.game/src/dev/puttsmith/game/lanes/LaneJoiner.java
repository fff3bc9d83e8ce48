package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.PointWelder;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;

/** Lays lanes over each other. Where they overlap at one level, the earlier one has the ground. */
final class LaneJoiner {
  private final Hole hole;
  private final List<LaidLane> lanes = new ArrayList<>();
  private final List<RibbonGeometry> sheets = new ArrayList<>();
  private final List<List<LaneSlab>> uncut = new ArrayList<>();
  private final SlabIndex all = new SlabIndex(List.of());
  private final PointWelder welder = new PointWelder();

  LaneJoiner(Hole hole) {
    this.hole = hole;
    for (Lane lane : hole.land().lanes()) {
      LaidLane laid =
          lanes.isEmpty() ? LaidLane.of(lane) : JunctionBlender.fitted(LaidLane.of(lane), all);
      for (RibbonGeometry geometry : RibbonGeometry.of(laid, lanes.size())) {
        List<LaneSlab> slabs = geometry.slabs();
        sheets.add(geometry);
        uncut.add(slabs);
        all.addAll(slabs);
      }
      lanes.add(laid);
    }
  }

  Fairway fairway() {
    List<LaneSlab> slabs = new ArrayList<>();
    List<LaneEdge> edges = new ArrayList<>();
    SlabIndex earlier = new SlabIndex(List.of());
    for (int i = 0; i < sheets.size(); i++) {
      for (LaneEdge side : sheets.get(i).sides()) {
        edges.addAll(border(side, earlier));
      }
      for (LaneEdge end : sheets.get(i).ends()) {
        edges.addAll(border(leadsOntoMap(end) ? end.opened() : end, earlier));
      }
      for (LaneSlab slab : uncut.get(i)) {
        List<LaneSlab> joining = earlier.joining(slab.outline(), slab.plane());
        for (List<Point> piece : SlabIndex.without(slab.outline(), joining)) {
          slabs.add(slab.with(piece));
        }
      }
      earlier.addAll(uncut.get(i));
    }
    return new Fairway(lanes, slabs, edges);
  }

  /** The parts of an edge that have no ground behind them, and that no earlier edge runs along. */
  private List<LaneEdge> border(LaneEdge edge, SlabIndex earlier) {
    Segment face = edge.face();
    DoublePredicate outermost =
        share ->
            all.at(SlabIndex.beside(face, share, false), edge.heightAt(share)).isEmpty()
                && earlier.at(SlabIndex.beside(face, share, true), edge.heightAt(share)).isEmpty();
    List<LaneEdge> parts = new ArrayList<>();
    for (double[] run : all.runs(face, outermost)) {
      Segment part = welder.of(face, run[0], run[1]);
      if (part.length() > 0) {
        parts.add(edge.part(part, run[0], run[1]));
      }
    }
    return parts;
  }

  /** Whether the map has ground just beyond the end of a lane, and none that is higher. */
  private boolean leadsOntoMap(LaneEdge end) {
    Point beyond = SlabIndex.beside(end.face(), 0.5, false);
    Cell cell = Cell.at(beyond.x(), beyond.y());
    Tile tile = hole.map().tileAt(cell);
    return tile != Tile.VOID
        && tile != Tile.BLOCK
        && hole.land().planeAt(cell).heightAt(beyond) <= end.heightAt(0.5) + SlabIndex.ONE_LEVEL;
  }
}
