package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.HoleEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.solver.ParFinding;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.ShotRoute;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Finds the place in the text for each finding of a par check. */
public final class ParFindingLocator {
  private final MMappedDeclaration declaration;
  private final Hole hole;
  private final ParReport report;

  private ParFindingLocator(MMappedDeclaration declaration, Hole hole, ParReport report) {
    this.declaration = declaration;
    this.hole = hole;
    this.report = report;
  }

  public static List<SourceFault> of(MMappedDeclaration declaration, Hole hole, ParReport report) {
    ParFindingLocator placing = new ParFindingLocator(declaration, hole, report);
    FaultCollector findings = new FaultCollector(declaration);
    report.findings().forEach(finding -> findings.add(placing.fault(finding)));
    return findings.unsilenced();
  }

  /** For findings about the holes of a course, by their places among its entries. */
  public static List<SourceFault> of(
      MCourse course, List<Span> entries, Map<Integer, ParFinding> found) {
    FaultCollector findings = new FaultCollector(course);
    found.forEach(
        (place, finding) ->
            findings.add(
                new SourceFault(
                    finding.kind().code(),
                    finding.kind().severity(),
                    entries.get(place),
                    finding.message())));
    return findings.unsilenced();
  }

  private SourceFault fault(ParFinding finding) {
    List<Cell> cells =
        finding.places().stream()
            .map(hole::toTiles)
            .map(place -> Cell.at(place.x(), place.y()))
            .filter(hole.map()::contains)
            .distinct()
            .toList();
    return switch (finding.kind()) {
      case NO_ROUTE ->
          onCells(finding, hole.map().cellsOf(Tile.CUP), LaneSectionLocator.cup(declaration));
      case TRAP ->
          onCells(
              finding,
              cells,
              finding.places().stream()
                  .findFirst()
                  .flatMap(place -> LaneSectionLocator.at(declaration, hole, hole.toTiles(place))));
      case PAR_UNREACHABLE, PAR_OFF, PAR_NEAR -> withParFix(onPar(finding));
      case PAR_UNDECIDED, PLAYERS_GIVE_UP -> onPar(finding).on(cells);
      case ACE ->
          onCells(finding, hole.map().cellsOf(Tile.TEE), LaneSectionLocator.tee(declaration));
      case GOAL_MISSED ->
          at(
              finding,
              Clause.first(declaration, MGolfPackage.Literals.PAR_GOAL_OWNER__GOALS)
                  .map(Clause::head));
      case BROKEN_SOLUTION -> brokenSolution(finding).on(cells);
    };
  }

  private SourceFault brokenSolution(ParFinding finding) {
    Optional<Span> keyword =
        Clause.first(declaration, MGolfPackage.Literals.HOLE__SOLUTION).map(Clause::head);
    SourceFault fault = at(finding, keyword);
    report
        .best()
        .map(route -> route.shots().stream().map(Stroke::of).toList())
        .ifPresent(
            best -> fault.withFix("Record the best route instead", to(hole.withSolution(best))));
    return fault.withFix("Remove the solution", to(hole.withSolution(List.of())));
  }

  private SourceFault withParFix(SourceFault fault) {
    int fewest = report.best().map(ShotRoute::strokes).orElse(0);
    int par = Math.max(fewest, report.suggestedPar().orElse(0));
    return par == 0 || par > HoleDials.PAR.greatest() || hole.par().equals(OptionalInt.of(par))
        ? fault
        : fault.withFix("Set par to " + par, to(hole.withPar(OptionalInt.of(par))));
  }

  private TextRewrite to(Hole wanted) {
    return HoleEdits.change(declaration, hole, wanted, List.of());
  }

  private SourceFault onPar(ParFinding finding) {
    return at(
        finding, Clause.first(declaration, MGolfPackage.Literals.HOLE__PAR).map(Clause::span));
  }

  /** On the first of some cells, or else on a section of a lane. */
  private SourceFault onCells(ParFinding finding, List<Cell> cells, Optional<MSection> section) {
    List<MRow> rows = ModelQueries.rows(declaration);
    return at(
            finding,
            cells.stream()
                .findFirst()
                .flatMap(cell -> NodeSpans.cell(rows, cell))
                .or(() -> section.map(NodeSpans::span)))
        .on(cells);
  }

  private SourceFault at(ParFinding finding, Optional<Span> span) {
    return new SourceFault(
        finding.kind().code(),
        finding.kind().severity(),
        span.orElseGet(() -> NodeSpans.name(declaration)),
        finding.message());
  }
}
