package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.NumberKind;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MQuantity;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.Suffix;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EReference;

/** A number outside the range of its field, or with a unit that the field does not take. */
final class BadNumberRule implements ValidationRule<MDeclaration> {
  private static final Map<EReference, NumberField> FIELDS =
      Map.of(
          MGolfPackage.Literals.PAR_CLAUSE__STROKES, NumberField.PAR,
          MGolfPackage.Literals.TILE_CLAUSE__SIDE, NumberField.TILE,
          MGolfPackage.Literals.WEIGHT_CLAUSE__WEIGHT, NumberField.WEIGHT,
          MGolfPackage.Literals.GRID_CLAUSE__COLUMNS, NumberField.GRID_COLUMNS,
          MGolfPackage.Literals.GRID_CLAUSE__ROWS, NumberField.GRID_ROWS,
          MGolfPackage.Literals.STAGE__FROM, NumberField.STAGE,
          MGolfPackage.Literals.STAGE__TO, NumberField.STAGE,
          MGolfPackage.Literals.SCHEDULED_ENCOUNTER__HOLE, NumberField.HOLE_NUMBER,
          MGolfPackage.Literals.GOAL__VALUE, NumberField.GOAL);

  @Override
  public void check(
      MDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    if (declaration instanceof MTitledDeclaration block) {
      for (MClause clause : block.getClauses()) {
        numbersOf(clause).forEach((quantity, field) -> check(quantity, field, 1, findings));
      }
    }
    double metresPerUnit =
        declaration instanceof MMappedDeclaration hole
            ? validationContext.played(hole).tileMetres()
            : 1;
    for (MElement owner : ClauseFinder.tunables(declaration)) {
      for (MPosition position : ClauseFinder.all(owner.eContents(), MPosition.class)) {
        checkPlace(position, metresPerUnit, findings);
      }
      for (MSetting setting : owner.getSettings()) {
        NumberField.of(setting)
            .ifPresent(field -> check(setting.getValue(), field, metresPerUnit, findings));
      }
    }
  }

  /** A device that is far off is reported as off its map, and a slope's corners are cells. */
  private static void checkPlace(
      MPosition position, double metresPerUnit, FaultCollector findings) {
    for (MQuantity coordinate : List.of(position.getColumn(), position.getRow())) {
      if (position.eContainer() instanceof MDevice) {
        checkUnit(coordinate, NumberField.COORDINATE, findings);
      } else if (!(position.eContainer() instanceof MSlope)) {
        check(coordinate, NumberField.COORDINATE, metresPerUnit, findings);
      }
    }
  }

  /** Those that are no settings, each with the field that it gives. */
  private static Map<MQuantity, NumberField> numbersOf(MClause clause) {
    Map<MQuantity, NumberField> numbers = new LinkedHashMap<>();
    for (MQuantity quantity : ClauseFinder.all(clause.eContents(), MQuantity.class)) {
      numbers.put(quantity, FIELDS.get(quantity.eContainingFeature()));
    }
    if (clause instanceof MClearArea || clause instanceof MSlope) {
      NumberField cell = clause instanceof MClearArea ? NumberField.CELL : NumberField.SLOPE_CELL;
      for (MPosition corner : ClauseFinder.all(clause.eContents(), MPosition.class)) {
        numbers.put(corner.getColumn(), cell);
        numbers.put(corner.getRow(), cell);
      }
    }
    return numbers;
  }

  static void check(
      MQuantity quantity, NumberField field, double metresPerUnit, FaultCollector findings) {
    if (!checkUnit(quantity, field, findings) || field.accepts(quantity, metresPerUnit)) {
      return;
    }
    SourceFault fault =
        findings.add(
            ProblemCode.OUT_OF_RANGE,
            NodeSpans.span(quantity),
            "'%s' must be %s, not %s"
                .formatted(
                    field.keyword(),
                    rangeOf(field, quantity, metresPerUnit),
                    NodeSpans.text(quantity)));
    if (field.measure() == NumberKind.SHARE && quantity.getSuffix() == Suffix.NONE) {
      double asPercent = NumberKind.SHARE.read(quantity.getNumber(), Suffix.PERCENT, 1);
      if (field.clamp(asPercent) == asPercent && quantity.getNumber() >= 2) {
        fault.withRespelling(NodeSpans.text(quantity) + "%");
      }
    }
    fault.withRespelling(LiteralSyntax.number(field.read(quantity, metresPerUnit)));
  }

  /** In the unit that the quantity is written in. */
  private static String rangeOf(NumberField field, MQuantity quantity, double metresPerUnit) {
    Suffix suffix = quantity.getSuffix();
    String unit = suffix == Suffix.NONE ? "" : (suffix == Suffix.PERCENT ? "" : " ") + suffix;
    String least =
        LiteralSyntax.rounded(field.measure().write(field.least(), suffix, metresPerUnit));
    String most =
        LiteralSyntax.rounded(field.measure().write(field.greatest(), suffix, metresPerUnit));
    if (least.equals(most)) {
      return least;
    }
    String kind = field.measure() == NumberKind.COUNT ? "a whole number " : "";
    return kind + "from " + least + " to " + most + unit;
  }

  private static boolean checkUnit(MQuantity quantity, NumberField field, FaultCollector findings) {
    if (field.measure().takes(quantity.getSuffix())) {
      return true;
    }
    String takes =
        switch (field.measure()) {
          case PLAIN, COUNT -> "a bare number";
          case LENGTH -> "a bare number, or one in m, cm or mm";
          case SHARE -> "a bare number or a percentage";
        };
    Span unit = NodeSpans.span(quantity, MGolfPackage.Literals.QUANTITY__SUFFIX);
    findings
        .add(ProblemCode.WRONG_UNIT, unit, "'" + field.keyword() + "' takes " + takes)
        .withFix("Remove the unit", TextRewrite.of(quantity).remove(unit));
    return false;
  }
}
