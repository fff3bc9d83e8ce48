package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.DeviceTranslator;
import dev.puttsmith.model.golf.BlockingClause;
import dev.puttsmith.model.golf.PresetEntry;
import dev.puttsmith.model.golf.RunDeclaration;

/** A preset that can shut the way is left out of a run's holes unless the run asks for such. */
final class NeverScatteredRule implements ValidationRule<RunDeclaration> {
  @Override
  public void check(
      RunDeclaration run, ValidationContext validationContext, FaultCollector findings) {
    if (ClauseFinder.first(run, BlockingClause.class).isPresent()) {
      return;
    }
    for (PresetEntry entry : ClauseFinder.scattered(run)) {
      if (ClauseFinder.linked(entry.getPreset())
          .flatMap(DeviceTranslator::kindOf)
          .filter(DeviceKind::blocks)
          .isPresent()) {
        findings
            .add(
                ProblemCode.NEVER_SCATTERED,
                NodeSpans.span(entry),
                MessagePhrases.quote(NodeSpans.text(entry))
                    + " can shut the way, so only a run that says 'blocking' scatters it")
            .withFix(
                "Add blocking",
                TextRewrite.of(run).addLast(run, NodeSpans.itemsOf(run), "blocking"))
            .withFix("Take it off the list", ListEdits.remove(TextRewrite.of(entry), entry));
      }
    }
  }
}
