package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.Workspace;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import dev.puttsmith.workbench.plan.editing.DeviceStamp;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.LayerStates;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.plan.editing.PaletteState;
import dev.puttsmith.workbench.plan.editing.PlanSelection;
import dev.puttsmith.workbench.plan.editing.TileSwatch;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.viewer.DistinctValue;
import dev.puttsmith.workbench.plan.viewer.DraftEditor;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.eclipse.core.databinding.observable.IChangeListener;
import org.eclipse.core.databinding.observable.IObservable;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.gef.commands.Command;

/**
 * What the plan is on and what it has in hand. Each getter is observable, and silent unless its own
 * value changes, so that a brush stroke does not wake every button of the palette.
 */
public final class PlanEditContext implements DraftEditor<EditDraft> {
  static final Hole NO_HOLE = Hole.of("", new TileMap(List.of()));

  /** All that an edit builds on. */
  private record Written(Optional<HoleId> id, Hole hole, Optional<Piece> piece, boolean stale) {}

  /** What decides which tools apply. */
  private record Traits(
      CellArea map,
      boolean lanes,
      boolean unconfined,
      boolean piece,
      boolean editable,
      List<DeviceStamp> stamps) {}

  private final WorkbenchSelection selection;
  private final Workspace workspace;
  private final IChangeListener follower = event -> follow();
  private final PlanCursor cursor = new PlanCursor(this);
  private final IObservableValue<Written> written = new DistinctValue<>(null);
  private final IObservableValue<Traits> traits = new DistinctValue<>(null);
  private final IObservableValue<PaletteState> palette = new DistinctValue<>(null);
  private final IObservableValue<PlanSelection> planSelection = new DistinctValue<>(null);
  private final IObservableValue<Optional<EditDraft>> draft = new DistinctValue<>(Optional.empty());
  private final IObservableValue<LayerStates> layers = new DistinctValue<>(LayerStates.OPEN);
  private final IObservableValue<String> statusMessage = new DistinctValue<>("");

  /**
   * As they were chosen; the shown hole may not allow the one, and the pick cannot hold the other.
   */
  private final IObservableValue<Optional<Survey>> survey = new DistinctValue<>(Optional.empty());

  private final IChangeListener surveyFollower = event -> followSurvey();
  private PaletteState chosenPalette = PaletteState.FIRST;

  private PlanSelection chosenCells = PlanSelection.NOTHING;
  private Consumer<CellArea> resizeListener = frame -> {};

  public PlanEditContext(WorkbenchSelection selection, Workspace workspace) {
    this.selection = selection;
    this.workspace = workspace;
    selection.hole().addChangeListener(follower);
    selection.pick().addChangeListener(follower);
    selection.course().addChangeListener(surveyFollower);
    follow();
  }

  public void dispose() {
    selection.hole().removeChangeListener(follower);
    selection.pick().removeChangeListener(follower);
    selection.course().removeChangeListener(surveyFollower);
  }

  /** Unlike the rest, it changes with every parse. */
  public Optional<ShownHole> shown() {
    return selection.hole().getValue();
  }

  /** As the text has it; one without a map when none is shown. */
  public Hole hole() {
    return written.getValue().hole();
  }

  public TileMap map() {
    return hole().map();
  }

  /** The piece whose body is shown, if it is one. */
  public Optional<Piece> piece() {
    return written.getValue().piece();
  }

  /** False without a hole, or with one that is stale or has no ground. */
  public boolean isEditable() {
    return traits.getValue().editable();
  }

  public CellArea mapArea() {
    return traits.getValue().map();
  }

  public boolean hasMap() {
    return mapArea().height() > 0;
  }

  public boolean hasLanes() {
    return traits.getValue().lanes();
  }

  /** Whether it has ground beside its map, or has no map. */
  public boolean isUnconfined() {
    return traits.getValue().unconfined();
  }

  /** The presets and the entities that the shown hole's file can see. */
  public List<DeviceStamp> ownStamps() {
    return traits.getValue().stamps();
  }

  public LayerStates layers() {
    return layers.getValue();
  }

  /** What can no longer be changed is let go. */
  public void updateLayers(UnaryOperator<LayerStates> change) {
    layers.setValue(change.apply(layers()));
    List<Integer> chosen = planSelection().devices();
    if (!chosen.isEmpty() || layers().protects(HoleLayer.GROUND)) {
      select(
          PlanSelection.ofDevices(
              chosen.stream()
                  .filter(index -> !layers().protects(hole().devices().get(index)))
                  .toList()));
    }
  }

  /** Otherwise a drag over the ground selects what stands on it. */
  public boolean selectsCells() {
    return hasMap() && !layers().protects(HoleLayer.GROUND);
  }

  /** Those that pass a test, and are neither hidden nor locked. */
  public PlanSelection devicesWhere(Predicate<Device> test) {
    List<Device> devices = hole().devices();
    return PlanSelection.ofDevices(
        IntStream.range(0, devices.size())
            .filter(
                index -> test.and(device -> !layers().protects(device)).test(devices.get(index)))
            .boxed()
            .toList());
  }

  /** Whether a tool has anything to work on here. */
  public boolean allows(ToolKind tool) {
    return tool.appliesTo(hasMap(), traits.getValue().piece());
  }

  public PaletteState palette() {
    return palette.getValue();
  }

  public void updatePalette(UnaryOperator<PaletteState> change) {
    chosenPalette = change.apply(palette());
    if (chosenPalette.tool().paints() && !hasMap()) {
      chosenPalette = chosenPalette.with(ToolKind.PEN);
    }
    follow();
    showStatus("");
  }

  public void takeUp(ToolKind tool) {
    updatePalette(held -> held.with(tool));
  }

  /** Takes up the tile that a character stands for, if it stands for one. */
  boolean takeUpTile(int glyph) {
    Optional<TileSwatch> tile = TileSwatch.of(glyph, map());
    tile.ifPresent(found -> updatePalette(held -> held.with(found)));
    return tile.isPresent();
  }

  /** Takes up the tile under the cursor. */
  void pickTile() {
    cursor.cell().map(map()::glyphAt).ifPresent(this::takeUpTile);
  }

  public PlanCursor cursor() {
    return cursor;
  }

  /** What the status line has to say for now; empty text for nothing. */
  public String statusMessage() {
    return statusMessage.getValue();
  }

  public void showStatus(String words) {
    statusMessage.setValue(words);
  }

  public PlanSelection planSelection() {
    return planSelection.getValue();
  }

  public void select(PlanSelection choice) {
    chosenCells = choice;
    selection.pick(
        new HolePick(
            choice.area().map(CellArea::cells).orElse(List.of()),
            choice.devices(),
            choice.landmark(),
            this));
    follow();
  }

  /** Selects the next of the hole's lanes, sections, slopes and features, or the one before. */
  public void selectNextLandmark(int step) {
    List<LandElement> all = LandElement.allOf(hole().land());
    if (isEditable() && !all.isEmpty()) {
      int next =
          planSelection()
              .landmark()
              .map(now -> all.indexOf(now) + step)
              .orElse(Math.max(0, all.indexOf(LandElement.ofSection(0, 0))));
      takeUp(ToolKind.SELECT);
      select(PlanSelection.of(all.get(Math.floorMod(next, all.size()))));
    }
  }

  /** Grows the shown piece to the size that runs take; empty unless it is smaller than that. */
  public Optional<EditDraft> growPieceDraft() {
    int side = workspace.pieceSide();
    return piece()
        .filter(any -> isEditable())
        .filter(piece -> Math.min(map().width(), map().height()) < Math.max(side, piece.side()))
        .map(piece -> MapResizer.grown(piece, side));
  }

  /** That of the gesture which is under way. */
  public Optional<EditDraft> draft() {
    return draft.getValue();
  }

  /** As it is to be seen. A map that is being resized stays as it is under the new frame. */
  public Hole displayedHole() {
    return unframedDraft().map(EditDraft::hole).orElse(hole());
  }

  public Optional<Piece> displayedPiece() {
    return piece().map(piece -> unframedDraft().map(shown -> shown.of(piece)).orElse(piece));
  }

  public PlanSelection displayedSelection() {
    return draft().flatMap(EditDraft::choice).orElse(planSelection());
  }

  @Override
  public void preview(Optional<EditDraft> next) {
    draft.setValue(next.map(shown -> layers().applyTo(shown, hole())));
  }

  @Override
  public Command commandFor(EditDraft wanted) {
    return new EditHoleCommand(this, workspace, wanted);
  }

  /** What the text and the other parts have picked. */
  public HolePick pick() {
    return selection.pick().getValue();
  }

  Optional<HoleId> holeId() {
    return written.getValue().id();
  }

  /** That of the site on which the hole lies, in the hole's terms. */
  Optional<Survey> survey() {
    return survey.getValue();
  }

  IObservable observeWritten() {
    return written;
  }

  void turnToHole() {
    selection.chooseHole();
  }

  /** The listener is told where a resized map lies among the cells of the old one. */
  void onResize(Consumer<CellArea> listener) {
    resizeListener = listener;
  }

  void committed(EditDraft done) {
    done.choice().ifPresent(this::select);
    done.frame().ifPresent(resizeListener);
  }

  private Optional<EditDraft> unframedDraft() {
    return draft().filter(shown -> shown.frame().isEmpty());
  }

  private void follow() {
    Optional<ShownHole> shown = shown();
    Hole hole = shown.map(ShownHole::hole).orElse(NO_HOLE);
    Optional<Piece> piece = shown.flatMap(ShownHole::piece);
    boolean stale = shown.map(ShownHole::stale).orElse(false);
    boolean lanes = !hole.land().lanes().isEmpty();
    boolean unconfined = DeviceOperations.isUnconfined(hole);
    boolean editable = !stale && (hole.map().width() > 0 || unconfined);
    List<DeviceStamp> stamps =
        shown.map(on -> DeviceStamp.ownOf(on.source().snapshot())).orElse(List.of());
    traits.setValue(
        new Traits(
            CellArea.of(hole.map()), lanes, unconfined, piece.isPresent(), editable, stamps));
    palette.setValue(chosenPalette.on(hole.map(), stamps, piece.isPresent()));
    planSelection.setValue(selectionOf(pick(), piece));
    written.setValue(new Written(shown.map(ShownHole::id), hole, piece, stale));
    followSurvey();
  }

  private void followSurvey() {
    survey.setValue(
        selection
            .course()
            .getValue()
            .flatMap(source -> source.course().site())
            .flatMap(
                site ->
                    site.survey()
                        .flatMap(
                            picture ->
                                site.placementOf(hole().name())
                                    .map(
                                        berth ->
                                            picture.seenFrom(new PlacedHole(hole(), berth))))));
  }

  private PlanSelection selectionOf(HolePick pick, Optional<Piece> piece) {
    if (pick.device().isPresent()) {
      return PlanSelection.ofDevices(pick.devices());
    }
    if (pick.landmark().isPresent()) {
      return PlanSelection.of(pick.landmark().get());
    }
    PlanSelection cells =
        CellArea.filledBy(pick.cells())
            .map(
                area ->
                    chosenCells.area().equals(Optional.of(area))
                        ? chosenCells
                        : PlanSelection.of(area))
            .orElse(PlanSelection.NOTHING);
    return piece.map(cells::on).orElse(cells);
  }
}
