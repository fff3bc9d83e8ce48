package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The arrows move a cursor, Enter uses the tool there, and a tile's own character chooses it. */
final class PlanKeyboardController {
  private static final Map<Integer, Direction> ARROWS =
      Map.of(
          SWT.ARROW_UP, Direction.UP,
          SWT.ARROW_RIGHT, Direction.RIGHT,
          SWT.ARROW_DOWN, Direction.DOWN,
          SWT.ARROW_LEFT, Direction.LEFT);

  private final PlanController controller;
  private final PlanEditContext editContext;
  private final GestureController gestures;

  PlanKeyboardController(PlanController controller) {
    this.controller = controller;
    editContext = controller.editContext();
    gestures = controller.gestures();
  }

  void press(KeyEvent event) {
    controller.refresh();
    boolean shift = (event.stateMask & SWT.SHIFT) != 0;
    if (event.character == SWT.ESC) {
      escape();
    } else if (event.character == SWT.BS) {
      controller.arrange(operations -> operations.delete("Delete"));
    } else if (event.character == SWT.CR) {
      cursor().ifPresent(cell -> enter(pointer(cell, shift)));
    } else if (ARROWS.containsKey(event.keyCode)) {
      arrow(ARROWS.get(event.keyCode), shift, (event.stateMask & SWT.MOD1) != 0);
    } else {
      TileSwatch.of(event.character, editContext.map())
          .or(() -> TileSwatch.of(Character.toUpperCase(event.character), editContext.map()))
          .ifPresent(tile -> editContext.updatePalette(palette -> palette.with(tile)));
    }
  }

  private void escape() {
    if (gestures.busy()) {
      gestures.cancel();
    } else {
      editContext.select(PlanSelection.NOTHING);
    }
  }

  private void arrow(Direction way, boolean shift, boolean control) {
    if (control && shift && editContext.map().height() > 0) {
      controller.arrange(operations -> Optional.of(MapResizer.pushing(operations.hole(), way, 1)));
    } else if (control) {
      controller.arrange(operations -> operations.nudge(way));
    } else if (editContext.map().height() == 0) {
      editContext.selectNextLandmark(way == Direction.UP || way == Direction.RIGHT ? 1 : -1);
    } else {
      cursor().ifPresent(from -> step(from, way, shift));
    }
  }

  private void step(Cell from, Direction way, boolean shift) {
    Cell to = CellArea.of(controller.hole().map()).clamp(from.step(way));
    gestures.pointAt(Optional.of(to));
    controller.zoomController().reveal(to);
    if (gestures.busy()) {
      gestures.move(pointer(to, shift));
    } else if (shift) {
      editContext.select(PlanSelection.of(CellArea.between(anchorFacing(from), to)));
    } else if (editContext.palette().tool() == ToolKind.SELECT) {
      editContext.select(PlanSelection.of(CellArea.of(to)));
    }
  }

  /** The selection's opposite corner, if the cursor is at one of its corners. */
  private Cell anchorFacing(Cell cursor) {
    return editContext
        .planSelection()
        .area()
        .flatMap(area -> area.cornerFacing(cursor))
        .orElse(cursor);
  }

  private void enter(PlanPointer pointer) {
    List<Device> devices = controller.hole().devices();
    OptionalInt device =
        IntStream.range(0, devices.size())
            .filter(index -> CellArea.of(pointer.cell()).touches(devices.get(index)))
            .findFirst();
    if (gestures.busy()) {
      gestures.release(pointer);
    } else if (controller.grabsDevices() && device.isPresent()) {
      editContext.select(PlanSelection.ofDevice(device.getAsInt()));
    } else {
      gestures.press(controller::gestureAt, pointer);
      if (!editContext.palette().needsTwoPoints()) {
        gestures.release(pointer);
      }
    }
  }

  private Optional<Cell> cursor() {
    return gestures
        .cell()
        .or(() -> editContext.planSelection().area().map(CellArea::corner))
        .or(() -> Optional.of(new Cell(0, 0)))
        .filter(controller.hole().map()::contains);
  }

  private static PlanPointer pointer(Cell cell, boolean shift) {
    return new PlanPointer(PlanPointer.on(cell).place(), shift, true);
  }
}
