package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Devices;
import dev.puttsmith.model.golf.BlockingClause;
import dev.puttsmith.model.golf.PresetEntry;
import dev.puttsmith.model.golf.RunDeclaration;

/** A preset that can shut the way is left out of a run's holes unless the run asks for such. */
final class NeverScattered implements Rule<RunDeclaration> {
  @Override
  public void check(RunDeclaration run, Surroundings surroundings, Findings findings) {
    if (Clauses.first(run, BlockingClause.class).isPresent()) {
      return;
    }
    for (PresetEntry entry : Clauses.scattered(run)) {
      if (Clauses.linked(entry.getPreset())
          .flatMap(Devices::kindOf)
          .filter(DeviceKind::blocks)
          .isPresent()) {
        findings
            .add(
                Code.NEVER_SCATTERED,
                Nodes.span(entry),
                Words.quote(Nodes.text(entry))
                    + " can shut the way, so only a run that says 'blocking' scatters it")
            .withFix("Add blocking", Rewrite.of(run).addLast(run, Nodes.itemsOf(run), "blocking"))
            .withFix("Take it off the list", ListEdits.remove(Rewrite.of(entry), entry));
      }
    }
  }
}
