package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.DeviceTranslator;
import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MPresetEntry;
import dev.puttsmith.model.golf.MRun;

/** A preset that can shut the way is left out of a run's holes unless the run asks for such. */
final class NeverScatteredRule implements ValidationRule<MRun> {
  @Override
  public void check(MRun run, ValidationContext validationContext, FaultCollector findings) {
    if (run.isBlocking()) {
      return;
    }
    for (MPresetEntry entry : run.getScatter()) {
      if (ModelQueries.linked(entry.getPreset())
          .flatMap(DeviceTranslator::kindOf)
          .filter(DeviceKind::blocks)
          .isPresent()) {
        findings
            .add(
                ProblemCode.NEVER_SCATTERED,
                NodeSpans.span(entry),
                MessagePhrases.quote(NodeSpans.text(entry))
                    + " can shut the way, so only a run that says 'blocking' scatters it")
            .withFix("Add blocking", TextRewrite.of(run).addLast(run, "blocking"))
            .withFix("Take it off the list", ListEdits.remove(TextRewrite.of(entry), entry));
      }
    }
  }
}
