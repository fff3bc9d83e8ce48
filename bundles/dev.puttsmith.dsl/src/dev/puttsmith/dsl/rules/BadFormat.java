package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.dsl.syntax.errors.Refusals;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.Format;
import dev.puttsmith.model.golf.Quantity;

/** A format that does not exist, or does not yet. */
final class BadFormat implements Rule<Format> {
  @Override
  public void check(Format format, Surroundings surroundings, Findings findings) {
    Quantity version = format.getVersion();
    if (version.getNumber() > Field.FORMAT.greatest()) {
      findings.add(Refusals.newerFormat(Nodes.span(version), Nodes.text(version)));
    } else {
      BadNumber.check(version, Field.FORMAT, 1, findings);
    }
  }
}
