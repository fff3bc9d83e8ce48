package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MColourClause;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPaint;
import dev.puttsmith.model.golf.MTitledDeclaration;
import org.eclipse.emf.ecore.EAttribute;

/** A text that should be a colour and is none. */
final class BadColourRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    ClauseFinder.all(block, MColourClause.class)
        .forEach(clause -> check(clause, MGolfPackage.Literals.TEXT_CLAUSE__TEXT, findings));
    ClauseFinder.all(block, MPaint.class)
        .forEach(clause -> check(clause, MGolfPackage.Literals.PAINT__COLOUR, findings));
  }

  private static void check(MClause clause, EAttribute feature, FaultCollector findings) {
    String text = (String) clause.eGet(feature);
    if (ThemeTranslator.colour(text).isEmpty()) {
      SourceFault fault =
          findings.add(
              ProblemCode.BAD_COLOUR,
              NodeSpans.span(clause, feature),
              MessagePhrases.quote(text)
                  + " is no colour; write # and six hexadecimal digits, as in \"#4fc45f\"");
      String mended = "#" + text.strip().replaceFirst("^(#|0x)", "");
      if (ThemeTranslator.colour(mended).isPresent()) {
        fault.withRespelling(LiteralSyntax.quoted(mended));
      }
    }
  }
}
