package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.errors.PreParseChecks;
import dev.puttsmith.model.golf.MFormat;
import dev.puttsmith.model.golf.MQuantity;

/** A format that does not exist, or does not yet. */
final class BadFormatRule implements ValidationRule<MFormat> {
  @Override
  public void check(MFormat format, ValidationContext validationContext, FaultCollector findings) {
    MQuantity version = format.getVersion();
    if (version.getNumber() > NumberField.FORMAT.greatest()) {
      findings.add(PreParseChecks.newerFormat(NodeSpans.span(version), NodeSpans.text(version)));
    } else {
      BadNumberRule.check(version, NumberField.FORMAT, 1, findings);
    }
  }
}
