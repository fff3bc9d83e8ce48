package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.model.golf.MAchievement;
import dev.puttsmith.model.golf.MEncounter;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPreset;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;

/** A tile, a preset, an encounter or an achievement without the one clause that it needs. */
final class IncompleteDeclarationRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    if (block instanceof MPreset) {
      require(
          block,
          MGolfPackage.Literals.PRESET__DEVICE,
          WordChoice.KIND.what(),
          WordChoice.KIND.words().stream(),
          findings);
    } else if (block instanceof MEncounter) {
      require(
          block,
          MGolfPackage.Literals.ENCOUNTER__GAME,
          "game",
          WordChoice.GAME.words().stream().map(game -> "game " + game),
          findings);
    } else if (block instanceof MAchievement) {
      require(
          block,
          MGolfPackage.Literals.ACHIEVEMENT__GOAL,
          "goal",
          Stream.of("goal " + Statistic.WINS.keyword() + " 1"),
          findings);
    }
  }

  private static void require(
      MTitledDeclaration block,
      EStructuralFeature feature,
      String what,
      Stream<String> additions,
      FaultCollector findings) {
    if (!block.eIsSet(feature)) {
      SourceFault fault =
          findings.add(
              ProblemCode.MISSING_CLAUSE,
              NodeSpans.name(block),
              "This " + NodeSpans.kind(block) + " has no " + what);
      additions.forEach(
          text -> fault.withFix("Add " + text, TextRewrite.of(block).addFirst(block, text)));
    }
  }
}
