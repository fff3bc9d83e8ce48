package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.Edit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.ClauseEdits;
import dev.puttsmith.dsl.edit.HoleEdits;
import dev.puttsmith.dsl.edit.PhysicsEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.rules.ParFindings;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.solver.ParReport;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A hole or the body of a piece under one set of conditions, and its declaration. */
sealed class WrittenHole implements HoleSource permits WrittenPiece {
  /** The declared profile that the hole is played under. */
  record Tuned(Source source, PhysicsDeclaration physics) {}

  private final FileSnapshot snapshot;
  private final MappedDeclaration declaration;
  private final Hole hole;
  private final List<Problem> errors;
  private final Optional<Tuned> tuned;
  private final List<Row> rows;
  private final List<DeviceClause> devices;

  WrittenHole(
      FileSnapshot snapshot,
      MappedDeclaration declaration,
      Hole hole,
      List<Problem> errors,
      Optional<Tuned> tuned) {
    this.snapshot = snapshot;
    this.declaration = declaration;
    this.hole = hole;
    this.errors = errors;
    this.tuned = tuned;
    rows = Clauses.rows(declaration);
    devices = Clauses.all(declaration, DeviceClause.class);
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
    return Nodes.span(declaration);
  }

  @Override
  public Span nameSpan() {
    return Nodes.name(declaration);
  }

  @Override
  public Optional<Span> spanOf(Cell cell) {
    return Nodes.cell(rows, cell);
  }

  /** A caret just after a row is still on the last cell of it. */
  @Override
  public Optional<Cell> cellAt(int offset) {
    for (int row = 0; row < rows.size(); row++) {
      Span span = Nodes.span(rows.get(row));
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
    return Nodes.span(Clauses.all(declaration, LaneClause.class).get(index));
  }

  @Override
  public Span spanOfSection(int lane, int section) {
    return Nodes.span(
        Clauses.all(declaration, LaneClause.class).get(lane).getSections().get(section));
  }

  @Override
  public Span spanOfSlope(int index) {
    return Nodes.span(Clauses.all(declaration, SlopeClause.class).get(index));
  }

  @Override
  public Span spanOfFeature(int index) {
    return Nodes.span(Clauses.all(declaration, FeatureClause.class).get(index));
  }

  @Override
  public Edit editTo(String label, Hole wanted) {
    return snapshot.edit(label, HoleEdits.change(declaration, hole, wanted));
  }

  @Override
  public Edit setConstant(Constant constant, double value) {
    String label = "Set " + constant.keyword();
    if (hole.physics().get(constant) == value) {
      return snapshot.edit(label, Rewrite.of(declaration));
    }
    if (tuned.isPresent()) {
      Rewrite rewrite = PhysicsEdits.set(tuned.get().physics(), constant, value);
      return tuned.get().source().edit(label, rewrite.replacements());
    }
    // A piece names no physics; only its run can be given a profile.
    return snapshot.edit(
        label,
        declaration instanceof HoleDeclaration own
            ? PhysicsEdits.derive(own, hole.physics(), constant, value)
            : Rewrite.of(declaration));
  }

  @Override
  public List<Problem> problemsOf(ParReport report) {
    return ParFindings.of(declaration, hole, report).stream().map(snapshot::problem).toList();
  }

  @Override
  public Problem missingPar() {
    return snapshot.problem(
        new Fault(
            Code.NO_PAR,
            nameSpan(),
            "No par is declared, and the check could suggest none. Declare one, as in 'par 3', or make the hole easier"));
  }
}
