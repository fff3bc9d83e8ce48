package dev.puttsmith.workbench.plan;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceGroup;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapPatch;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.SelectionOperations;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.hole.PlanEditContext;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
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

  private final HoleViewer viewer;
  private final PlanEditContext context;
  private Optional<Copy> last = Optional.empty();

  PlanClipboardActions(HoleViewer viewer) {
    this.viewer = viewer;
    context = viewer.context();
  }

  List<PlanAction> actions() {
    BooleanSupplier editable = context::isEditable;
    BooleanSupplier chosen = () -> editable.getAsBoolean() && !context.planSelection().isEmpty();
    BooleanSupplier portable =
        () ->
            chosen.getAsBoolean()
                && (context.planSelection().landmark().isEmpty()
                    || context.planSelection().slope().isPresent());
    return List.of(
        PlanAction.of("org.eclipse.ui.edit.copy", this::copy).when(portable),
        PlanAction.of("org.eclipse.ui.edit.cut", this::cut).when(portable),
        PlanAction.of("org.eclipse.ui.edit.paste", this::paste).when(editable),
        PlanAction.of("org.eclipse.ui.edit.delete", () -> viewer.deleteSelection("Delete"))
            .when(chosen),
        PlanAction.of("org.eclipse.ui.edit.selectAll", this::selectAll).when(editable));
  }

  private void selectAll() {
    context.takeUp(ToolKind.SELECT);
    context.select(
        context.selectsCells()
            ? PlanSelection.of(context.mapArea())
            : context.devicesWhere(any -> true));
  }

  private void cut() {
    copy();
    viewer.deleteSelection("Cut");
  }

  private void copy() {
    HoleSource source = context.shown().orElseThrow().source();
    PlanSelection choice = context.planSelection();
    Copy copy =
        choice
            .area()
            .map(area -> copyOf(MapPatch.copy(context.hole(), choice)))
            .or(() -> choice.slope().map(index -> copyOfSlope(source, index)))
            .orElseGet(() -> copyOf(context.hole(), source, choice.devices()));
    Clipboard clipboard = new Clipboard(viewer.canvas().getDisplay());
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

  private Copy copyOf(Hole hole, HoleSource source, List<Integer> indices) {
    List<Device> devices = new DeviceGroup(hole, indices).devices();
    return new Copy(
        indices.stream()
            .filter(index -> index < source.hole().devices().size())
            .map(index -> source.spanOfDevice(index).of(source.snapshot().text()))
            .collect(Collectors.joining("\n")),
        false,
        (operations, cell) ->
            context.hasMap()
                ? operations.paste(devices, cell)
                : operations.paste(devices, context.cursor().place().orElse(devices.get(0).at())));
  }

  private void paste() {
    Clipboard clipboard = new Clipboard(viewer.canvas().getDisplay());
    String text = Objects.toString(clipboard.getContents(TextTransfer.getInstance()), "");
    clipboard.dispose();
    try {
      Optional<Copy> own =
          last.filter(copy -> copy.text().lines().toList().equals(text.lines().toList()));
      Copy copy = own.isPresent() ? own.get() : copyOf(MapPatch.parse(text, context.map()));
      if (copy.needsMap() && !context.hasMap()) {
        throw new InvalidEditException("Not pasted: this hole has no map");
      }
      context.takeUp(ToolKind.SELECT);
      viewer.edit(operations -> Optional.of(copy.pasting().apply(operations, target())));
    } catch (InvalidEditException refusal) {
      context.showStatus(refusal.getMessage());
    }
  }

  /** Where the user is pointing; the selection's corner if that is in it, or nowhere. */
  private Cell target() {
    Optional<CellArea> area = context.planSelection().area();
    return context
        .cursor()
        .cell()
        .filter(cell -> area.filter(chosen -> chosen.contains(cell)).isEmpty())
        .or(() -> area.map(CellArea::corner))
        .orElse(new Cell(0, 0));
  }
}
