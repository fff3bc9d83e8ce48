package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;

/** Draws, cuts and moves the slopes of a map. */
public final class SlopeOperations {
  /** What a new slope rises for each tile. */
  private static final double GRADE = 0.05;

  /** How far a terrace that touches no slope is raised, in tiles. */
  private static final double STEP_UP = 0.25;

  /** Fine enough that a ball feels no step where a slope was cut. */
  private static final double HEIGHT_STEP = 1e-6;

  private SlopeOperations() {}

  public static CellArea areaOf(Slope slope) {
    return CellArea.between(slope.from(), slope.to());
  }

  /** A drag from the foot to the top draws one, which starts at the level of the ground there. */
  public static EditDraft drawn(Hole hole, Cell foot, Cell end) {
    Cell top = CellArea.of(hole.map()).clamp(end);
    int across = top.column() - foot.column();
    int down = top.row() - foot.row();
    if (top.equals(foot)) {
      return EditDraft.of("Draw a slope", hole).withSelection(PlanSelection.NOTHING);
    }
    int angle =
        Math.abs(across) > Math.abs(down)
            ? 180 - 90 * Integer.signum(across)
            : 90 + 90 * Integer.signum(down);
    Point edge = PlanPointer.on(foot).place().towards(angle, -0.5, 0);
    Point before = edge.towards(angle, -0.5, 0);
    double level =
        GestureNumbers.nearest(
            0.001, hole.land().planeAt(Cell.at(before.x(), before.y())).heightAt(edge));
    double rise = GestureNumbers.tidy(GRADE * (1 + Math.max(Math.abs(across), Math.abs(down))));
    Dials dials =
        Dials.NONE
            .with(Section.RISE, GestureNumbers.within(Section.RISE, rise))
            .with(SlopeDials.ANGLE, angle);
    CellArea area = CellArea.between(foot, top);
    Slope slope = over(area, level == 0 ? dials : dials.with(SlopeDials.LEVEL, level));
    int index = hole.land().slopes().size();
    return EditDraft.of("Draw a slope", new LandOperations(hole).with(index, slope))
        .withSelection(PlanSelection.of(LandElement.ofSlope(index)))
        .withNote(area.measure() + GestureNumbers.text(slope.dials()));
  }

  /**
   * Level ground over some cells, as high as the end of a slope that it touches, or else as a
   * terrace that it touches.
   */
  public static EditDraft terrace(Hole hole, Cell corner, Cell end) {
    CellArea area = CellArea.between(corner, CellArea.of(hole.map()).clamp(end));
    List<Double> ramps = new ArrayList<>();
    List<Double> terraces = new ArrayList<>();
    for (Cell cell : area.cells()) {
      for (Direction way : Direction.values()) {
        GroundPlane beside = hole.land().planeAt(cell.step(way));
        Point edge = PlanPointer.on(cell).place().plus(way.dx() / 2.0, way.dy() / 2.0);
        double height = GestureNumbers.nearest(HEIGHT_STEP, beside.heightAt(edge));
        boolean leadsHere = beside.heightAt(edge.plus(way.dx(), way.dy())) != beside.heightAt(edge);
        if (!area.contains(cell.step(way)) && height != 0) {
          (leadsHere ? ramps : terraces).add(height);
        }
      }
    }
    double level =
        (ramps.isEmpty() ? terraces : ramps)
            .stream().max(Comparator.comparingDouble(Math::abs)).orElse(STEP_UP);
    int index = hole.land().slopes().size();
    return EditDraft.of(
            "Draw a terrace",
            new LandOperations(hole)
                .with(index, over(area, Dials.NONE.with(SlopeDials.LEVEL, level))))
        .withSelection(PlanSelection.of(LandElement.ofSlope(index)))
        .withNote(area.measure() + ", level " + GestureNumbers.text(level));
  }

  /** Whether the cells are a smaller part of the slope. */
  static boolean surrounds(Slope slope, CellArea cells) {
    return areaOf(slope).contains(cells) && !areaOf(slope).equals(cells);
  }

  /** The part of it that lies on some cells. */
  static Optional<Slope> within(Slope slope, CellArea cells) {
    return areaOf(slope).within(cells).map(part -> cutTo(slope, part));
  }

  /** The parts of it that lie round some cells. */
  static List<Slope> outside(Slope slope, CellArea cells) {
    CellArea whole = areaOf(slope);
    return whole.within(cells).map(whole::without).orElse(List.of(whole)).stream()
        .map(part -> cutTo(slope, part))
        .toList();
  }

  /** Written from its top left cell. */
  static Slope tidy(Slope slope) {
    return over(areaOf(slope), slope.dials());
  }

  static Slope shifted(Slope slope, int across, int down) {
    return new Slope(
        new Cell(slope.from().column() + across, slope.from().row() + down),
        new Cell(slope.to().column() + across, slope.to().row() + down),
        slope.dials());
  }

  /** Shifted just as far as is needed to lie on a map, and cut if it is larger than that. */
  static Slope onMap(Slope slope, TileMap map) {
    CellArea area = areaOf(slope);
    Slope nearest =
        shifted(
            slope,
            Math.max(-area.left(), Math.min(0, map.width() - area.right())),
            Math.max(-area.top(), Math.min(0, map.height() - area.bottom())));
    return within(nearest, CellArea.of(map)).orElse(slope);
  }

  /** With the level and the rise that keep the ground of this part as high as it was. */
  private static Slope cutTo(Slope slope, CellArea part) {
    if (part.equals(areaOf(slope))) {
      return slope;
    }
    DoubleSummaryStatistics heights =
        part.outline().stream().mapToDouble(slope.plane()::heightAt).summaryStatistics();
    boolean climbs = slope.dials().get(Section.RISE) >= 0;
    double level = climbs ? heights.getMin() : heights.getMax();
    double top = climbs ? heights.getMax() : heights.getMin();
    return over(
        part, stating(stating(slope.dials(), SlopeDials.LEVEL, level), Section.RISE, top - level));
  }

  private static Dials stating(Dials dials, Dial dial, double height) {
    double round = GestureNumbers.nearest(HEIGHT_STEP, height);
    return round == dials.get(dial) ? dials : dials.with(dial, round);
  }

  public static Slope over(CellArea area, Dials dials) {
    return new Slope(area.corner(), area.farCorner(), dials);
  }
}
