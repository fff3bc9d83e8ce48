package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Severity;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.AllowClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** An {@code allow} that can silence nothing. */
final class BadAllow implements Rule<TitledDeclaration> {
  private static final Map<String, Severity> CODES = Code.all();

  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    for (AllowClause allow : Clauses.all(block, AllowClause.class)) {
      Span span = Nodes.span(allow, GolfPackage.Literals.ALLOW_CLAUSE__CODE);
      String code = allow.getCode().toLowerCase(Locale.ROOT);
      Fault fault;
      if (!CODES.containsKey(code)) {
        Optional<String> meant = Words.nearest(code, CODES.keySet());
        String message = "No problem has the code " + Words.quote(code) + Words.didYouMean(meant);
        fault = findings.add(Code.BAD_ALLOW, span, message);
        meant.ifPresent(fault::withRespelling);
      } else if (CODES.get(code) == Severity.ERROR) {
        String message = Words.quote(code) + " is an error; only warnings and infos can be allowed";
        fault = findings.add(Code.BAD_ALLOW, span, message);
      } else {
        continue;
      }
      fault.withFix("Remove this allow", Rewrite.of(allow).remove(allow));
    }
  }
}
