package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapTransform;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.marks.BrushGhostPicture;
import dev.puttsmith.workbench.plan.marks.MirrorAxisPicture;
import dev.puttsmith.workbench.plan.marks.OutlinePicture;
import dev.puttsmith.workbench.plan.marks.PixelGrid;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/**
 * What the feedback layer shows while the user edits: selection, mirror axes, brush ghost and
 * cursor.
 */
final class EditFeedback {
  private static final Color CURSOR = TileColours.colour(0x1d2622);

  /** Scattered cells are framed one by one, up to this many. */
  private static final int MOST_FRAMES = 200;

  private EditFeedback() {}

  static List<MapPicture> of(PlanController controller) {
    PixelGrid grid = controller.zoomController().grid();
    Color accent = controller.look().colour(UiTheme.Role.ACCENT);
    List<MapPicture> aids = new ArrayList<>();
    for (CellArea area : selected(controller)) {
      aids.add(new OutlinePicture(grid.boundsOf(area), accent, true));
    }
    if (controller.editContext().editable().isEmpty()) {
      return aids;
    }
    for (MapTransform mirror : controller.editContext().palette().symmetry().mirrors()) {
      Rectangle map = grid.boundsOf(CellArea.of(controller.editContext().map()));
      aids.add(
          new MirrorAxisPicture(
              map, mirror == MapTransform.LEFT_TO_RIGHT, TileColours.colour(0x9b5de5)));
    }
    controller.gestures().cell().ifPresent(cell -> addCursor(controller, cell, aids));
    return aids;
  }

  private static List<CellArea> selected(PlanController controller) {
    Optional<PlanSelection> drafted = controller.gestures().draft().flatMap(EditDraft::choice);
    PlanSelection choice = drafted.orElseGet(controller.editContext()::planSelection);
    if (drafted.isEmpty() && choice.isEmpty()) {
      return controller.editContext().pick().cells().stream()
          .limit(MOST_FRAMES)
          .map(CellArea::of)
          .toList();
    }
    return choice.area().stream().toList();
  }

  private static void addCursor(PlanController controller, Cell cell, List<MapPicture> aids) {
    PixelGrid grid = controller.zoomController().grid();
    PaletteState palette = controller.editContext().palette();
    TileMap map = controller.editContext().map();
    if (!palette.tool().paints() && palette.tool() != ToolKind.ERASER) {
      if (controller.gestures().draft().isEmpty() && !palette.drawsBanks()) {
        aids.add(new OutlinePicture(grid.boundsOf(CellArea.of(cell)), CURSOR, false));
      }
      return;
    }
    for (PaletteState.Dab dab : palette.dabsAt(cell, map)) {
      CellArea area = dab.area().within(CellArea.of(map)).orElseThrow();
      aids.add(
          new BrushGhostPicture(
              new PaletteState.Dab(area, dab.tile()), map, controller::pictures, grid));
      aids.add(new OutlinePicture(grid.boundsOf(area), CURSOR, false));
    }
  }
}
