package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.viewer.DiagramTool;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.gef.KeyHandler;
import org.eclipse.gef.Request;
import org.eclipse.gef.RequestConstants;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/**
 * The arrows move a cursor, Enter sends the request that the mouse would send there, and a tile's
 * own character chooses it.
 */
final class PlanKeyHandler extends KeyHandler {
  /** A request that waits for the Enter at its other end. */
  private record Pending(Request request, Consumer<PlanPointer> drag) {}

  private final HoleViewer viewer;
  private final PlanEditContext context;
  private Optional<Pending> pending = Optional.empty();

  PlanKeyHandler(HoleViewer viewer) {
    this.viewer = viewer;
    context = viewer.context();
  }

  @Override
  public boolean keyPressed(KeyEvent event) {
    boolean shift = (event.stateMask & SWT.SHIFT) != 0;
    Optional<Direction> arrow = DiagramTool.directionOf(event);
    if (event.character == SWT.ESC) {
      if (!cancel()) {
        context.select(PlanSelection.NOTHING);
      }
    } else if (event.character == SWT.BS) {
      viewer.deleteSelection("Delete");
    } else if (event.character == SWT.CR) {
      cursor().filter(any -> context.isEditable()).ifPresent(cell -> enter(cell, shift));
    } else if (arrow.isPresent()) {
      arrow(arrow.get(), shift, (event.stateMask & SWT.MOD1) != 0);
    } else {
      return context.takeUpTile(event.character)
          || context.takeUpTile(Character.toUpperCase(event.character));
    }
    return true;
  }

  /** Gives up the request that waits for its other end; false if there is none. */
  boolean cancel() {
    Optional<Pending> dropped = pending;
    pending = Optional.empty();
    dropped.ifPresent(waiting -> viewer.getContents().eraseTargetFeedback(waiting.request));
    return dropped.isPresent();
  }

  private void arrow(Direction way, boolean shift, boolean control) {
    if (control && shift && context.hasMap()) {
      viewer.edit(operations -> Optional.of(MapResizer.pushing(operations.hole(), Map.of(way, 1))));
    } else if (control) {
      viewer.send(new Request(way));
    } else if (context.hasMap()) {
      cursor().ifPresent(from -> step(from, way, shift));
    } else {
      context.selectNextLandmark(way == Direction.UP || way == Direction.RIGHT ? 1 : -1);
    }
  }

  private void step(Cell from, Direction way, boolean shift) {
    Cell to = context.mapArea().clamp(from.step(way));
    viewer.zoomController().reveal(to);
    PlanPointer pointer = pointAt(to, shift);
    if (pending.isPresent()) {
      pending.get().drag.accept(pointer);
      viewer.getContents().showTargetFeedback(pending.get().request);
    } else if (shift) {
      // From the selection's opposite corner, if the cursor is at one of its corners.
      Optional<CellArea> selected = context.planSelection().area();
      Cell anchor = selected.flatMap(area -> area.cornerFacing(from)).orElse(from);
      context.select(PlanSelection.of(CellArea.between(anchor, to)));
    } else if (context.palette().tool() == ToolKind.SELECT) {
      context.select(PlanSelection.of(CellArea.of(to)));
    }
  }

  private void enter(Cell cell, boolean shift) {
    PlanPointer pointer = pointAt(cell, shift);
    PaletteState palette = context.palette();
    List<Device> devices = context.hole().devices();
    OptionalInt device =
        IntStream.range(0, devices.size())
            .filter(
                index ->
                    palette.grabs(devices.get(index))
                        && !context.layers().protects(devices.get(index))
                        && CellArea.of(cell).touches(devices.get(index)))
            .findFirst();
    context.turnToHole();
    if (pending.isPresent()) {
      finish(pending.get(), pointer);
    } else if (palette.grabsDevices() && device.isPresent()) {
      context.select(
          (shift ? context.planSelection() : PlanSelection.NOTHING).toggling(device.getAsInt()));
    } else if (palette.tool() == ToolKind.SELECT) {
      context.select(PlanSelection.of(CellArea.of(cell)));
    } else if (palette.tool() == ToolKind.PICKER) {
      context.pickTile();
    } else if (viewer.partAt(pointer.place()) instanceof ClearingEditPart clearing) {
      clearing.performRequest(new Request(RequestConstants.REQ_SELECTION));
    } else if (palette.needsTwoPoints()) {
      pending = Optional.of(begin(pointer));
      viewer.getContents().showTargetFeedback(pending.get().request);
    } else {
      finish(begin(pointer), pointer);
    }
  }

  private Pending begin(PlanPointer press) {
    if (context.palette().brushes()) {
      BrushRequest request = new BrushRequest(context, press);
      return new Pending(request, request::dragTo);
    }
    DrawingRequest request = new DrawingRequest(viewer, press);
    return new Pending(request, request::dragTo);
  }

  private void finish(Pending begun, PlanPointer end) {
    cancel();
    begun.drag.accept(end);
    viewer.execute(viewer.getContents().getCommand(begun.request));
  }

  private Optional<Cell> cursor() {
    return context
        .cursor()
        .cell()
        .or(() -> context.planSelection().area().map(CellArea::corner))
        .or(() -> Optional.of(new Cell(0, 0)))
        .filter(context.mapArea()::contains);
  }

  private PlanPointer pointAt(Cell cell, boolean shift) {
    Point place = PlanPointer.on(cell).place();
    context.cursor().moveTo(Optional.of(place));
    return new PlanPointer(place, shift, true, false);
  }
}
