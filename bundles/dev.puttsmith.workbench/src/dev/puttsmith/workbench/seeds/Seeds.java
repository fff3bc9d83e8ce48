package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.pieces.Arrangement;
import dev.puttsmith.game.pieces.Fault;
import dev.puttsmith.game.pieces.Generated;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.workbench.cards.Face;
import dev.puttsmith.workbench.preview.Bill;
import dev.puttsmith.workbench.preview.Guest;
import dev.puttsmith.workbench.runs.ChosenRun;
import dev.puttsmith.workbench.runs.Edition;
import dev.puttsmith.workbench.runs.Pulse;
import dev.puttsmith.workbench.runs.Seedbed;
import dev.puttsmith.workbench.runs.Sowing;
import dev.puttsmith.workbench.session.HoleId;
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
final class Seeds implements Guest {
  static final int SHEET = 100;

  /** The part's message, and its severity. */
  record Remark(Severity severity, String words) {}

  private final ChosenRun chosen;
  private final Seedbed bed;
  private final HandiworkStore store;
  private final Map<String, HandiworkHistory> histories = new HashMap<>();
  private final Pulse pulse = new Pulse();
  private Optional<Edition> edition = Optional.empty();

  private Optional<Patchwork> patchwork = Optional.empty();

  private boolean byHand;

  Seeds(ChosenRun chosen, Seedbed bed, HandiworkStore store) {
    this.store = store;
    this.chosen = chosen;
    this.bed = bed;
  }

  void follow(Optional<Edition> next) {
    if (!next.equals(edition)) {
      boolean edit = next.isPresent() && edition.filter(next.get()::isOfSameRunAs).isPresent();
      edition = next;
      patchwork = Optional.empty();
      bed.use(next.map(sound -> sound.run().recipe()), edit);
      next.ifPresent(sound -> history().follow(sound.run().recipe().pieces()));
      if (byHand && next.isPresent() && !edit) {
        history().startFrom(this::piecesOfTheSeed);
      }
      pulse.beat();
    }
  }

  Optional<Edition> edition() {
    pulse.feel();
    return edition;
  }

  /** The seed at a place of the sheet that holds the chosen one. */
  int seedAt(int place) {
    return chosen.seed() - chosenPlace() + place;
  }

  int chosenPlace() {
    return (chosen.seed() - 1) % SHEET;
  }

  /** None when no seed can make a hole. */
  int sheetSize() {
    boolean barren = edition().isEmpty() || failure().isPresent();
    return barren ? 0 : Math.min(SHEET, Integer.MAX_VALUE - seedAt(0) + 1);
  }

  Face faceAt(int place) {
    Optional<Hole> hole = bed.latest(orderAt(place)).map(Generated::hole);
    OptionalInt par = hole.map(Hole::par).orElse(OptionalInt.empty());
    String caption = par.isPresent() ? "par " + par.getAsInt() : "…";
    return new Face(hole, "Seed " + seedAt(place), caption, Optional.empty());
  }

  /** Has the chosen hole made, and then those at these places of the sheet. */
  void want(List<Integer> places) {
    bed.want(Stream.concat(order().stream(), places.stream().map(this::orderAt)).toList());
  }

  boolean byHand() {
    return edition().isPresent() && byHand;
  }

  /** The grid starts as the chosen seed has it, unless there is work in it. */
  void layByHand(boolean on) {
    byHand = on && edition.isPresent();
    if (byHand) {
      history().startFrom(this::piecesOfTheSeed);
    }
    gridChanged();
  }

  void copySeed() {
    lay(piecesOfTheSeed());
  }

  void clear() {
    lay(Handiwork.NONE);
  }

  void place(Cell slot, Optional<Placement> placement) {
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
  Optional<Patchwork> laid() {
    if (byHand() && patchwork.isEmpty()) {
      Arrangement grid =
          history().present().under(edition.orElseThrow().run().recipe(), bed.library());
      patchwork = Optional.of(new Patchwork(grid, grid.faults()));
    }
    return patchwork.filter(any -> byHand());
  }

  List<Candidate> candidatesFor(Cell slot) {
    return laid()
        .map(laid -> Candidate.forSlot(laid.grid(), slot, bed.library()))
        .orElse(List.of());
  }

  /** The chosen hole, as far as it has been made. */
  Optional<Generated> latest() {
    return order().flatMap(bed::latest);
  }

  /** The chosen hole with its par, which it waits for; empty when there can be none. */
  Optional<Hole> finished() {
    try {
      return order().map(order -> bed.now(order).hole());
    } catch (NoHoleException none) {
      return Optional.empty();
    }
  }

  Optional<NoHoleException> failure() {
    return order().flatMap(bed::failure);
  }

  Remark remark() {
    return chosen
        .hindrance()
        .map(words -> new Remark(chosen.source().isEmpty() ? Severity.INFO : Severity.ERROR, words))
        .or(this::objection)
        .orElseGet(() -> new Remark(Severity.INFO, latest().map(this::describe).orElse("")));
  }

  @Override
  public Bill bill() {
    Optional<Hole> made = latest().map(Generated::hole);
    Optional<Hole> hole =
        made.or(() -> laid().filter(laid -> !laid.grid().filled().isEmpty()).map(this::bare));
    if (hole.isEmpty()) {
      String words = remark().words();
      return new Bill.Excuse(words.isEmpty() ? "Making the hole…" : words);
    }
    HoleId id = new HoleId(edition.orElseThrow().file(), origin());
    return new Bill.Feature(id, hole.get().withHint(origin()), made.isPresent());
  }

  @Override
  public Optional<String> fault() {
    return laid().flatMap(Patchwork::error).map(Fault::message);
  }

  private Hole bare(Patchwork laid) {
    return laid.grid().toHole("").withTheme(edition.orElseThrow().run().recipe().theme());
  }

  /** Such as "9-Hole Run, hole 3, seed 12". */
  private String origin() {
    String source = byHand ? "laid by hand" : "seed " + chosen.seed();
    return edition.orElseThrow().run().title() + ", hole " + chosen.number() + ", " + source;
  }

  private String describe(Generated made) {
    Hole hole = made.hole();
    String par = hole.par().isPresent() ? " · par " + hole.par().getAsInt() : "";
    return edition
        .flatMap(sound -> sound.run().encounterAt(chosen.number()))
        .map(boss -> "In the run, " + boss.title() + " takes this hole's place")
        .orElse(hole.title() + par);
  }

  private Optional<Remark> objection() {
    return missing()
        .or(
            () ->
                laid()
                    .flatMap(Patchwork::firstFault)
                    .map(fault -> new Remark(fault.kind().severity(), fault.message())))
        .or(() -> failure().map(failure -> new Remark(Severity.ERROR, failure.getMessage())));
  }

  /** For the chosen hole; empty when there is no run, or what was laid by hand has errors. */
  private Optional<Sowing> order() {
    return edition()
        .filter(any -> laid().flatMap(Patchwork::error).isEmpty())
        .map(any -> new Sowing(chosen.seed(), chosen.number(), laid().map(Patchwork::grid)));
  }

  private Sowing orderAt(int place) {
    return new Sowing(seedAt(place), chosen.number());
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

  private Handiwork piecesOfTheSeed() {
    try {
      return Handiwork.of(bed.now(orderAt(chosenPlace())).arrangement());
    } catch (NoHoleException none) {
      return Handiwork.NONE;
    }
  }

  private HandiworkHistory history() {
    Edition run = edition.orElseThrow();
    return histories.computeIfAbsent(
        HandiworkStore.keyOf(run),
        key -> new HandiworkHistory(store.find(run), work -> store.keep(run, work)));
  }

  private void lay(Handiwork work) {
    history().change(work);
    gridChanged();
  }

  private void gridChanged() {
    patchwork = Optional.empty();
    pulse.beat();
  }
}
