package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.ClearClause;

/** A corner of a clearing that is outside its piece. */
final class ClearOffMap implements MapRule {
  @Override
  public void check(WrittenMap map, Findings findings) {
    TileMap tiles = map.tiles();
    for (ClearClause clause : Clauses.all(map.declaration(), ClearClause.class)) {
      Clearing clearing = Translation.clearing(clause);
      boolean first = !tiles.contains(clearing.from());
      Cell corner = first ? clearing.from() : clearing.to();
      if (!tiles.contains(corner) && !findings.hasErrorIn(Nodes.span(clause))) {
        findings
            .add(
                Code.OUT_OF_RANGE,
                Nodes.span(first ? clause.getFrom() : clause.getTo()),
                corner + map.beyond())
            .withRespelling(map.nearest(corner).toString());
      }
    }
  }
}
