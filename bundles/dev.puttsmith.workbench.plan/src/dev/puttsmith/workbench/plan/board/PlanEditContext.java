package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Holds the shown hole, the selection and the palette's state, and writes drafts back into the
 * text.
 */
public final class PlanEditContext {
  private final WorkbenchSelection selection;
  private final Workspace workspace;
  private final IObservableValue<PaletteState> palette =
      new WritableValue<>(PaletteState.FIRST, null);
  private final IObservableValue<String> statusMessage = new WritableValue<>("", null);
  private PlanSelection own = PlanSelection.NOTHING;

  public PlanEditContext(WorkbenchSelection selection, Workspace workspace) {
    this.selection = selection;
    this.workspace = workspace;
  }

  public Optional<ShownHole> shown() {
    return selection.hole().getValue();
  }

  /** The hole, unless there is none or it is stale or has neither map nor lanes. */
  public Optional<Hole> editable() {
    return shown()
        .filter(shown -> !shown.stale() && (map().width() > 0 || hasLanes()))
        .map(ShownHole::hole);
  }

  public boolean hasLanes() {
    return shown().filter(shown -> !shown.hole().land().lanes().isEmpty()).isPresent();
  }

  /** The shown map; one with no cells when there is no hole. */
  public TileMap map() {
    return shown().map(shown -> shown.hole().map()).orElseGet(() -> new TileMap(List.of()));
  }

  public PaletteState palette() {
    return palette.getValue().on(map(), presets(), piece().isPresent());
  }

  /** Whether an instrument has anything to work on here. */
  public boolean allows(ToolKind tool) {
    return palette().with(tool).on(map(), presets(), piece().isPresent()).tool() == tool;
  }

  /** The piece whose body is shown, if it is one. */
  public Optional<Piece> piece() {
    return shown().flatMap(ShownHole::piece);
  }

  /** Those that the shown hole's file can see. */
  public List<Preset> presets() {
    return shown().map(shown -> shown.source().snapshot().presets()).orElse(List.of());
  }

  /** Grows the shown piece to the size that runs take; empty unless it is smaller than that. */
  public Optional<EditDraft> growPieceDraft() {
    int side = workspace.pieceSide();
    return editable()
        .flatMap(any -> piece())
        .filter(piece -> Math.min(map().width(), map().height()) < Math.max(side, piece.side()))
        .map(piece -> MapResizer.grown(piece, side));
  }

  public void updatePalette(UnaryOperator<PaletteState> change) {
    palette.setValue(change.apply(palette()));
    showStatus("");
  }

  /** What the status line has to say for now; empty text for nothing. */
  public String statusMessage() {
    return statusMessage.getValue();
  }

  public void showStatus(String words) {
    statusMessage.setValue(words);
  }

  HolePick pick() {
    return selection.pick().getValue();
  }

  public PlanSelection planSelection() {
    HolePick pick = pick();
    if (pick.device().isPresent()) {
      return PlanSelection.ofDevice(pick.device().getAsInt());
    }
    if (pick.landmark().isPresent()) {
      return PlanSelection.of(pick.landmark().get());
    }
    Optional<CellArea> area = CellArea.filledBy(pick.cells());
    PlanSelection cells =
        area.equals(own.area()) && area.isPresent()
            ? own
            : area.map(PlanSelection::of).orElse(PlanSelection.NOTHING);
    return piece().map(cells::on).orElse(cells);
  }

  void selectHole() {
    selection.chooseHole();
  }

  public void select(PlanSelection choice) {
    own = choice;
    selection.pick(
        new HolePick(
            choice.area().map(CellArea::cells).orElse(List.of()),
            choice.device(),
            choice.landmark(),
            this));
  }

  /** Selects the next of the hole's lanes, sections, slopes and features, or the one before. */
  public void selectNextLandmark(int step) {
    List<LandElement> all =
        editable().map(hole -> LandElement.allOf(hole.land())).orElse(List.of());
    if (!all.isEmpty()) {
      int next =
          planSelection()
              .landmark()
              .map(now -> all.indexOf(now) + step)
              .orElse(Math.max(0, all.indexOf(LandElement.ofSection(0, 0))));
      updatePalette(held -> held.with(ToolKind.SELECT));
      select(PlanSelection.of(all.get(Math.floorMod(next, all.size()))));
    }
  }

  /** Writes a draft into the text as one undo step, or as none if it changes nothing. */
  boolean commit(EditDraft draft) {
    ShownHole shown = shown().orElseThrow();
    if (shown.piece().isPresent() && !draft.hole().land().equals(Land.NONE)) {
      showStatus("Not done: a piece cannot have slopes, lanes or features");
      return false;
    }
    if (!draft.commit(workspace, shown, draft.label())) {
      showStatus("Not done: the text has changed in the meantime");
      return false;
    }
    draft.choice().ifPresent(this::select);
    return true;
  }
}
