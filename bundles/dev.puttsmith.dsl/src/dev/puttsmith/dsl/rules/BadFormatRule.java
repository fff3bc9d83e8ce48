package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.errors.PreParseChecks;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.Format;
import dev.puttsmith.model.golf.Quantity;

/** A format that does not exist, or does not yet. */
final class BadFormatRule implements ValidationRule<Format> {
  @Override
  public void check(Format format, ValidationContext validationContext, FaultCollector findings) {
    Quantity version = format.getVersion();
    if (version.getNumber() > NumberField.FORMAT.greatest()) {
      findings.add(PreParseChecks.newerFormat(NodeSpans.span(version), NodeSpans.text(version)));
    } else {
      BadNumberRule.check(version, NumberField.FORMAT, 1, findings);
    }
  }
}
