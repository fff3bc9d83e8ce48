package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.dsl.syntax.WrittenNumber;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.NumberUnit;
import dev.puttsmith.model.Quantity;
import dev.puttsmith.model.Suffix;
import dev.puttsmith.model.golf.MCell;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MEntity;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPlacement;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** A number outside its range in the Ecore, or with a suffix that its unit does not take. */
final class BadNumberRule implements ValidationRule<MDeclaration> {
  /**
   * A number that is to be judged.
   *
   * @param keyword what the message calls it
   */
  private record Subject(
      EObject owner,
      WrittenNumber number,
      NumberField field,
      String keyword,
      double metresPerUnit) {}

  @Override
  public void check(
      MDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    double metresPerUnit =
        declaration instanceof MMappedDeclaration hole
            ? validationContext.played(hole).tileMetres()
            : 1;
    for (EObject part : ModelQueries.within(declaration, EObject.class)) {
      // The tile's own size, which a declaration gives, is not in tiles.
      checkAttributes(part, part == declaration ? 1 : metresPerUnit, findings);
      if (part instanceof MElement owner) {
        WrittenDial.all(owner).forEach(dial -> checkDial(owner, dial, metresPerUnit, findings));
      }
    }
  }

  /** Those that are no dials. */
  static void checkAttributes(EObject part, double metresPerUnit, FaultCollector findings) {
    for (EAttribute attribute : part.eClass().getEAllAttributes()) {
      if (NumberField.isNumber(attribute) && !NumberField.of(attribute).isDial()) {
        NumberField field = NumberField.of(attribute);
        String keyword =
            part instanceof MCell ? NodeSpans.kind(part.eContainer()) : field.keyword();
        for (WrittenNumber number : WrittenNumber.of(part, attribute)) {
          Subject subject = new Subject(part, number, field, keyword, metresPerUnit);
          // A device that is far off is reported as off its map.
          if (checkUnit(subject, findings)
              && !(part.eContainer() instanceof MDevice
                  && !(part.eContainer() instanceof MPlacement placed
                      && placed.getKind() instanceof MEntity))) {
            checkRange(subject, findings);
          }
        }
      }
    }
  }

  private static void checkDial(
      MElement owner, WrittenDial dial, double metresPerUnit, FaultCollector findings) {
    dial.field()
        .flatMap(
            field ->
                dial.number()
                    .map(
                        number ->
                            new Subject(owner, number, field, field.keyword(), metresPerUnit)))
        .filter(subject -> checkUnit(subject, findings))
        .ifPresent(subject -> checkRange(subject, findings));
  }

  private static void checkRange(Subject subject, FaultCollector findings) {
    NumberField field = subject.field();
    Quantity quantity = subject.number().quantity();
    if (field.accepts(quantity, subject.metresPerUnit())) {
      return;
    }
    Span span = subject.number().span();
    String text = span.of(GolfResource.of(subject.owner()).text());
    SourceFault fault =
        findings.add(
            ProblemCode.OUT_OF_RANGE,
            span,
            "'%s' must be %s, not %s".formatted(subject.keyword(), rangeOf(subject), text));
    if (quantity.suffix() == Suffix.NONE
        && quantity.number() >= 2
        && field.accepts(new Quantity(quantity.number(), Suffix.PERCENT), 1)) {
      fault.withRespelling(text + "%");
    }
    fault.withRespelling(LiteralSyntax.number(field.read(quantity, subject.metresPerUnit())));
  }

  /** In the unit that the number is written in. */
  private static String rangeOf(Subject subject) {
    NumberField field = subject.field();
    Suffix suffix = subject.number().quantity().suffix();
    String unit = (suffix == Suffix.NONE || suffix == Suffix.PERCENT ? "" : " ") + suffix;
    String least =
        LiteralSyntax.rounded(field.unit().write(field.least(), suffix, subject.metresPerUnit()));
    String most =
        LiteralSyntax.rounded(
            field.unit().write(field.greatest(), suffix, subject.metresPerUnit()));
    if (least.equals(most)) {
      return least;
    }
    String kind = field.unit() == NumberUnit.COUNT ? "a whole number " : "";
    return kind + "from " + least + " to " + most + unit;
  }

  private static boolean checkUnit(Subject subject, FaultCollector findings) {
    if (subject.field().unit().takes(subject.number().quantity().suffix())) {
      return true;
    }
    String takes =
        switch (subject.field().unit()) {
          case SPEED, ACCELERATION, DEGREES, SECONDS, COUNT, NUMBER -> "a bare number";
          case LENGTH -> "a bare number, or one in m, cm, mm, ft or in";
          case RATIO -> "a bare number or a percentage";
        };
    Span suffix = subject.number().suffix();
    findings
        .add(ProblemCode.WRONG_UNIT, suffix, "'" + subject.keyword() + "' takes " + takes)
        .withFix("Remove the unit", TextRewrite.of(subject.owner()).remove(suffix));
    return false;
  }
}
