package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Severity;
import dev.puttsmith.model.golf.MAllowance;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An {@code allow} that can silence nothing. */
final class BadAllowRule implements ValidationRule<MTitledDeclaration> {
  private static final Map<String, Severity> CODES = ProblemCode.all();

  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (MAllowance allow : block.getAllowances()) {
      Span span = NodeSpans.span(allow, MGolfPackage.Literals.ALLOWANCE__CODE);
      String code = allow.getCode().toLowerCase(Locale.ROOT);
      SourceFault fault;
      if (!CODES.containsKey(code)) {
        Optional<String> meant = MessagePhrases.nearest(code, CODES.keySet());
        String message =
            "No problem has the code "
                + MessagePhrases.quote(code)
                + MessagePhrases.didYouMean(meant);
        fault = findings.add(ProblemCode.BAD_ALLOW, span, message);
        meant.ifPresent(fault::withRespelling);
      } else if (CODES.get(code) == Severity.ERROR) {
        String message =
            MessagePhrases.quote(code) + " is an error; only warnings and infos can be allowed";
        fault = findings.add(ProblemCode.BAD_ALLOW, span, message);
      } else {
        continue;
      }
      fault.withFix("Remove this allow", TextRewrite.of(allow).remove(allow));
    }
  }
}
