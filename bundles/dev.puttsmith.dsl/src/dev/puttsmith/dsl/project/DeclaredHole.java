package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.edit.HoleEdits;
import dev.puttsmith.dsl.edit.PhysicsEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.rules.ParFindingLocator;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.solver.ParReport;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A hole or the body of a piece under one set of conditions, and its declaration. */
sealed class DeclaredHole implements HoleSource permits DeclaredPiece {
  /** The declared profile that the hole is played under. */
  record DeclaredProfile(ParsedFile source, MPhysics physics) {}

  private final FileSnapshot snapshot;
  private final MMappedDeclaration declaration;
  private final Hole hole;
  private final List<Problem> errors;
  private final Optional<DeclaredProfile> tuned;
  private final List<MRow> rows;
  private final List<MDevice> devices;

  DeclaredHole(
      FileSnapshot snapshot,
      MMappedDeclaration declaration,
      Hole hole,
      List<Problem> errors,
      Optional<DeclaredProfile> tuned) {
    this.snapshot = snapshot;
    this.declaration = declaration;
    this.hole = hole;
    this.errors = errors;
    this.tuned = tuned;
    rows = ClauseFinder.rows(declaration);
    devices = ClauseFinder.all(declaration, MDevice.class);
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
    return NodeSpans.span(declaration);
  }

  @Override
  public Span nameSpan() {
    return NodeSpans.name(declaration);
  }

  @Override
  public Optional<Span> spanOf(Cell cell) {
    return NodeSpans.cell(rows, cell);
  }

  /** A caret just after a row is still on the last cell of it. */
  @Override
  public Optional<Cell> cellAt(int offset) {
    for (int row = 0; row < rows.size(); row++) {
      Span span = NodeSpans.span(rows.get(row));
      if (span.touches(offset)) {
        int through = Math.min(offset - span.offset() + 1, span.length());
        return Optional.of(new Cell(rows.get(row).getGlyphs().codePointCount(0, through) - 1, row));
      }
    }
    return Optional.empty();
  }

  @Override
  public Span spanOfDevice(int index) {
    return ClauseEdits.withAllowances(devices.get(index));
  }

  @Override
  public OptionalInt deviceAt(int offset) {
    return IntStream.range(0, devices.size())
        .filter(index -> spanOfDevice(index).touches(offset))
        .findFirst();
  }

  @Override
  public Span spanOfLane(int index) {
    return NodeSpans.span(ClauseFinder.all(declaration, MLane.class).get(index));
  }

  @Override
  public Span spanOfSection(int lane, int section) {
    return NodeSpans.span(
        ClauseFinder.all(declaration, MLane.class).get(lane).getSections().get(section));
  }

  @Override
  public Span spanOfSlope(int index) {
    return NodeSpans.span(ClauseFinder.all(declaration, MSlope.class).get(index));
  }

  @Override
  public Span spanOfFeature(int index) {
    return NodeSpans.span(ClauseFinder.all(declaration, MFeature.class).get(index));
  }

  @Override
  public FileEdit editTo(String label, Hole wanted) {
    return snapshot.edit(label, HoleEdits.change(declaration, hole, wanted));
  }

  @Override
  public FileEdit setConstant(PhysicsConstant constant, double value) {
    String label = "Set " + constant.keyword();
    if (hole.physics().get(constant) == value) {
      return snapshot.edit(label, TextRewrite.of(declaration));
    }
    if (tuned.isPresent()) {
      TextRewrite rewrite = PhysicsEdits.set(tuned.get().physics(), constant, value);
      return tuned.get().source().edit(label, rewrite.replacements());
    }
    // A piece names no physics; only its run can be given a profile.
    return snapshot.edit(
        label,
        declaration instanceof MHole own
            ? PhysicsEdits.derive(own, hole.physics(), constant, value)
            : TextRewrite.of(declaration));
  }

  @Override
  public List<Problem> problemsOf(ParReport report) {
    return ParFindingLocator.of(declaration, hole, report).stream().map(snapshot::problem).toList();
  }

  @Override
  public Problem missingPar() {
    return snapshot.problem(
        new SourceFault(
            ProblemCode.NO_PAR,
            nameSpan(),
            "No par is declared, and the check could suggest none. Declare one, as in 'par 3', or make the hole easier"));
  }
}
