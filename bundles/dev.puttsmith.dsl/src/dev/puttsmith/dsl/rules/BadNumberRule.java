package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.NumberKind;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.Quantity;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.Suffix;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.model.golf.Tunable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.EReference;

/** A number outside the range of its field, or with a unit that the field does not take. */
final class BadNumberRule implements ValidationRule<Declaration> {
  private static final Map<EReference, NumberField> FIELDS =
      Map.of(
          GolfPackage.Literals.PAR_CLAUSE__STROKES, NumberField.PAR,
          GolfPackage.Literals.TILE_CLAUSE__SIDE, NumberField.TILE,
          GolfPackage.Literals.WEIGHT_CLAUSE__WEIGHT, NumberField.WEIGHT,
          GolfPackage.Literals.GRID_CLAUSE__COLUMNS, NumberField.GRID_COLUMNS,
          GolfPackage.Literals.GRID_CLAUSE__ROWS, NumberField.GRID_ROWS,
          GolfPackage.Literals.STAGE_CLAUSE__FROM, NumberField.STAGE,
          GolfPackage.Literals.STAGE_CLAUSE__TO, NumberField.STAGE,
          GolfPackage.Literals.MEETING_CLAUSE__HOLE, NumberField.HOLE_NUMBER,
          GolfPackage.Literals.GOAL_CLAUSE__VALUE, NumberField.GOAL);

  @Override
  public void check(
      Declaration declaration, ValidationContext validationContext, FaultCollector findings) {
    if (declaration instanceof TitledDeclaration block) {
      for (Clause clause : block.getClauses()) {
        numbersOf(clause).forEach((quantity, field) -> check(quantity, field, 1, findings));
      }
    }
    double metresPerUnit =
        declaration instanceof MappedDeclaration hole
            ? validationContext.played(hole).tileMetres()
            : 1;
    for (Tunable owner : ClauseFinder.tunables(declaration)) {
      for (Position position : ClauseFinder.all(owner.eContents(), Position.class)) {
        checkPlace(position, metresPerUnit, findings);
      }
      for (Setting setting : owner.getSettings()) {
        NumberField.of(setting)
            .ifPresent(field -> check(setting.getValue(), field, metresPerUnit, findings));
      }
    }
  }

  /** A device that is far off is reported as off its map, and a slope's corners are cells. */
  private static void checkPlace(Position position, double metresPerUnit, FaultCollector findings) {
    for (Quantity coordinate : List.of(position.getColumn(), position.getRow())) {
      if (position.eContainer() instanceof DeviceClause) {
        checkUnit(coordinate, NumberField.COORDINATE, findings);
      } else if (!(position.eContainer() instanceof SlopeClause)) {
        check(coordinate, NumberField.COORDINATE, metresPerUnit, findings);
      }
    }
  }

  /** Those that are no settings, each with the field that it gives. */
  private static Map<Quantity, NumberField> numbersOf(Clause clause) {
    Map<Quantity, NumberField> numbers = new LinkedHashMap<>();
    for (Quantity quantity : ClauseFinder.all(clause.eContents(), Quantity.class)) {
      numbers.put(quantity, FIELDS.get(quantity.eContainingFeature()));
    }
    if (clause instanceof ClearClause || clause instanceof SlopeClause) {
      NumberField cell = clause instanceof ClearClause ? NumberField.CELL : NumberField.SLOPE_CELL;
      for (Position corner : ClauseFinder.all(clause.eContents(), Position.class)) {
        numbers.put(corner.getColumn(), cell);
        numbers.put(corner.getRow(), cell);
      }
    }
    return numbers;
  }

  static void check(
      Quantity quantity, NumberField field, double metresPerUnit, FaultCollector findings) {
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
  private static String rangeOf(NumberField field, Quantity quantity, double metresPerUnit) {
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

  private static boolean checkUnit(Quantity quantity, NumberField field, FaultCollector findings) {
    if (field.measure().takes(quantity.getSuffix())) {
      return true;
    }
    String takes =
        switch (field.measure()) {
          case PLAIN, COUNT -> "a bare number";
          case LENGTH -> "a bare number, or one in m, cm or mm";
          case SHARE -> "a bare number or a percentage";
        };
    Span unit = NodeSpans.span(quantity, GolfPackage.Literals.QUANTITY__SUFFIX);
    findings
        .add(ProblemCode.WRONG_UNIT, unit, "'" + field.keyword() + "' takes " + takes)
        .withFix("Remove the unit", TextRewrite.of(quantity).remove(unit));
    return false;
  }
}
