package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ThemeTranslator;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPaint;
import dev.puttsmith.model.golf.MTitledDeclaration;

/** A text that should be a colour and is none. */
final class BadColourRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    Clause.of(
            block,
            block instanceof MEntity
                ? MGolfPackage.Literals.ENTITY__COLOUR
                : MGolfPackage.Literals.TILE__COLOUR)
        .forEach(clause -> check(block, clause.value(), findings));
    for (MPaint paint : ModelQueries.all(block.eContents(), MPaint.class)) {
      check(block, NodeSpans.span(paint, MGolfPackage.Literals.PAINT__COLOUR), findings);
    }
  }

  private static void check(MTitledDeclaration block, Span span, FaultCollector findings) {
    String text = LiteralSyntax.unquoted(span.of(GolfResource.of(block).text()));
    if (ThemeTranslator.colour(text).isEmpty()) {
      SourceFault fault =
          findings.add(
              ProblemCode.BAD_COLOUR,
              span,
              MessagePhrases.quote(text)
                  + " is no colour; write # and six hexadecimal digits, as in \"#4fc45f\"");
      String mended = "#" + text.strip().replaceFirst("^(#|0x)", "");
      if (ThemeTranslator.colour(mended).isPresent()) {
        fault.withRespelling(LiteralSyntax.quoted(mended));
      }
    }
  }
}
