package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.HoleEdits;
import dev.puttsmith.dsl.edit.PhysicsEdits;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.rules.ParFindingLocator;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.solver.ParReport;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A hole or the body of a piece under one set of conditions, and where it is written. */
sealed class DeclaredHole implements HoleSource permits DeclaredPiece {
  /** The declared profile that the hole is played under, in whichever file. */
  record DeclaredProfile(ModelHandle file, Span span) {}

  final HoleSpans spans;
  private final FileSnapshot snapshot;
  private final Hole hole;
  private final List<Problem> errors;
  private final Optional<DeclaredProfile> tuned;

  DeclaredHole(
      FileSnapshot snapshot,
      HoleSpans spans,
      Hole hole,
      List<Problem> errors,
      Optional<DeclaredProfile> tuned) {
    this.snapshot = snapshot;
    this.spans = spans;
    this.hole = hole;
    this.errors = errors;
    this.tuned = tuned;
  }

  @Override
  public FileSnapshot snapshot() {
    return snapshot;
  }

  @Override
  public Hole hole() {
    return hole;
  }

  @Override
  public boolean playable() {
    return errors.isEmpty() && hole.hasTeeAndCup();
  }

  @Override
  public List<Problem> errors() {
    return errors;
  }

  @Override
  public Span span() {
    return spans.whole();
  }

  @Override
  public Span nameSpan() {
    return spans.name();
  }

  @Override
  public Optional<Span> spanOf(Cell cell) {
    return spans.cell(snapshot.text(), cell);
  }

  @Override
  public Optional<Cell> cellAt(int offset) {
    return spans.cellAt(snapshot.text(), offset);
  }

  @Override
  public Span spanOfDevice(int index) {
    return spans.devices().get(index);
  }

  @Override
  public OptionalInt deviceAt(int offset) {
    return IntStream.range(0, spans.devices().size())
        .filter(index -> spanOfDevice(index).touches(offset))
        .findFirst();
  }

  @Override
  public Span spanOfLane(int index) {
    return spans.lanes().get(index);
  }

  @Override
  public Span spanOfSection(int lane, int section) {
    return spans.sections().get(lane).get(section);
  }

  @Override
  public Span spanOfSlope(int index) {
    return spans.slopes().get(index);
  }

  @Override
  public Span spanOfFeature(int index) {
    return spans.features().get(index);
  }

  @Override
  public FileEdit editTo(String label, Hole wanted) {
    return snapshot.bringingNeeds(
        label,
        HoleEdits.change(declaration(), hole, wanted, snapshot.presetsFor(wanted)),
        hole,
        wanted);
  }

  @Override
  public FileEdit setConstant(PhysicsConstant constant, double value) {
    String label = "Set " + constant.keyword();
    boolean same = hole.physics().get(constant) == value;
    if (!same && tuned.isPresent()) {
      ModelHandle file = tuned.get().file();
      MPhysics physics = file.declarationAt(tuned.get().span(), MPhysics.class);
      return file.edit(label, PhysicsEdits.set(physics, constant, value));
    }
    // A piece names no physics; only its run can be given a profile.
    return !same && declaration() instanceof MHole own
        ? snapshot.model().edit(label, PhysicsEdits.derive(own, hole.physics(), constant, value))
        : snapshot.model().source().edit(label, List.of());
  }

  @Override
  public List<Problem> problemsOf(ParReport report) {
    return report.findings().isEmpty()
        ? List.of()
        : ParFindingLocator.of(declaration(), hole, report).stream().map(this::problem).toList();
  }

  @Override
  public Problem missingPar() {
    return problem(
        new SourceFault(
            ProblemCode.NO_PAR,
            nameSpan(),
            "No par is declared, and the check could suggest none. Declare one, as in 'par 3', or"
                + " make the hole easier"));
  }

  private Problem problem(SourceFault fault) {
    return ProblemLocator.problem(
        snapshot.model().source(), fault, Optional.of(nameSpan().of(snapshot.text())));
  }

  private MMappedDeclaration declaration() {
    return snapshot.model().declarationAt(span(), MMappedDeclaration.class);
  }
}
