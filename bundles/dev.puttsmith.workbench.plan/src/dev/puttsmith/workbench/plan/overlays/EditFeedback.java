package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapTransform;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.graphics.Color;

/**
 * What the feedback layer shows while the user edits: the selected cells, the frame of a map that
 * is being resized, mirror axes, the brush's ghost and the cursor.
 */
public final class EditFeedback {
  private static final Color CURSOR = TileColours.colour(0x1d2622);
  private static final Color AXIS = TileColours.colour(0x9b5de5);

  /** Scattered cells are framed one by one, up to this many. */
  private static final int MOST_FRAMES = 200;

  private EditFeedback() {}

  public static List<MapPicture> of(HoleViewer viewer) {
    PlanEditContext context = viewer.context();
    PixelGrid grid = viewer.zoomController().grid();
    Color accent = viewer.look().colour(UiTheme.Role.ACCENT);
    List<MapPicture> aids = new ArrayList<>();
    framed(context)
        .forEach(area -> aids.add(new OutlinePicture(grid.boundsOf(area), accent, true)));
    if (context.isEditable()) {
      Rectangle map = grid.boundsOf(context.mapArea());
      for (MapTransform mirror : context.palette().symmetry().mirrors()) {
        aids.add(new MirrorAxisPicture(map, mirror == MapTransform.LEFT_TO_RIGHT, AXIS));
      }
      context.cursor().cell().ifPresent(cell -> addCursor(viewer, cell, aids));
    }
    return aids;
  }

  private static Stream<CellArea> framed(PlanEditContext context) {
    if (context.draft().flatMap(EditDraft::choice).isEmpty() && context.planSelection().isEmpty()) {
      return context.pick().cells().stream().limit(MOST_FRAMES).map(CellArea::of);
    }
    return context
        .draft()
        .flatMap(EditDraft::frame)
        .or(context.displayedSelection()::area)
        .stream();
  }

  private static void addCursor(HoleViewer viewer, Cell cell, List<MapPicture> aids) {
    PlanEditContext context = viewer.context();
    PixelGrid grid = viewer.zoomController().grid();
    PaletteState palette = context.palette();
    if (palette.brushes()) {
      for (PaletteState.Dab dab : palette.dabsAt(cell, context.map())) {
        CellArea area = dab.area().within(context.mapArea()).orElseThrow();
        aids.add(
            new BrushGhostPicture(
                new PaletteState.Dab(area, dab.tile()), context.map(), viewer::tileImages, grid));
        aids.add(new OutlinePicture(grid.boundsOf(area), CURSOR, false));
      }
    } else if (context.draft().isEmpty() && !palette.drawsBanks()) {
      aids.add(new OutlinePicture(grid.boundsOf(CellArea.of(cell)), CURSOR, false));
    }
  }
}
