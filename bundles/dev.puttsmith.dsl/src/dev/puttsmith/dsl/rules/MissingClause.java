package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.MapEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.GateClause;
import dev.puttsmith.model.golf.MapClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.RecordedShot;
import dev.puttsmith.model.golf.Tunable;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A hole without a map or a lane, or a gate or a shot without a number that it needs. */
final class MissingClause implements Rule<MappedDeclaration> {
  private static final List<String> SMALLEST_GREEN = List.of(".H.", "...", "...", ".S.");

  @Override
  public void check(MappedDeclaration hole, Surroundings surroundings, Findings findings) {
    if (Clauses.rows(hole).isEmpty() && !Clauses.isLaneHole(hole)) {
      Optional<MapClause> map = Clauses.first(hole, MapClause.class);
      findings
          .add(
              Code.MISSING_CLAUSE,
              map.map(Nodes::head).orElseGet(() -> Nodes.name(hole)),
              map.isPresent() ? "This map has no rows" : "This " + Nodes.kind(hole) + " has no map")
          .withFix("Add a small green", MapEdits.change(Rewrite.of(hole), hole, SMALLEST_GREEN));
    }
    for (GateClause gate : Clauses.all(hole, GateClause.class)) {
      require(gate, "gate", List.of(Field.LENGTH, Field.AMPLITUDE, Field.GATE_SPEED), findings);
    }
    for (RecordedShot shot : Clauses.shots(hole)) {
      Field strength = Field.POWER.in(shot).isPresent() ? Field.POWER : Field.SHOT_SPEED;
      require(shot, "shot", List.of(Field.ANGLE, strength), findings);
    }
  }

  private static void require(Tunable owner, String what, List<Field> needed, Findings findings) {
    List<String> missing =
        needed.stream().filter(field -> field.in(owner).isEmpty()).map(Field::keyword).toList();
    if (missing.isEmpty()) {
      return;
    }
    String addition =
        missing.stream()
            .map(keyword -> " " + keyword + (keyword.equals(Field.ANGLE.keyword()) ? " 0" : " 1"))
            .collect(Collectors.joining());
    findings
        .add(
            Code.MISSING_CLAUSE,
            Nodes.head(owner),
            "This " + what + " has no " + Words.list(missing, "or"))
        .withFix("Add" + addition, Rewrite.of(owner).insert(Nodes.span(owner).end(), addition));
  }
}
