package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.WordChoice;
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
final class IncompleteDeclarationRule implements ValidationRule<TitledDeclaration> {
  @Override
  public void check(
      TitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    if (block instanceof TileDeclaration tile) {
      require(
          block,
          GlyphClause.class,
          "glyph",
          BadGlyphRule.freeFor(tile).stream().map(glyph -> "glyph " + glyph),
          findings);
    } else if (block instanceof PresetDeclaration) {
      require(
          block,
          KindClause.class,
          WordChoice.KIND.what(),
          WordChoice.KIND.words().stream(),
          findings);
    } else if (block instanceof EncounterDeclaration) {
      require(
          block,
          GameClause.class,
          "game",
          WordChoice.GAME.words().stream().map(game -> "game " + game),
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
      FaultCollector findings) {
    if (ClauseFinder.first(block, kind).isEmpty()) {
      SourceFault fault =
          findings.add(
              ProblemCode.MISSING_CLAUSE,
              NodeSpans.name(block),
              "This " + NodeSpans.kind(block) + " has no " + what);
      additions.forEach(
          text ->
              fault.withFix(
                  "Add " + text,
                  TextRewrite.of(block).addFirst(block, NodeSpans.itemsOf(block), text)));
    }
  }
}
