package dev.puttsmith.workbench.core.selection;

import dev.puttsmith.dsl.CourseSource;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.ShownHole;
import dev.puttsmith.workbench.core.TextRevealRequest;
import dev.puttsmith.workbench.core.WorkbenchSelection;
import dev.puttsmith.workbench.core.documents.DocumentManager;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.core.databinding.observable.Realm;
import org.eclipse.core.databinding.observable.value.IObservableValue;
import org.eclipse.core.databinding.observable.value.WritableValue;

/**
 * Implements the selection. It follows the caret once the text around the caret has been parsed.
 */
public final class SelectionModel implements WorkbenchSelection {
  /**
   * A move of the caret that hole and pick have yet to follow.
   *
   * @param pick what to pick in the hole at the caret
   */
  private record CaretMove(int offset, Function<HoleSource, HolePick> pick) {}

  private final DocumentManager documentManager;
  private final HoleFinder holeFinder = new HoleFinder();
  private final Map<GolfDocument, Integer> carets = new HashMap<>();
  private final IObservableValue<Optional<GolfDocument>> document;
  private final IObservableValue<Integer> caret;
  private final IObservableValue<Optional<ShownHole>> hole;
  private final IObservableValue<Optional<CourseSource>> course;
  private final IObservableValue<Boolean> holeChosen;
  private final IObservableValue<HolePick> pick;
  private final IObservableValue<Optional<TextRevealRequest>> request;
  private Optional<CaretMove> move = Optional.empty();
  private Optional<Span> requested = Optional.empty();
  private boolean newInFront;
  private boolean firstHoleWanted;

  public SelectionModel(Realm ui, DocumentManager documentManager) {
    this.documentManager = documentManager;
    document = new WritableValue<>(ui, Optional.empty(), null);
    caret = new WritableValue<>(ui, 0, null);
    hole = new WritableValue<>(ui, Optional.empty(), null);
    course = new WritableValue<>(ui, Optional.empty(), null);
    holeChosen = new WritableValue<>(ui, true, null);
    pick = new WritableValue<>(ui, HolePick.NOTHING, null);
    request = new WritableValue<>(ui, Optional.empty(), null);
    documentManager.snapshots().addChangeListener(event -> snapshotsChanged());
    documentManager.documents().addChangeListener(event -> documentsChanged());
  }

  @Override
  public IObservableValue<Optional<GolfDocument>> document() {
    return document;
  }

  @Override
  public IObservableValue<Integer> caret() {
    return caret;
  }

  @Override
  public IObservableValue<Optional<ShownHole>> hole() {
    return hole;
  }

  @Override
  public IObservableValue<Optional<CourseSource>> course() {
    return course;
  }

  @Override
  public IObservableValue<Boolean> holeChosen() {
    return holeChosen;
  }

  @Override
  public void chooseHole() {
    set(holeChosen, true);
  }

  @Override
  public IObservableValue<HolePick> pick() {
    return pick;
  }

  @Override
  public IObservableValue<Optional<TextRevealRequest>> request() {
    return request;
  }

  @Override
  public void pick(HolePick newPick) {
    chooseHole();
    move = Optional.empty();
    Optional<ShownHole> shown = hole.getValue();
    set(pick, shown.map(on -> PickMapper.within(on.hole(), newPick)).orElse(HolePick.NOTHING));
    HolePick picked = pick.getValue();
    shown.ifPresent(on -> documentManager.whenParsed(on.id().file(), any -> selectInText(picked)));
  }

  @Override
  public void reveal(Path file) {
    documentManager.open(file).ifPresent(opened -> bringToFront(opened, true));
  }

  @Override
  public void reveal(Path file, Span span) {
    jump(file, span, List.of(), true);
  }

  @Override
  public void reveal(Problem problem) {
    jump(problem.file(), problem.span(), problem.cells(), true);
  }

  @Override
  public void pointAt(Path file, Span span) {
    jump(file, span, List.of(), false);
  }

  @Override
  public void pointAt(Problem problem) {
    jump(problem.file(), problem.span(), problem.cells(), false);
  }

  @Override
  public void cameToFront(GolfDocument front) {
    if (!isInFront(front) && documentManager.documents().getValue().contains(front)) {
      switchDocument(front);
      newInFront = true;
      follow();
    }
  }

  @Override
  public void caretMoved(GolfDocument front, int offset) {
    boolean echo =
        isInFront(front)
            && requested
                .filter(span -> offset == span.offset() || offset == span.end())
                .isPresent();
    if (echo || !documentManager.documents().getValue().contains(front)) {
      return;
    }
    if (documentManager.isRewriting(front)) {
      carets.put(front, offset);
      return;
    }
    placeCaret(front, offset);
    move = Optional.of(new CaretMove(offset, source -> PickMapper.at(source, offset, front)));
    follow();
  }

  /** Opens the first hole of the course, as soon as the project has been read. */
  public void revealFirstHole() {
    firstHoleWanted = true;
    follow();
  }

  /** Shows a hole that is ahead of the parse, unless its text is the one that was last parsed. */
  public void holeChanged(ShownHole changed) {
    show(
        documentManager
            .currentSnapshot(changed.id().file())
            .flatMap(any -> holeFinder.successorOf(changed))
            .orElse(changed));
  }

  /** Undo must now act on this document, so its tab comes to the front. */
  public void edited(GolfDocument edited) {
    if (!isInFront(edited)) {
      switchDocument(edited);
      requestReveal(edited, Optional.empty(), false);
    }
  }

  /**
   * Shows the place that an undo or a redo has changed, and keeps the pick if it is still there.
   */
  public void undoneOrRedone(GolfDocument retraced, int offset) {
    requestReveal(retraced, Optional.of(new Span(offset, 0)), false);
    move = Optional.of(new CaretMove(offset, source -> pick.getValue()));
    follow();
  }

  private void bringToFront(GolfDocument opened, boolean focus) {
    cameToFront(opened);
    requestReveal(opened, Optional.empty(), focus);
  }

  private void jump(Path file, Span span, List<Cell> cells, boolean focus) {
    documentManager
        .open(file)
        .ifPresent(
            opened -> {
              int length = opened.text().getLength();
              int start = Math.min(span.offset(), length);
              requestReveal(
                  opened,
                  Optional.of(new Span(start, Math.min(span.end(), length) - start)),
                  focus);
              move =
                  Optional.of(
                      new CaretMove(
                          start,
                          source ->
                              cells.isEmpty()
                                  ? PickMapper.at(source, start, this)
                                  : new HolePick(cells, source.deviceAt(start), this)));
              follow();
            });
  }

  private void selectInText(HolePick picked) {
    Optional<ShownHole> shown = hole.getValue().filter(on -> !on.stale());
    if (shown.isEmpty() || !picked.equals(pick.getValue())) {
      return;
    }
    Path file = shown.get().id().file();
    // Opening may find another text on the disk.
    PickMapper.spanOf(shown.get().source(), picked)
        .ifPresent(
            span ->
                documentManager
                    .open(file)
                    .filter(opened -> documentManager.currentSnapshot(file).isPresent())
                    .ifPresent(opened -> requestReveal(opened, Optional.of(span), false)));
  }

  private void requestReveal(GolfDocument asked, Optional<Span> span, boolean focus) {
    span.ifPresent(selected -> placeCaret(asked, selected.offset()));
    requested = span.or(() -> Optional.of(new Span(caret.getValue(), 0)));
    request.setValue(Optional.of(new TextRevealRequest(asked, span, focus)));
  }

  private void placeCaret(GolfDocument front, int offset) {
    carets.put(front, offset);
    switchDocument(front);
  }

  private void switchDocument(GolfDocument front) {
    move = Optional.empty();
    requested = Optional.empty();
    newInFront = false;
    firstHoleWanted = false;
    set(document, Optional.of(front));
    set(caret, carets.getOrDefault(front, 0));
  }

  private void documentsChanged() {
    List<GolfDocument> open = documentManager.documents().getValue();
    carets.keySet().retainAll(open);
    if (request.getValue().filter(last -> !open.contains(last.document())).isPresent()) {
      request.setValue(Optional.empty());
    }
    if (open.isEmpty()) {
      move = Optional.empty();
      set(document, Optional.empty());
    } else if (document.getValue().filter(front -> !open.contains(front)).isPresent()) {
      bringToFront(open.get(open.size() - 1), false);
    }
  }

  private void snapshotsChanged() {
    holeFinder.update(documentManager.snapshots().getValue());
    Optional<ShownHole> successor =
        hole.getValue()
            .flatMap(
                shown ->
                    isAwaitingParse(shown.id().file())
                        ? Optional.of(shown)
                        : holeFinder.successorOf(shown));
    set(
        pick,
        successor
            .map(shown -> PickMapper.within(shown.hole(), pick.getValue()))
            .orElse(HolePick.NOTHING));
    set(hole, successor);
    follow();
  }

  private boolean isAwaitingParse(Path file) {
    return documentManager.snapshots().getValue().containsKey(file)
        && documentManager.currentSnapshot(file).isEmpty();
  }

  private void follow() {
    document
        .getValue()
        .map(GolfDocument::file)
        .flatMap(documentManager::currentSnapshot)
        .ifPresent(this::followCaret);
    if (hole.getValue().isEmpty()) {
      document
          .getValue()
          .flatMap(front -> holeFinder.firstOf(front.file()))
          .or(() -> holeFinder.first().filter(any -> isAboutTheWholeProject()))
          .ifPresent(this::show);
    }
    set(course, findCourse());
    if (firstHoleWanted && !documentManager.snapshots().getValue().isEmpty()) {
      firstHoleWanted = false;
      hole.getValue()
          .ifPresentOrElse(
              first -> reveal(first.id().file(), new Span(first.source().span().offset(), 0)),
              () -> reveal(documentManager.snapshots().getValue().keySet().iterator().next()));
    }
  }

  /** Beside any other file, a hole from elsewhere would be taken for that file's own. */
  private boolean isAboutTheWholeProject() {
    return document
        .getValue()
        .map(front -> holeFinder.coursesIn(front.file()).findAny().isPresent())
        .orElse(true);
  }

  private void followCaret(Snapshot front) {
    Path file = front.file();
    if (newInFront && !isShowing(file)) {
      holeAt(file, caret.getValue())
          .or(() -> front.holesAndPieces().isEmpty() ? Optional.empty() : holeFinder.firstOf(file))
          .ifPresent(this::show);
    }
    if (newInFront || move.isPresent()) {
      set(holeChosen, isOnAHole(front, move.map(CaretMove::offset).orElse(caret.getValue())));
    }
    newInFront = false;
    Optional<CaretMove> made = move;
    move = Optional.empty();
    made.ifPresent(
        to -> {
          holeAt(file, to.offset()).ifPresent(this::show);
          set(
              pick,
              hole.getValue()
                  .filter(shown -> !shown.stale() && isShowing(file))
                  .map(shown -> PickMapper.within(shown.hole(), to.pick().apply(shown.source())))
                  .orElse(HolePick.NOTHING));
        });
  }

  /** Between declarations, it is enough that the file has the shown hole. */
  private boolean isOnAHole(Snapshot front, int offset) {
    if (front.outline().stream().anyMatch(node -> node.span().touches(offset))) {
      return holeAt(front.file(), offset).isPresent()
          && !holeFinder.isInABerth(front.file(), offset);
    }
    return isShowing(front.file());
  }

  /** The hole that is written at this place, or that a course names there. */
  private Optional<ShownHole> holeAt(Path file, int offset) {
    return holeFinder
        .courseAt(file, offset)
        .map(listing -> holeFinder.namedAt(listing, offset))
        .orElseGet(() -> holeFinder.at(file, offset));
  }

  private void show(ShownHole shown) {
    if (hole.getValue().filter(old -> old.id().equals(shown.id())).isEmpty()) {
      set(pick, HolePick.NOTHING);
    }
    set(pick, PickMapper.within(shown.hole(), pick.getValue()));
    set(hole, Optional.of(shown));
  }

  private Optional<CourseSource> findCourse() {
    Optional<Path> front = document.getValue().map(GolfDocument::file);
    List<CourseSource> listing =
        hole.getValue().stream().flatMap(shown -> holeFinder.coursesListing(shown.id())).toList();
    List<CourseSource> inFront = front.stream().flatMap(holeFinder::coursesIn).toList();
    return front
        .flatMap(file -> holeFinder.courseAt(file, caret.getValue()))
        .or(() -> inFront.stream().filter(listing::contains).findFirst())
        .or(
            () ->
                Stream.of(inFront.stream(), listing.stream(), holeFinder.courses())
                    .flatMap(courses -> courses)
                    .findFirst());
  }

  private boolean isInFront(GolfDocument candidate) {
    return document.getValue().filter(candidate::equals).isPresent();
  }

  private boolean isShowing(Path file) {
    return hole.getValue().filter(shown -> shown.id().file().equals(file)).isPresent();
  }

  /** An observable tells its watchers of any other object, even an equal one. */
  private static <T> void set(IObservableValue<T> observable, T value) {
    if (!value.equals(observable.getValue())) {
      observable.setValue(value);
    }
  }
}
