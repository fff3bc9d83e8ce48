package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.AchievementDeclaration;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.EncounterDeclaration;
import dev.puttsmith.model.golf.GameClause;
import dev.puttsmith.model.golf.GlyphClause;
import dev.puttsmith.model.golf.GoalClause;
import dev.puttsmith.model.golf.KindClause;
import dev.puttsmith.model.golf.PresetDeclaration;
import dev.puttsmith.model.golf.TileDeclaration;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.stream.Stream;

/** A tile, a preset, an encounter or an achievement without the one clause that it needs. */
final class Incomplete implements Rule<TitledDeclaration> {
  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    if (block instanceof TileDeclaration tile) {
      require(
          block,
          GlyphClause.class,
          "glyph",
          BadGlyph.freeFor(tile).stream().map(glyph -> "glyph " + glyph),
          findings);
    } else if (block instanceof PresetDeclaration) {
      require(block, KindClause.class, Choice.KIND.what(), Choice.KIND.words().stream(), findings);
    } else if (block instanceof EncounterDeclaration) {
      require(
          block,
          GameClause.class,
          "game",
          Choice.GAME.words().stream().map(game -> "game " + game),
          findings);
    } else if (block instanceof AchievementDeclaration) {
      require(
          block,
          GoalClause.class,
          "goal",
          Stream.of("goal " + Statistic.WINS.keyword() + " 1"),
          findings);
    }
  }

  private static void require(
      TitledDeclaration block,
      Class<? extends Clause> kind,
      String what,
      Stream<String> additions,
      Findings findings) {
    if (Clauses.first(block, kind).isEmpty()) {
      Fault fault =
          findings.add(
              Code.MISSING_CLAUSE,
              Nodes.name(block),
              "This " + Nodes.kind(block) + " has no " + what);
      additions.forEach(
          text ->
              fault.withFix(
                  "Add " + text, Rewrite.of(block).addFirst(block, Nodes.itemsOf(block), text)));
    }
  }
}
