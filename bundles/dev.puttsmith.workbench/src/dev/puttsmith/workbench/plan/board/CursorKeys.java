package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Pointer;
import dev.puttsmith.workbench.plan.editing.Resizing;
import dev.puttsmith.workbench.plan.editing.Swatch;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.events.KeyEvent;

/** The arrows move a cursor, Enter uses the tool there, and a tile's own character chooses it. */
final class CursorKeys {
  private static final Map<Integer, Direction> ARROWS =
      Map.of(
          SWT.ARROW_UP, Direction.UP,
          SWT.ARROW_RIGHT, Direction.RIGHT,
          SWT.ARROW_DOWN, Direction.DOWN,
          SWT.ARROW_LEFT, Direction.LEFT);

  private final Board board;
  private final Sheet sheet;
  private final Hand hand;

  CursorKeys(Board board) {
    this.board = board;
    sheet = board.sheet();
    hand = board.hand();
  }

  void press(KeyEvent event) {
    board.refresh();
    boolean shift = (event.stateMask & SWT.SHIFT) != 0;
    if (event.character == SWT.ESC) {
      escape();
    } else if (event.character == SWT.BS) {
      board.arrange(arranging -> arranging.delete("Delete"));
    } else if (event.character == SWT.CR) {
      cursor().ifPresent(cell -> enter(pointer(cell, shift)));
    } else if (ARROWS.containsKey(event.keyCode)) {
      arrow(ARROWS.get(event.keyCode), shift, (event.stateMask & SWT.MOD1) != 0);
    } else {
      Swatch.of(event.character, sheet.map())
          .or(() -> Swatch.of(Character.toUpperCase(event.character), sheet.map()))
          .ifPresent(tile -> sheet.take(kit -> kit.with(tile)));
    }
  }

  private void escape() {
    if (hand.busy()) {
      hand.cancel();
    } else {
      sheet.choose(Choice.NOTHING);
    }
  }

  private void arrow(Direction way, boolean shift, boolean control) {
    if (control && shift && sheet.map().height() > 0) {
      board.arrange(arranging -> Optional.of(Resizing.pushing(arranging.hole(), way, 1)));
    } else if (control) {
      board.arrange(arranging -> arranging.nudge(way));
    } else if (sheet.map().height() == 0) {
      sheet.chooseLandmark(way == Direction.UP || way == Direction.RIGHT ? 1 : -1);
    } else {
      cursor().ifPresent(from -> step(from, way, shift));
    }
  }

  private void step(Cell from, Direction way, boolean shift) {
    Cell to = Area.of(board.hole().map()).clamp(from.step(way));
    hand.pointAt(Optional.of(to));
    board.lens().reveal(to);
    if (hand.busy()) {
      hand.move(pointer(to, shift));
    } else if (shift) {
      sheet.choose(Choice.of(Area.between(anchorFacing(from), to)));
    } else if (sheet.kit().instrument() == Instrument.SELECT) {
      sheet.choose(Choice.of(Area.of(to)));
    }
  }

  /** The selection's opposite corner, if the cursor is at one of its corners. */
  private Cell anchorFacing(Cell cursor) {
    return sheet.choice().area().flatMap(area -> area.cornerFacing(cursor)).orElse(cursor);
  }

  private void enter(Pointer pointer) {
    List<Device> devices = board.hole().devices();
    OptionalInt device =
        IntStream.range(0, devices.size())
            .filter(index -> Area.of(pointer.cell()).touches(devices.get(index)))
            .findFirst();
    if (hand.busy()) {
      hand.release(pointer);
    } else if (board.holdsDevices() && device.isPresent()) {
      sheet.choose(Choice.ofDevice(device.getAsInt()));
    } else {
      hand.press(board::gestureAt, pointer);
      if (!sheet.kit().spans()) {
        hand.release(pointer);
      }
    }
  }

  private Optional<Cell> cursor() {
    return hand.cell()
        .or(() -> sheet.choice().area().map(Area::corner))
        .or(() -> Optional.of(new Cell(0, 0)))
        .filter(board.hole().map()::contains);
  }

  private static Pointer pointer(Cell cell, boolean shift) {
    return new Pointer(Pointer.on(cell).place(), shift, true);
  }
}
