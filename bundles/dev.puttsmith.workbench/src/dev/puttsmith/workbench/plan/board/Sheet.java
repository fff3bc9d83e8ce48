package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.dsl.Edit;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Choice;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.editing.Instrument;
import dev.puttsmith.workbench.plan.editing.Kit;
import dev.puttsmith.workbench.plan.editing.Resizing;
import dev.puttsmith.workbench.session.Landmark;
import dev.puttsmith.workbench.session.Pick;
import dev.puttsmith.workbench.session.Selection;
import dev.puttsmith.workbench.session.ShownHole;
import dev.puttsmith.workbench.session.Workspace;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/** Holds the shown hole, the selection and the palette's state, and writes drafts back into the text. */
public final class Sheet {
  private final Selection selection;
  private final Workspace workspace;
  private final IObservableValue<Kit> kit = new WritableValue<>(Kit.FIRST, null);
  private final IObservableValue<String> remark = new WritableValue<>("", null);
  private Choice own = Choice.NOTHING;

  public Sheet(Selection selection, Workspace workspace) {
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

  public Kit kit() {
    return kit.getValue().on(map(), presets(), piece().isPresent());
  }

  /** Whether an instrument has anything to work on here. */
  public boolean allows(Instrument instrument) {
    return kit().with(instrument).on(map(), presets(), piece().isPresent()).instrument()
        == instrument;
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
  public Optional<Draft> growing() {
    int side = workspace.pieceSide();
    return editable()
        .flatMap(any -> piece())
        .filter(piece -> Math.min(map().width(), map().height()) < Math.max(side, piece.side()))
        .map(piece -> Resizing.grown(piece, side));
  }

  public void take(UnaryOperator<Kit> change) {
    kit.setValue(change.apply(kit()));
    say("");
  }

  /** What the status line has to say for now; empty text for nothing. */
  public String remark() {
    return remark.getValue();
  }

  public void say(String words) {
    remark.setValue(words);
  }

  Pick pick() {
    return selection.pick().getValue();
  }

  public Choice choice() {
    Pick pick = pick();
    if (pick.device().isPresent()) {
      return Choice.ofDevice(pick.device().getAsInt());
    }
    if (pick.landmark().isPresent()) {
      return Choice.of(pick.landmark().get());
    }
    Optional<Area> area = Area.filledBy(pick.cells());
    Choice cells =
        area.equals(own.area()) && area.isPresent()
            ? own
            : area.map(Choice::of).orElse(Choice.NOTHING);
    return piece().map(cells::on).orElse(cells);
  }

  void chooseHole() {
    selection.chooseHole();
  }

  public void choose(Choice choice) {
    own = choice;
    selection.pick(
        new Pick(
            choice.area().map(Area::cells).orElse(List.of()),
            choice.device(),
            choice.landmark(),
            this));
  }

  /** Selects the next of the hole's lanes, sections, slopes and features, or the one before. */
  public void chooseLandmark(int step) {
    List<Landmark> all = editable().map(hole -> Landmark.allOf(hole.land())).orElse(List.of());
    if (!all.isEmpty()) {
      int next =
          choice()
              .landmark()
              .map(now -> all.indexOf(now) + step)
              .orElse(Math.max(0, all.indexOf(Landmark.ofSection(0, 0))));
      take(held -> held.with(Instrument.SELECT));
      choose(Choice.of(all.get(Math.floorMod(next, all.size()))));
    }
  }

  /** Writes a draft into the text as one undo step, or as none if it changes nothing. */
  boolean commit(Draft draft) {
    ShownHole shown = shown().orElseThrow();
    if (shown.piece().isPresent() && !draft.hole().land().equals(Land.NONE)) {
      say("Not done: a piece cannot have slopes, lanes or features");
      return false;
    }
    Optional<Edit> edit = draft.editOf(shown.source(), draft.label());
    if (edit.isPresent() && (shown.stale() || !workspace.apply(edit.get()))) {
      say("Not done: the text has changed in the meantime");
      return false;
    }
    draft.choice().ifPresent(this::choose);
    return true;
  }
}
