package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.game.pieces.PieceFault;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.preview.PreviewContent;
import dev.puttsmith.workbench.core.preview.TransientPreview;
import dev.puttsmith.workbench.runs.ChangeNotifier;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.HoleGenerationQueue;
import dev.puttsmith.workbench.runs.HoleRequest;
import dev.puttsmith.workbench.runs.RunSnapshot;
import dev.puttsmith.workbench.widgets.cards.CardContent;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The state of the Seeds part: a sheet of seeds or a grid that is laid by hand, and the one hole of
 * them that is chosen. It offers that hole to the preview. All of it is observable.
 */
final class SeedsModel implements TransientPreview {
  static final int SHEET = 100;

  /** The part's message, and its severity. */
  record Remark(Severity severity, String words) {}

  private final ChosenRun chosen;
  private final HoleGenerationQueue bed;
  private final ManualLayoutStore store;
  private final SeedFilter filter;
  private final Map<String, ManualLayoutHistory> histories = new HashMap<>();
  private final ChangeNotifier notifier = new ChangeNotifier();
  private Optional<RunSnapshot> runSnapshot = Optional.empty();

  private Optional<CheckedLayout> checkedLayout = Optional.empty();

  private boolean byHand;

  SeedsModel(
      ChosenRun chosen, HoleGenerationQueue bed, ManualLayoutStore store, SeedFilter filter) {
    this.filter = filter;
    this.store = store;
    this.chosen = chosen;
    this.bed = bed;
  }

  void follow(Optional<RunSnapshot> next) {
    if (!next.equals(runSnapshot)) {
      boolean edit = next.isPresent() && runSnapshot.filter(next.get()::isOfSameRunAs).isPresent();
      runSnapshot = next;
      checkedLayout = Optional.empty();
      bed.use(next.map(sound -> sound.run().recipe()), edit);
      next.ifPresent(sound -> history().follow(sound.run().recipe().pieces()));
      if (byHand && next.isPresent() && !edit) {
        history().startFrom(this::piecesOfTheSeed);
      }
      notifier.notifyChanged();
    }
  }

  Optional<RunSnapshot> runSnapshot() {
    notifier.trackRead();
    return runSnapshot;
  }

  /** The seed at a place of the sheet that holds the chosen one. */
  int seedAt(int place) {
    return filter
        .seeds()
        .map(seeds -> seeds.get(place))
        .orElseGet(() -> chosen.seed() - chosenPlace() + place);
  }

  /** It is -1 if the filter leaves that seed out. */
  int chosenPlace() {
    return filter
        .seeds()
        .map(seeds -> seeds.indexOf(chosen.seed()))
        .orElse((chosen.seed() - 1) % SHEET);
  }

  /** None when no seed can make a hole. */
  int sheetSize() {
    boolean barren = runSnapshot().isEmpty() || failure().isPresent();
    return barren
        ? 0
        : filter
            .seeds()
            .map(List::size)
            .orElseGet(() -> Math.min(SHEET, Integer.MAX_VALUE - seedAt(0) + 1));
  }

  CardContent cardAt(int place) {
    Optional<Hole> hole = bed.latest(requestAt(place)).map(GeneratedHole::hole);
    OptionalInt par = hole.map(Hole::par).orElse(OptionalInt.empty());
    String caption = par.isPresent() ? "par " + par.getAsInt() : "…";
    return new CardContent(hole, "Seed " + seedAt(place), caption, Optional.empty());
  }

  /** Has the chosen hole made, and then those at these places of the sheet. */
  void requestHoles(List<Integer> places) {
    bed.request(
        Stream.concat(
                chosenRequest().stream(),
                places.stream().filter(place -> place < sheetSize()).map(this::requestAt))
            .toList());
  }

  boolean byHand() {
    return runSnapshot().isPresent() && byHand;
  }

  /** The grid starts as the chosen seed has it, unless there is work in it. */
  void layByHand(boolean on) {
    byHand = on && runSnapshot.isPresent();
    if (byHand) {
      history().startFrom(this::piecesOfTheSeed);
    }
    gridChanged();
  }

  void copySeed() {
    lay(piecesOfTheSeed());
  }

  void clear() {
    lay(ManualLayout.NONE);
  }

  void place(Cell slot, Optional<OrientedPiece> placement) {
    lay(history().present().with(slot, placement));
  }

  boolean canUndo() {
    return byHand() && history().canUndo();
  }

  boolean canRedo() {
    return byHand() && history().canRedo();
  }

  void undo() {
    history().undo();
    gridChanged();
  }

  void redo() {
    history().redo();
    gridChanged();
  }

  /** Empty unless pieces are being laid by hand. */
  Optional<CheckedLayout> laid() {
    if (byHand() && checkedLayout.isEmpty()) {
      PieceArrangement grid =
          history().present().arrangeIn(runSnapshot.orElseThrow().run().recipe(), bed.library());
      checkedLayout = Optional.of(new CheckedLayout(grid, grid.faults()));
    }
    return checkedLayout.filter(any -> byHand());
  }

  List<SlotCandidate> candidatesFor(Cell slot) {
    return laid()
        .map(laid -> SlotCandidate.forSlot(laid.grid(), slot, bed.library()))
        .orElse(List.of());
  }

  /** The chosen hole, as far as it has been made. */
  Optional<GeneratedHole> latest() {
    return chosenRequest().flatMap(bed::latest);
  }

  /** The chosen hole with its par, which it waits for; empty when there can be none. */
  Optional<Hole> finished() {
    try {
      return chosenRequest().map(order -> bed.completeNow(order).hole());
    } catch (NoHoleException none) {
      return Optional.empty();
    }
  }

  Optional<NoHoleException> failure() {
    return chosenRequest().flatMap(bed::failure);
  }

  Remark remark() {
    return chosen
        .whyUnusable()
        .map(words -> new Remark(chosen.source().isEmpty() ? Severity.INFO : Severity.ERROR, words))
        .or(this::firstProblem)
        .or(
            () ->
                filter
                    .seeds()
                    .filter(any -> !byHand && chosenPlace() < 0)
                    .map(
                        seeds ->
                            new Remark(
                                Severity.INFO,
                                seeds.size()
                                    + " of "
                                    + SeedFilter.BLOCK
                                    + " seeds have "
                                    + filter.piece().orElse("")
                                    + " in this hole")))
        .orElseGet(() -> new Remark(Severity.INFO, latest().map(this::describe).orElse("")));
  }

  @Override
  public PreviewContent content() {
    Optional<Hole> made = latest().map(GeneratedHole::hole);
    Optional<Hole> hole =
        made.or(() -> laid().filter(laid -> !laid.grid().filled().isEmpty()).map(this::bare));
    if (hole.isEmpty()) {
      String words = remark().words();
      return new PreviewContent.Placeholder(words.isEmpty() ? "Making the hole…" : words);
    }
    HoleId id = new HoleId(runSnapshot.orElseThrow().file(), origin());
    return new PreviewContent.SingleHole(id, hole.get().withHint(origin()), made.isPresent());
  }

  @Override
  public Optional<String> fault() {
    return laid().flatMap(CheckedLayout::error).map(PieceFault::message);
  }

  private Hole bare(CheckedLayout laid) {
    return laid.grid().toHole("").withTheme(runSnapshot.orElseThrow().run().recipe().theme());
  }

  /** Such as "9-Hole Run, hole 3, seed 12". */
  private String origin() {
    String source = byHand ? "laid by hand" : "seed " + chosen.seed();
    return runSnapshot.orElseThrow().run().title() + ", hole " + chosen.number() + ", " + source;
  }

  private String describe(GeneratedHole made) {
    Hole hole = made.hole();
    String par = hole.par().isPresent() ? " · par " + hole.par().getAsInt() : "";
    return runSnapshot
        .flatMap(sound -> sound.run().encounterAt(chosen.number()))
        .map(boss -> "In the run, " + boss.title() + " takes this hole's place")
        .orElse(hole.title() + par);
  }

  private Optional<Remark> firstProblem() {
    return missing()
        .or(
            () ->
                laid()
                    .flatMap(CheckedLayout::firstFault)
                    .map(fault -> new Remark(fault.kind().severity(), fault.message())))
        .or(() -> failure().map(failure -> new Remark(Severity.ERROR, failure.getMessage())));
  }

  /** For the chosen hole; empty when there is no run, or what was laid by hand has errors. */
  private Optional<HoleRequest> chosenRequest() {
    return runSnapshot()
        .filter(any -> laid().flatMap(CheckedLayout::error).isEmpty())
        .map(
            any ->
                new HoleRequest(chosen.seed(), chosen.number(), laid().map(CheckedLayout::grid)));
  }

  private HoleRequest requestAt(int place) {
    return new HoleRequest(seedAt(place), chosen.number());
  }

  private Optional<Remark> missing() {
    return laid()
        .map(laid -> history().present().missingFrom(laid.grid()))
        .filter(names -> !names.isEmpty())
        .map(
            names ->
                new Remark(
                    Severity.WARNING,
                    "Not shown until the run has the piece and its slot again: "
                        + String.join(", ", names)));
  }

  private ManualLayout piecesOfTheSeed() {
    try {
      return ManualLayout.of(
          bed.completeNow(new HoleRequest(chosen.seed(), chosen.number())).arrangement());
    } catch (NoHoleException none) {
      return ManualLayout.NONE;
    }
  }

  private ManualLayoutHistory history() {
    RunSnapshot run = runSnapshot.orElseThrow();
    return histories.computeIfAbsent(
        ManualLayoutStore.keyOf(run),
        key -> new ManualLayoutHistory(store.find(run), work -> store.keep(run, work)));
  }

  private void lay(ManualLayout work) {
    history().change(work);
    gridChanged();
  }

  private void gridChanged() {
    checkedLayout = Optional.empty();
    notifier.notifyChanged();
  }
}
