package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A hole has exactly one of each. Where its map lacks one, a lane may have it. */
final class TeeAndCupRule implements MapRule {
  /** Square tiles. */
  private static final double ROOMY = 0.5;

  @Override
  public boolean appliesTo(MMappedDeclaration hole) {
    return MapRule.super.appliesTo(hole) || ModelQueries.isAreaHole(hole);
  }

  private static void reportForAreas(
      DeclaredMap map, Tile tile, ProblemCode code, FaultCollector findings) {
    String word = MessagePhrases.tile(tile);
    SourceFault fault =
        findings.add(
            code,
            NodeSpans.name(map.declaration()),
            "This hole has no %s; place one, as in '%1$s at (1, 1)'".formatted(word));
    map.areas().stream()
        .limit(1)
        .flatMap(shape -> shape.pieces().stream())
        .filter(piece -> ConvexPolygons.area(piece) > ROOMY)
        .map(ConvexPolygons::middle)
        .min(Comparator.comparingDouble(place -> tile == Tile.TEE ? -place.y() : place.y()))
        .map(place -> word + " at " + MessagePhrases.centimetres(place))
        .ifPresent(
            clause ->
                fault.withFix("Add " + clause, map.rewrite().addLast(map.declaration(), clause)));
  }

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    check(map, Tile.TEE, Tile.CUP, ProblemCode.NO_TEE, ProblemCode.SEVERAL_TEES, findings);
    check(map, Tile.CUP, Tile.TEE, ProblemCode.NO_CUP, ProblemCode.SEVERAL_CUPS, findings);
  }

  private static void check(
      DeclaredMap map,
      Tile tile,
      Tile other,
      ProblemCode none,
      ProblemCode several,
      FaultCollector findings) {
    List<Cell> cells = map.cellsOf(tile);
    if (cells.size() > 1) {
      reportSeveral(map, tile, other, several, findings);
    } else if (map.rows().isEmpty()
        && !(tile == Tile.TEE ? map.hole().hasTee() : map.hole().hasCup())) {
      reportForAreas(map, tile, none, findings);
    } else if (cells.isEmpty()
        && !(tile == Tile.TEE ? map.hole().hasTee() : map.hole().hasCup())
        && map.hole().land().lanes().isEmpty()
        && map.cellsOf(other).size() <= 1
        && !findings.has(ProblemCode.UNKNOWN_TILE, ProblemCode.RAGGED_ROW)) {
      SourceFault fault =
          findings.add(
              none,
              map.head(),
              "This map has no %s; mark one cell with '%s'"
                  .formatted(MessagePhrases.tile(tile), tile.glyph()));
      placeFor(map, tile)
          .ifPresent(
              cell ->
                  fault.withFix(
                      "Put the " + MessagePhrases.tile(tile) + " at " + cell,
                      map.paint(List.of(cell), tile)));
    }
  }

  /** Marks the second one. If the tile that goes with it is missing, it may have been meant. */
  static void reportSeveral(
      DeclaredMap map, Tile tile, Tile other, ProblemCode code, FaultCollector findings) {
    List<Cell> cells = map.cellsOf(tile);
    Cell second = cells.get(1);
    boolean lacksOther = map.cellsOf(other).isEmpty();
    String lack = lacksOther ? " and no '" + other.glyph() + "'" : "";
    SourceFault fault =
        findings
            .add(
                code,
                map.span(second),
                "This map has %s %ss ('%s')%s; the first is at %s"
                    .formatted(
                        cells.size(), MessagePhrases.tile(tile), tile.glyph(), lack, cells.get(0)))
            .on(cells.subList(1, cells.size()));
    if (lacksOther) {
      fault.withFix("Change this one to " + other.glyph(), map.paint(List.of(second), other));
    }
    for (Cell kept : List.of(cells.get(0), second)) {
      List<Cell> rest = cells.stream().filter(cell -> !cell.equals(kept)).toList();
      fault.withFix("Keep only the one at " + kept, map.paint(rest, Tile.GREEN));
    }
  }

  /** The green nearest to the middle of the bottom for a tee, and of the top for a cup. */
  private static Optional<Cell> placeFor(DeclaredMap map, Tile tile) {
    Point ideal =
        new Point((map.tiles().width() - 1) / 2.0, tile == Tile.TEE ? map.tiles().height() - 2 : 1);
    return map.greenNearest(ideal);
  }
}
