package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.board.PlanController;
import dev.puttsmith.workbench.plan.board.PlanEditContext;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapPatch;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.editing.ToolKind;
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
final class PlanClipboardActions {
  /** What was copied, and how to put it down at a cell. */
  private record Copy(
      String text, boolean needsMap, BiFunction<SelectionOperations, Cell, EditDraft> pasting) {}

  private final PlanController controller;
  private final PlanEditContext editContext;
  private Optional<Copy> last = Optional.empty();

  PlanClipboardActions(PlanController controller) {
    this.controller = controller;
    editContext = controller.editContext();
  }

  List<PlanAction> actions() {
    BooleanSupplier editable = () -> editContext.editable().isPresent();
    BooleanSupplier chosen =
        () -> editable.getAsBoolean() && !editContext.planSelection().isEmpty();
    BooleanSupplier portable =
        () ->
            chosen.getAsBoolean()
                && (editContext.planSelection().landmark().isEmpty()
                    || editContext.planSelection().slope().isPresent());
    return List.of(
        PlanAction.of("org.eclipse.ui.edit.copy", this::copy).when(portable),
        PlanAction.of("org.eclipse.ui.edit.cut", this::cut).when(portable),
        PlanAction.of("org.eclipse.ui.edit.paste", this::paste).when(editable),
        PlanAction.of("org.eclipse.ui.edit.delete", () -> delete("Delete")).when(chosen),
        PlanAction.of("org.eclipse.ui.edit.selectAll", this::selectAll).when(editable));
  }

  private void selectAll() {
    editContext.updatePalette(palette -> palette.with(ToolKind.SELECT));
    editContext.select(PlanSelection.of(CellArea.of(editContext.map())));
  }

  private void delete(String label) {
    controller.arrange(operations -> operations.delete(label));
  }

  private void cut() {
    copy();
    delete("Cut");
  }

  private void copy() {
    HoleSource source = editContext.shown().orElseThrow().source();
    PlanSelection choice = editContext.planSelection();
    Copy copy =
        choice
            .area()
            .map(area -> copyOf(MapPatch.copy(source.hole(), choice)))
            .or(() -> choice.slope().map(index -> copyOfSlope(source, index)))
            .orElseGet(() -> copyOf(source, choice.device().orElseThrow()));
    Clipboard clipboard = new Clipboard(controller.control().getDisplay());
    clipboard.setContents(new Object[] {copy.text()}, new Transfer[] {TextTransfer.getInstance()});
    clipboard.dispose();
    last = Optional.of(copy);
  }

  private static Copy copyOf(MapPatch patch) {
    return new Copy(patch.text(), true, (operations, cell) -> operations.paste(patch, cell));
  }

  private static Copy copyOfSlope(HoleSource source, int index) {
    Span clause = source.spanOfSlope(index);
    Slope slope = source.hole().land().slopes().get(index);
    return new Copy(
        source.snapshot().text().substring(clause.offset(), clause.end()),
        true,
        (operations, cell) -> operations.paste(slope, cell));
  }

  private Copy copyOf(HoleSource source, int index) {
    Span clause = source.spanOfDevice(index);
    Device device = source.hole().devices().get(index);
    return new Copy(
        source.snapshot().text().substring(clause.offset(), clause.end()),
        false,
        (operations, cell) ->
            editContext.map().height() == 0
                ? operations.paste(device, controller.gestures().place().orElse(device.at()))
                : operations.paste(device, cell));
  }

  private void paste() {
    Clipboard clipboard = new Clipboard(controller.control().getDisplay());
    String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
    clipboard.dispose();
    try {
      Optional<Copy> own =
          last.filter(copy -> copy.text().lines().toList().equals(text.lines().toList()));
      Copy copy = own.isPresent() ? own.get() : copyOf(MapPatch.parse(text, editContext.map()));
      if (copy.needsMap() && editContext.map().height() == 0) {
        throw new InvalidEditException("Not pasted: this hole has no map");
      }
      editContext.updatePalette(palette -> palette.with(ToolKind.SELECT));
      controller.arrange(operations -> Optional.of(copy.pasting().apply(operations, target())));
    } catch (InvalidEditException refusal) {
      editContext.showStatus(refusal.getMessage());
    }
  }

  /** Where the user is pointing; the selection's corner if that is in it, or nowhere. */
  private Cell target() {
    Optional<CellArea> area = editContext.planSelection().area();
    return controller
        .gestures()
        .cell()
        .filter(cell -> area.filter(chosen -> chosen.contains(cell)).isEmpty())
        .or(() -> area.map(CellArea::corner))
        .orElse(new Cell(0, 0));
  }
}
