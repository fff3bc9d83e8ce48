package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.workbench.plan.board.Board;
import dev.puttsmith.workbench.plan.board.Sheet;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Arranging;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Patch;
import dev.puttsmith.workbench.plan.editing.Refusal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;

/**
 * The Edit menu in the plan. The clipboard gets plain text: map rows, or the clause of a device or
 * a slope. What rows cannot hold is remembered here, for as long as the clipboard has the same
 * text.
 */
final class Clippings {
  /** What was copied, and how to put it down at a cell. */
  private record Copy(String text, boolean needsMap, BiFunction<Arranging, Cell, Draft> pasting) {}

  private final Board board;
  private final Sheet sheet;
  private Optional<Copy> last = Optional.empty();

  Clippings(Board board) {
    this.board = board;
    sheet = board.sheet();
  }

  List<Action> actions() {
    BooleanSupplier editable = () -> sheet.editable().isPresent();
    BooleanSupplier chosen = () -> editable.getAsBoolean() && !sheet.choice().isEmpty();
    BooleanSupplier portable =
        () ->
            chosen.getAsBoolean()
                && (sheet.choice().landmark().isEmpty() || sheet.choice().slope().isPresent());
    return List.of(
        Action.of("org.eclipse.ui.edit.copy", this::copy).when(portable),
        Action.of("org.eclipse.ui.edit.cut", this::cut).when(portable),
        Action.of("org.eclipse.ui.edit.paste", this::paste).when(editable),
        Action.of("org.eclipse.ui.edit.delete", () -> delete("Delete")).when(chosen),
        Action.of("org.eclipse.ui.edit.selectAll", this::selectAll).when(editable));
  }

  private void selectAll() {
    sheet.take(kit -> kit.with(Instrument.SELECT));
    sheet.choose(Choice.of(Area.of(sheet.map())));
  }

  private void delete(String label) {
    board.arrange(arranging -> arranging.delete(label));
  }

  private void cut() {
    copy();
    delete("Cut");
  }

  private void copy() {
    HoleSource source = sheet.shown().orElseThrow().source();
    Choice choice = sheet.choice();
    Copy copy =
        choice
            .area()
            .map(area -> copyOf(Patch.copy(source.hole(), choice)))
            .or(() -> choice.slope().map(index -> copyOfSlope(source, index)))
            .orElseGet(() -> copyOf(source, choice.device().orElseThrow()));
    Clipboard clipboard = new Clipboard(board.control().getDisplay());
    clipboard.setContents(new Object[] {copy.text()}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
    last = Optional.of(copy);
  }

  private static Copy copyOf(Patch patch) {
    return new Copy(patch.text(), true, (arranging, cell) -> arranging.paste(patch, cell));
  }

  private static Copy copyOfSlope(HoleSource source, int index) {
    Span clause = source.spanOfSlope(index);
    Slope slope = source.hole().land().slopes().get(index);
    return new Copy(
        source.snapshot().text().substring(clause.offset(), clause.end()),
        true,
        (arranging, cell) -> arranging.paste(slope, cell));
  }

  private Copy copyOf(HoleSource source, int index) {
    Span clause = source.spanOfDevice(index);
    Device device = source.hole().devices().get(index);
    return new Copy(
        source.snapshot().text().substring(clause.offset(), clause.end()),
        false,
        (arranging, cell) ->
            sheet.map().height() == 0
                ? arranging.paste(device, board.hand().place().orElse(device.at()))
                : arranging.paste(device, cell));
  }

  private void paste() {
    Clipboard clipboard = new Clipboard(board.control().getDisplay());
    String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
    clipboard.dispose();
    try {
      Optional<Copy> own =
          last.filter(copy -> copy.text().lines().toList().equals(text.lines().toList()));
      Copy copy = own.isPresent() ? own.get() : copyOf(Patch.read(text, sheet.map()));
      if (copy.needsMap() && sheet.map().height() == 0) {
        throw new Refusal("Not pasted: this hole has no map");
      }
      sheet.take(kit -> kit.with(Instrument.SELECT));
      board.arrange(arranging -> Optional.of(copy.pasting().apply(arranging, target())));
    } catch (Refusal refusal) {
      sheet.say(refusal.getMessage());
    }
  }

  /** Where the user is pointing; the selection's corner if that is in it, or nowhere. */
  private Cell target() {
    Optional<Area> area = sheet.choice().area();
    return board
        .hand()
        .cell()
        .filter(cell -> area.filter(chosen -> chosen.contains(cell)).isEmpty())
        .or(() -> area.map(Area::corner))
        .orElse(new Cell(0, 0));
  }
}
