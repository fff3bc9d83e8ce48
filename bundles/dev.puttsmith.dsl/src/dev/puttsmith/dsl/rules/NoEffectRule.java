package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.model.golf.MTile;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A word or a number of a tile that does nothing for the kind of tile that it is like. */
final class NoEffectRule implements ValidationRule<MTile> {
  @Override
  public void check(MTile tile, ValidationContext validationContext, FaultCollector findings) {
    OwnTile own = ThemeTranslator.surface(tile);
    for (Clause clause :
        findings.has(ProblemCode.UNKNOWN_WORD) ? List.<Clause>of() : Clause.inBlock(tile)) {
      String word = clause.keyword().toLowerCase(Locale.ROOT);
      needOf(word, own)
          .ifPresent(
              need ->
                  findings
                      .add(
                          ProblemCode.NO_EFFECT,
                          clause.head(),
                          "'" + word + "' does nothing here; it is for a tile that " + need)
                      .withFix("Remove it", TextRewrite.of(tile).remove(clause)));
    }
  }

  /** What the tile would have to be. */
  private static Optional<String> needOf(String word, OwnTile tile) {
    boolean rolledOn = tile.like() == Tile.GREEN || tile.like() == Tile.SAND;
    return Optional.ofNullable(
        switch (word) {
          case "grip", "kick", "hits", "oneway" ->
              tile.like() == Tile.BLOCK ? null : "is like block";
          case "push", "drowns" -> rolledOn ? null : "is like green or sand";
          case "penalty", "returns" ->
              tile.like() == Tile.WATER || tile.manner().drowns()
                  ? null
                  : "is like water, or drowns";
          case "angle" ->
              tile.dials().states(TileDials.PUSH) || tile.manner().oneWay()
                  ? null
                  : "pushes, or is oneway";
          default -> null;
        });
  }
}
