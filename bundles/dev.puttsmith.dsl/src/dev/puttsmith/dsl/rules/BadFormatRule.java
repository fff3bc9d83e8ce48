package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenNumber;
import dev.puttsmith.dsl.syntax.errors.PreParseChecks;
import dev.puttsmith.game.FormatDials;
import dev.puttsmith.model.golf.MFormat;
import dev.puttsmith.model.golf.MGolfPackage;

/** A format that does not exist, or does not yet. */
final class BadFormatRule implements ValidationRule<MFormat> {
  @Override
  public void check(MFormat format, ValidationContext validationContext, FaultCollector findings) {
    WrittenNumber version = WrittenNumber.of(format, MGolfPackage.Literals.FORMAT__VERSION).get(0);
    if (version.quantity().number() > FormatDials.VERSION.greatest()) {
      findings.add(
          PreParseChecks.newerFormat(
              version.span(), NodeSpans.text(format, MGolfPackage.Literals.FORMAT__VERSION)));
    } else {
      BadNumberRule.checkAttributes(format, 1, findings);
    }
  }
}
