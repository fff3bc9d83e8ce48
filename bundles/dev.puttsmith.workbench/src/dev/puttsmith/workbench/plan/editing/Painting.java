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
final class Painting implements Gesture {
  private final Kit kit;
  private final Hole hole;
  private final Cell start;
  private final Set<Cell> trail = new LinkedHashSet<>();
  private Cell last;

  Painting(Kit kit, Hole hole, Cell start) {
    this.kit = kit;
    this.hole = hole;
    this.start = start;
    last = start;
  }

  @Override
  public Draft to(Pointer pointer) {
    Cell cell = pointer.cell();
    if (kit.laid().unique()) {
      return Draft.of(
          "Place " + name(), hole.withMap(new Easel(hole.map()).paint(cell, kit.laid()).map()));
    }
    return switch (kit.instrument()) {
      case LINE -> line(pointer.strict() ? Shapes.straightened(start, cell) : cell);
      case RECTANGLE -> rectangle(Area.between(start, cell), pointer.strict());
      case FILL -> paint("Fill with " + name(), Shapes.flood(hole.map(), cell));
      case ERASER -> erase(trailTo(cell));
      default -> paint("Paint " + name(), trailTo(cell));
    };
  }

  /** The pointer reports in jumps, so the trail is joined up. */
  private Set<Cell> trailTo(Cell cell) {
    trail.addAll(Shapes.line(last, cell));
    last = cell;
    return trail;
  }

  private Draft line(Cell end) {
    List<Cell> cells = Shapes.line(start, end);
    return paint("Draw a line of " + name(), cells).noting(cells.size() + " long");
  }

  private Draft rectangle(Area dragged, boolean hollow) {
    String label = "Draw a rectangle of " + name();
    return dragged
        .within(Area.of(hole.map()))
        .map(
            area ->
                paint(label, hollow ? Shapes.outline(area) : area.cells()).noting(area.measure()))
        .orElse(Draft.of(label, hole));
  }

  private Draft erase(Collection<Cell> cells) {
    List<Device> kept = new ArrayList<>(hole.devices());
    for (Cell cell : cells) {
      kit.dabsAt(cell, hole.map()).forEach(dab -> kept.removeIf(dab.area()::touches));
    }
    return Draft.of("Erase", hole.withMap(painted(cells)).withDevices(kept));
  }

  private Draft paint(String label, Collection<Cell> cells) {
    return Draft.of(label, hole.withMap(painted(cells)));
  }

  /** The images go on first, so that a ramp on the mirror's axis points the way that was chosen. */
  private TileMap painted(Collection<Cell> cells) {
    Easel easel = new Easel(hole.map());
    List<List<Kit.Dab>> touches = cells.stream().map(cell -> kit.dabsAt(cell, hole.map())).toList();
    int images = touches.isEmpty() ? 0 : touches.get(0).size();
    for (int image = images - 1; image >= 0; image--) {
      for (List<Kit.Dab> touch : touches) {
        lay(touch.get(image), easel);
      }
    }
    return easel.map();
  }

  private static void lay(Kit.Dab dab, Easel easel) {
    Area area = dab.area();
    for (int row = area.top(); row < area.bottom(); row++) {
      for (int column = area.left(); column < area.right(); column++) {
        easel.paint(new Cell(column, row), dab.tile());
      }
    }
  }

  private String name() {
    return kit.tile().label().toLowerCase(Locale.ROOT);
  }
}
