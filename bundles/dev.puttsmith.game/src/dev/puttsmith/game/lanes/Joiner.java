package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoublePredicate;

/** Lays lanes over each other. Where they overlap at one level, the earlier one has the ground. */
final class Joiner {
  private final Hole hole;
  private final List<LaidLane> lanes = new ArrayList<>();
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<List<Slab>> uncut = new ArrayList<>();
  private final Overlay all = new Overlay(List.of());
  private final Welds welds = new Welds();

  Joiner(Hole hole) {
    this.hole = hole;
    for (Lane lane : hole.land().lanes()) {
      LaidLane laid =
          lanes.isEmpty() ? LaidLane.of(lane) : Junctions.fitted(LaidLane.of(lane), all);
      for (Sheet sheet : Sheet.of(laid, lanes.size())) {
        List<Slab> slabs = sheet.slabs();
        sheets.add(sheet);
        uncut.add(slabs);
        all.addAll(slabs);
      }
      lanes.add(laid);
    }
  }

  Fairway fairway() {
    List<Slab> slabs = new ArrayList<>();
    List<Edge> edges = new ArrayList<>();
    Overlay earlier = new Overlay(List.of());
    for (int i = 0; i < sheets.size(); i++) {
      for (Edge side : sheets.get(i).sides()) {
        edges.addAll(border(side, earlier));
      }
      for (Edge end : sheets.get(i).ends()) {
        edges.addAll(border(leadsOntoMap(end) ? end.opened() : end, earlier));
      }
      for (Slab slab : uncut.get(i)) {
        List<Slab> joining = earlier.joining(slab.outline(), slab.plane());
        for (List<Point> piece : Overlay.without(slab.outline(), joining)) {
          slabs.add(slab.with(piece));
        }
      }
      earlier.addAll(uncut.get(i));
    }
    return new Fairway(lanes, slabs, edges);
  }

  /** The parts of an edge that have no ground behind them, and that no earlier edge runs along. */
  private List<Edge> border(Edge edge, Overlay earlier) {
    Segment face = edge.face();
    DoublePredicate outermost =
        share ->
            all.at(Overlay.beside(face, share, false), edge.heightAt(share)).isEmpty()
                && earlier.at(Overlay.beside(face, share, true), edge.heightAt(share)).isEmpty();
    List<Edge> parts = new ArrayList<>();
    for (double[] run : all.runs(face, outermost)) {
      Segment part = welds.of(face, run[0], run[1]);
      if (part.length() > 0) {
        parts.add(edge.part(part, run[0], run[1]));
      }
    }
    return parts;
  }

  /** Whether the map has ground just beyond the end of a lane, and none that is higher. */
  private boolean leadsOntoMap(Edge end) {
    Point beyond = Overlay.beside(end.face(), 0.5, false);
    Cell cell = Cell.at(beyond.x(), beyond.y());
    Tile tile = hole.map().tileAt(cell);
    return tile != Tile.VOID
        && tile != Tile.BLOCK
        && hole.land().planeAt(cell).heightAt(beyond) <= end.heightAt(0.5) + Overlay.ONE_LEVEL;
  }
}
