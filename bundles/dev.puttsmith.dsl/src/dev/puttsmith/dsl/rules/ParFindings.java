package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.HoleEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.SolutionClause;
import dev.puttsmith.solver.Finding;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.Route;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the place in the text for each finding of a par check. */
public final class ParFindings {
  private final MappedDeclaration declaration;
  private final Hole hole;
  private final ParReport report;

  private ParFindings(MappedDeclaration declaration, Hole hole, ParReport report) {
    this.declaration = declaration;
    this.hole = hole;
    this.report = report;
  }

  public static List<Fault> of(MappedDeclaration declaration, Hole hole, ParReport report) {
    ParFindings placing = new ParFindings(declaration, hole, report);
    Findings findings = new Findings(declaration);
    report.findings().forEach(finding -> findings.add(placing.fault(finding)));
    return findings.unsilenced();
  }

  private Fault fault(Finding finding) {
    List<Cell> cells =
        finding.places().stream()
            .map(hole::toTiles)
            .map(place -> Cell.at(place.x(), place.y()))
            .filter(hole.map()::contains)
            .distinct()
            .toList();
    return switch (finding.kind()) {
      case NO_ROUTE -> onCells(finding, hole.map().cellsOf(Tile.CUP), Landmarks.cup(declaration));
      case TRAP ->
          onCells(
              finding,
              cells,
              finding.places().stream()
                  .findFirst()
                  .flatMap(place -> Landmarks.at(declaration, hole, hole.toTiles(place))));
      case PAR_UNREACHABLE, PAR_OFF, PAR_NEAR -> withParFix(onClause(finding, ParClause.class));
      case PAR_UNDECIDED, PLAYERS_GIVE_UP -> onClause(finding, ParClause.class).on(cells);
      case ACE -> onCells(finding, hole.map().cellsOf(Tile.TEE), Landmarks.tee(declaration));
      case BROKEN_SOLUTION -> brokenSolution(finding).on(cells);
    };
  }

  private Fault brokenSolution(Finding finding) {
    Optional<Span> keyword = Clauses.first(declaration, SolutionClause.class).map(Nodes::head);
    Fault fault = at(finding, keyword);
    report
        .best()
        .map(route -> route.shots().stream().map(Stroke::of).toList())
        .ifPresent(
            best -> fault.withFix("Record the best route instead", to(hole.withSolution(best))));
    return fault.withFix("Remove the solution", to(hole.withSolution(List.of())));
  }

  private Fault withParFix(Fault fault) {
    int fewest = report.best().map(Route::strokes).orElse(0);
    int par = Math.max(fewest, report.suggestedPar().orElse(0));
    return par == 0 || par > Field.PAR.greatest() || hole.par().equals(OptionalInt.of(par))
        ? fault
        : fault.withFix("Set par to " + par, to(hole.withPar(OptionalInt.of(par))));
  }

  private Rewrite to(Hole wanted) {
    return HoleEdits.change(declaration, hole, wanted);
  }

  private Fault onClause(Finding finding, Class<? extends Clause> kind) {
    return at(finding, Clauses.first(declaration, kind).map(Nodes::span));
  }

  /** On the first of some cells, or else on a section of a lane. */
  private Fault onCells(Finding finding, List<Cell> cells, Optional<SectionClause> section) {
    List<Row> rows = Clauses.rows(declaration);
    return at(
            finding,
            cells.stream()
                .findFirst()
                .flatMap(cell -> Nodes.cell(rows, cell))
                .or(() -> section.map(Nodes::span)))
        .on(cells);
  }

  private Fault at(Finding finding, Optional<Span> span) {
    return new Fault(
        finding.kind().code(),
        finding.kind().severity(),
        span.orElseGet(() -> Nodes.name(declaration)),
        finding.message());
  }
}
