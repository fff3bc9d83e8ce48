package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Brush, line, rectangle, fill and eraser: they differ only in the cells that they touch. */
final class PaintGesture implements PlanGesture {
  private final PaletteState palette;
  private final Hole hole;
  private final Cell start;
  private final Set<Cell> trail = new LinkedHashSet<>();
  private Cell last;

  PaintGesture(PaletteState palette, Hole hole, Cell start) {
    this.palette = palette;
    this.hole = hole;
    this.start = start;
    last = start;
  }

  @Override
  public EditDraft to(PlanPointer pointer) {
    Cell cell = pointer.cell();
    if (palette.paintedTile().unique()) {
      return EditDraft.of(
          "Place " + name(),
          hole.withMap(new MapEditBuffer(hole.map()).paint(cell, palette.paintedTile()).map()));
    }
    return switch (palette.tool()) {
      case LINE -> line(pointer.strict() ? CellRasterizer.straightened(start, cell) : cell);
      case RECTANGLE -> rectangle(CellArea.between(start, cell), pointer.strict());
      case FILL -> paint("Fill with " + name(), CellRasterizer.flood(hole.map(), cell));
      case ERASER -> erase(trailTo(cell));
      default -> paint("Paint " + name(), trailTo(cell));
    };
  }

  /** The pointer reports in jumps, so the trail is joined up. */
  private Set<Cell> trailTo(Cell cell) {
    trail.addAll(CellRasterizer.line(last, cell));
    last = cell;
    return trail;
  }

  private EditDraft line(Cell end) {
    List<Cell> cells = CellRasterizer.line(start, end);
    return paint("Draw a line of " + name(), cells).withNote(cells.size() + " long");
  }

  private EditDraft rectangle(CellArea dragged, boolean hollow) {
    String label = "Draw a rectangle of " + name();
    return dragged
        .within(CellArea.of(hole.map()))
        .map(
            area ->
                paint(label, hollow ? CellRasterizer.outline(area) : area.cells())
                    .withNote(area.measure()))
        .orElse(EditDraft.of(label, hole));
  }

  private EditDraft erase(Collection<Cell> cells) {
    List<Device> kept = new ArrayList<>(hole.devices());
    for (Cell cell : cells) {
      palette.dabsAt(cell, hole.map()).forEach(dab -> kept.removeIf(dab.area()::touches));
    }
    return EditDraft.of("Erase", hole.withMap(painted(cells)).withDevices(kept));
  }

  private EditDraft paint(String label, Collection<Cell> cells) {
    return EditDraft.of(label, hole.withMap(painted(cells)));
  }

  /** The images go on first, so that a ramp on the mirror's axis points the way that was chosen. */
  private TileMap painted(Collection<Cell> cells) {
    MapEditBuffer buffer = new MapEditBuffer(hole.map());
    List<List<PaletteState.Dab>> touches =
        cells.stream().map(cell -> palette.dabsAt(cell, hole.map())).toList();
    int images = touches.isEmpty() ? 0 : touches.get(0).size();
    for (int image = images - 1; image >= 0; image--) {
      for (List<PaletteState.Dab> touch : touches) {
        lay(touch.get(image), buffer);
      }
    }
    return buffer.map();
  }

  private static void lay(PaletteState.Dab dab, MapEditBuffer buffer) {
    CellArea area = dab.area();
    for (int row = area.top(); row < area.bottom(); row++) {
      for (int column = area.left(); column < area.right(); column++) {
        buffer.paint(new Cell(column, row), dab.tile());
      }
    }
  }

  private String name() {
    return palette.tile().label().toLowerCase(Locale.ROOT);
  }
}
