package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.ThemeTranslator;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ColourClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.PaintClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import org.eclipse.emf.ecore.EAttribute;

/** A text that should be a colour and is none. */
final class BadColourRule implements ValidationRule<TitledDeclaration> {
  @Override
  public void check(
      TitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    ClauseFinder.all(block, ColourClause.class)
        .forEach(clause -> check(clause, GolfPackage.Literals.TEXT_CLAUSE__TEXT, findings));
    ClauseFinder.all(block, PaintClause.class)
        .forEach(clause -> check(clause, GolfPackage.Literals.PAINT_CLAUSE__COLOUR, findings));
  }

  private static void check(Clause clause, EAttribute feature, FaultCollector findings) {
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
