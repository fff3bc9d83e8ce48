package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Measure;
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
final class BadNumber implements Rule<Declaration> {
  private static final Map<EReference, Field> FIELDS =
      Map.of(
          GolfPackage.Literals.PAR_CLAUSE__STROKES, Field.PAR,
          GolfPackage.Literals.TILE_CLAUSE__SIDE, Field.TILE,
          GolfPackage.Literals.WEIGHT_CLAUSE__WEIGHT, Field.WEIGHT,
          GolfPackage.Literals.GRID_CLAUSE__COLUMNS, Field.GRID_COLUMNS,
          GolfPackage.Literals.GRID_CLAUSE__ROWS, Field.GRID_ROWS,
          GolfPackage.Literals.STAGE_CLAUSE__FROM, Field.STAGE,
          GolfPackage.Literals.STAGE_CLAUSE__TO, Field.STAGE,
          GolfPackage.Literals.MEETING_CLAUSE__HOLE, Field.HOLE_NUMBER,
          GolfPackage.Literals.GOAL_CLAUSE__VALUE, Field.GOAL);

  @Override
  public void check(Declaration declaration, Surroundings surroundings, Findings findings) {
    if (declaration instanceof TitledDeclaration block) {
      for (Clause clause : block.getClauses()) {
        numbersOf(clause).forEach((quantity, field) -> check(quantity, field, 1, findings));
      }
    }
    double metresPerUnit =
        declaration instanceof MappedDeclaration hole ? surroundings.played(hole).tileMetres() : 1;
    for (Tunable owner : Clauses.tunables(declaration)) {
      for (Position position : Clauses.all(owner.eContents(), Position.class)) {
        checkPlace(position, metresPerUnit, findings);
      }
      for (Setting setting : owner.getSettings()) {
        Field.of(setting)
            .ifPresent(field -> check(setting.getValue(), field, metresPerUnit, findings));
      }
    }
  }

  /** A device that is far off is reported as off its map, and a slope's corners are cells. */
  private static void checkPlace(Position position, double metresPerUnit, Findings findings) {
    for (Quantity coordinate : List.of(position.getColumn(), position.getRow())) {
      if (position.eContainer() instanceof DeviceClause) {
        checkUnit(coordinate, Field.COORDINATE, findings);
      } else if (!(position.eContainer() instanceof SlopeClause)) {
        check(coordinate, Field.COORDINATE, metresPerUnit, findings);
      }
    }
  }

  /** Those that are no settings, each with the field that it gives. */
  private static Map<Quantity, Field> numbersOf(Clause clause) {
    Map<Quantity, Field> numbers = new LinkedHashMap<>();
    for (Quantity quantity : Clauses.all(clause.eContents(), Quantity.class)) {
      numbers.put(quantity, FIELDS.get(quantity.eContainingFeature()));
    }
    if (clause instanceof ClearClause || clause instanceof SlopeClause) {
      Field cell = clause instanceof ClearClause ? Field.CELL : Field.SLOPE_CELL;
      for (Position corner : Clauses.all(clause.eContents(), Position.class)) {
        numbers.put(corner.getColumn(), cell);
        numbers.put(corner.getRow(), cell);
      }
    }
    return numbers;
  }

  static void check(Quantity quantity, Field field, double metresPerUnit, Findings findings) {
    if (!checkUnit(quantity, field, findings) || field.accepts(quantity, metresPerUnit)) {
      return;
    }
    Fault fault =
        findings.add(
            Code.OUT_OF_RANGE,
            Nodes.span(quantity),
            "'%s' must be %s, not %s"
                .formatted(
                    field.keyword(),
                    rangeOf(field, quantity, metresPerUnit),
                    Nodes.text(quantity)));
    if (field.measure() == Measure.SHARE && quantity.getSuffix() == Suffix.NONE) {
      double asPercent = Measure.SHARE.read(quantity.getNumber(), Suffix.PERCENT, 1);
      if (field.clamp(asPercent) == asPercent && quantity.getNumber() >= 2) {
        fault.withRespelling(Nodes.text(quantity) + "%");
      }
    }
    fault.withRespelling(Literals.number(field.read(quantity, metresPerUnit)));
  }

  /** In the unit that the quantity is written in. */
  private static String rangeOf(Field field, Quantity quantity, double metresPerUnit) {
    Suffix suffix = quantity.getSuffix();
    String unit = suffix == Suffix.NONE ? "" : (suffix == Suffix.PERCENT ? "" : " ") + suffix;
    String least = Literals.rounded(field.measure().write(field.least(), suffix, metresPerUnit));
    String most = Literals.rounded(field.measure().write(field.greatest(), suffix, metresPerUnit));
    if (least.equals(most)) {
      return least;
    }
    String kind = field.measure() == Measure.COUNT ? "a whole number " : "";
    return kind + "from " + least + " to " + most + unit;
  }

  private static boolean checkUnit(Quantity quantity, Field field, Findings findings) {
    if (field.measure().takes(quantity.getSuffix())) {
      return true;
    }
    String takes =
        switch (field.measure()) {
          case PLAIN, COUNT -> "a bare number";
          case LENGTH -> "a bare number, or one in m, cm or mm";
          case SHARE -> "a bare number or a percentage";
        };
    Span unit = Nodes.span(quantity, GolfPackage.Literals.QUANTITY__SUFFIX);
    findings
        .add(Code.WRONG_UNIT, unit, "'" + field.keyword() + "' takes " + takes)
        .withFix("Remove the unit", Rewrite.of(quantity).remove(unit));
    return false;
  }
}
