package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** One use of the brush, the line, the rectangle, the fill or the eraser. */
public final class BrushStroke {
  private final PaletteState palette;
  private final Hole hole;
  private final Cell start;
  private final List<List<PaletteState.Dab>> trail = new ArrayList<>();
  private final List<Device> unerased;
  private Cell last;

  public BrushStroke(PaletteState palette, Hole hole, Cell start) {
    this.palette = palette;
    this.hole = hole;
    this.start = start;
    unerased = new ArrayList<>(hole.devices());
    last = start;
  }

  /** Goes on to the pointer, and gives the hole as it will be if the stroke ends there. */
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
      case FILL -> cover("Fill with " + name(), CellRasterizer.flood(hole.map(), cell));
      default -> trailTo(cell);
    };
  }

  /** The pointer reports in jumps, so the trail is joined up. */
  private EditDraft trailTo(Cell cell) {
    List<List<PaletteState.Dab>> touches = touchesAlong(CellRasterizer.line(last, cell));
    trail.addAll(touches);
    last = cell;
    if (palette.tool() != ToolKind.ERASER) {
      return EditDraft.of("Paint " + name(), painted(trail));
    }
    touches.stream().flatMap(List::stream).forEach(dab -> unerased.removeIf(dab.area()::touches));
    return EditDraft.of("Erase", painted(trail, DeviceOperations.keeping(hole, unerased)));
  }

  private EditDraft line(Cell end) {
    List<Cell> cells = CellRasterizer.line(start, end);
    return EditDraft.of("Draw a line of " + name(), painted(touchesAlong(cells)))
        .withNote(cells.size() + " long");
  }

  private EditDraft rectangle(CellArea dragged, boolean hollow) {
    String label = "Draw a rectangle of " + name();
    return dragged
        .within(CellArea.of(hole.map()))
        .map(
            area ->
                cover(label, hollow ? CellRasterizer.outline(area) : List.of(area))
                    .withNote(area.measure()))
        .orElse(EditDraft.of(label, hole));
  }

  private EditDraft cover(String label, List<CellArea> areas) {
    return EditDraft.of(
        label, painted(areas.stream().map(area -> palette.dabsOn(area, hole.map())).toList()));
  }

  private List<List<PaletteState.Dab>> touchesAlong(List<Cell> cells) {
    return cells.stream().map(cell -> palette.dabsAt(cell, hole.map())).toList();
  }

  /** The images go on first, so that a ramp on the mirror's axis points the way that was chosen. */
  private Hole painted(List<List<PaletteState.Dab>> touches) {
    return painted(touches, hole);
  }

  /** The images go on first, so that a ramp on the mirror's axis points the way that was chosen. */
  private Hole painted(List<List<PaletteState.Dab>> touches, Hole before) {
    MapEditBuffer buffer = new MapEditBuffer(before.map());
    int images = touches.isEmpty() ? 0 : touches.get(0).size();
    for (int image = images - 1; image >= 0; image--) {
      for (List<PaletteState.Dab> touch : touches) {
        buffer.fill(touch.get(image).area(), touch.get(image).tile().glyph());
      }
    }
    List<CellArea> covered =
        touches.stream().flatMap(List::stream).map(PaletteState.Dab::area).toList();
    return new GroundUnderlay(before, buffer, covered)
        .painted(palette.tool() == ToolKind.ERASER ? Optional.empty() : palette.tile().ground());
  }

  private String name() {
    return palette.tile().label().toLowerCase(Locale.ROOT);
  }
}
