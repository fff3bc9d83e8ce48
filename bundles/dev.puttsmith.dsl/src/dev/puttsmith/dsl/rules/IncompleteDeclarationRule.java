package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.model.golf.MAchievement;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MGameClause;
import dev.puttsmith.model.golf.MGlyphClause;
import dev.puttsmith.model.golf.MGoal;
import dev.puttsmith.model.golf.MKindClause;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MTile;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.stream.Stream;

/** A tile, a preset, an encounter or an achievement without the one clause that it needs. */
final class IncompleteDeclarationRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    if (block instanceof MTile tile) {
      require(
          block,
          MGlyphClause.class,
          "glyph",
          BadGlyphRule.freeFor(tile).stream().map(glyph -> "glyph " + glyph),
          findings);
    } else if (block instanceof MPreset) {
      require(
          block,
          MKindClause.class,
          WordChoice.KIND.what(),
          WordChoice.KIND.words().stream(),
          findings);
    } else if (block instanceof MEncounter) {
      require(
          block,
          MGameClause.class,
          "game",
          WordChoice.GAME.words().stream().map(game -> "game " + game),
          findings);
    } else if (block instanceof MAchievement) {
      require(
          block,
          MGoal.class,
          "goal",
          Stream.of("goal " + Statistic.WINS.keyword() + " 1"),
          findings);
    }
  }

  private static void require(
      MTitledDeclaration block,
      Class<? extends MClause> kind,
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
