package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Looks;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ColourClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.PaintClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import org.eclipse.emf.ecore.EAttribute;

/** A text that should be a colour and is none. */
final class BadColour implements Rule<TitledDeclaration> {
  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    Clauses.all(block, ColourClause.class)
        .forEach(clause -> check(clause, GolfPackage.Literals.TEXT_CLAUSE__TEXT, findings));
    Clauses.all(block, PaintClause.class)
        .forEach(clause -> check(clause, GolfPackage.Literals.PAINT_CLAUSE__COLOUR, findings));
  }

  private static void check(Clause clause, EAttribute feature, Findings findings) {
    String text = (String) clause.eGet(feature);
    if (Looks.colour(text).isEmpty()) {
      Fault fault =
          findings.add(
              Code.BAD_COLOUR,
              Nodes.span(clause, feature),
              Words.quote(text)
                  + " is no colour; write # and six hexadecimal digits, as in \"#4fc45f\"");
      String mended = "#" + text.strip().replaceFirst("^(#|0x)", "");
      if (Looks.colour(mended).isPresent()) {
        fault.withRespelling(Literals.quoted(mended));
      }
    }
  }
}
