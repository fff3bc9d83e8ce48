package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.drawing.Picture;
import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Kit;
import dev.puttsmith.workbench.plan.editing.Turn;
import dev.puttsmith.workbench.plan.marks.Axis;
import dev.puttsmith.workbench.plan.marks.Ghost;
import dev.puttsmith.workbench.plan.marks.Grid;
import dev.puttsmith.workbench.plan.marks.Outline;
import dev.puttsmith.workbench.session.Look;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/** What the feedback layer shows while the user edits: selection, mirror axes, brush ghost and cursor. */
final class Aids {
  private static final Color CURSOR = TileColours.colour(0x1d2622);

  /** Scattered cells are framed one by one, up to this many. */
  private static final int MOST_FRAMES = 200;

  private Aids() {}

  static List<Picture> of(Board board) {
    Grid grid = board.lens().grid();
    Color accent = board.look().colour(Look.Role.ACCENT);
    List<Picture> aids = new ArrayList<>();
    for (Area area : selected(board)) {
      aids.add(new Outline(grid.boundsOf(area), accent, true));
    }
    if (board.sheet().editable().isEmpty()) {
      return aids;
    }
    for (Turn mirror : board.sheet().kit().symmetry().mirrors()) {
      Rectangle map = grid.boundsOf(Area.of(board.sheet().map()));
      aids.add(new Axis(map, mirror == Turn.LEFT_TO_RIGHT, TileColours.colour(0x9b5de5)));
    }
    board.hand().cell().ifPresent(cell -> addCursor(board, cell, aids));
    return aids;
  }

  private static List<Area> selected(Board board) {
    Optional<Choice> drafted = board.hand().draft().flatMap(Draft::choice);
    Choice choice = drafted.orElseGet(board.sheet()::choice);
    if (drafted.isEmpty() && choice.isEmpty()) {
      return board.sheet().pick().cells().stream().limit(MOST_FRAMES).map(Area::of).toList();
    }
    return choice.area().stream().toList();
  }

  private static void addCursor(Board board, Cell cell, List<Picture> aids) {
    Grid grid = board.lens().grid();
    Kit kit = board.sheet().kit();
    TileMap map = board.sheet().map();
    if (!kit.instrument().paints() && kit.instrument() != Instrument.ERASER) {
      if (board.hand().draft().isEmpty() && !kit.drawsBanks()) {
        aids.add(new Outline(grid.boundsOf(Area.of(cell)), CURSOR, false));
      }
      return;
    }
    for (Kit.Dab dab : kit.dabsAt(cell, map)) {
      Area area = dab.area().within(Area.of(map)).orElseThrow();
      aids.add(new Ghost(new Kit.Dab(area, dab.tile()), map, board::pictures, grid));
      aids.add(new Outline(grid.boundsOf(area), CURSOR, false));
    }
  }
}
