package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.EntityTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.game.PropertyValue;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage;
import java.util.List;
import java.util.Optional;

/** A field whose range or default does not fit it. */
final class BadFieldRule implements ValidationRule<MEntity> {
  @Override
  public void check(MEntity entity, ValidationContext validationContext, FaultCollector findings) {
    for (MField written : entity.getFields()) {
      if (!findings.hasErrorIn(NodeSpans.span(written))) {
        check(written, EntityTranslator.field(written), findings);
      }
    }
  }

  private static void check(MField written, EntityField field, FaultCollector findings) {
    boolean ranged = written.isSetLeast() || written.isSetGreatest();
    if (ranged && (field.type() != PropertyValue.Type.NUMBER || field.least() > field.greatest())) {
      Span range =
          Span.between(
              NodeSpans.keyword(written, written.isSetLeast() ? "from" : "to")
                  .orElseThrow()
                  .offset(),
              NodeSpans.span(
                      written,
                      written.isSetGreatest()
                          ? MGolfPackage.Literals.FIELD__GREATEST
                          : MGolfPackage.Literals.FIELD__LEAST)
                  .end());
      (field.type() == PropertyValue.Type.NUMBER
              ? findings.add(ProblemCode.OUT_OF_RANGE, range, "This range ends before it begins")
              : findings.add(ProblemCode.WRONG_TYPE, range, "Only a number has a range"))
          .withFix("Remove the range", TextRewrite.of(written).remove(range));
    } else if (written.getStandard() != null) {
      Span standard =
          Span.between(
              NodeSpans.keyword(written, "default").orElseThrow().offset(),
              NodeSpans.span(written).end());
      (field.type() == PropertyValue.Type.LINK
              ? Optional.of(
                  findings.add(
                      ProblemCode.WRONG_TYPE,
                      standard,
                      "A link has no default, since each hole has names of its own"))
              : new ValueChecker(field, findings).check(written.getStandard(), List.of()))
          .ifPresent(
              fault ->
                  fault.withFix("Remove the default", TextRewrite.of(written).remove(standard)));
    }
  }
}
