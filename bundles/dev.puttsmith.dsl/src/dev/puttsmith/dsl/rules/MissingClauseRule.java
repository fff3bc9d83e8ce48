package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.edit.MapEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGate;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.model.golf.MTileMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A hole without a map or a lane, or a gate or a shot without a number that it needs. */
final class MissingClauseRule implements ValidationRule<MMappedDeclaration> {
  private static final List<String> SMALLEST_GREEN = List.of(".H.", "...", "...", ".S.");

  @Override
  public void check(
      MMappedDeclaration hole, ValidationContext validationContext, FaultCollector findings) {
    if (ClauseFinder.rows(hole).isEmpty() && !ClauseFinder.isLaneHole(hole)) {
      Optional<MTileMap> map = ClauseFinder.first(hole, MTileMap.class);
      findings
          .add(
              ProblemCode.MISSING_CLAUSE,
              map.map(NodeSpans::head).orElseGet(() -> NodeSpans.name(hole)),
              map.isPresent()
                  ? "This map has no rows"
                  : "This " + NodeSpans.kind(hole) + " has no map")
          .withFix(
              "Add a small green", MapEdits.change(TextRewrite.of(hole), hole, SMALLEST_GREEN));
    }
    for (MGate gate : ClauseFinder.all(hole, MGate.class)) {
      require(
          gate,
          "gate",
          List.of(NumberField.LENGTH, NumberField.AMPLITUDE, NumberField.GATE_SPEED),
          findings);
    }
    for (MShot shot : ClauseFinder.shots(hole)) {
      NumberField strength =
          NumberField.POWER.in(shot).isPresent() ? NumberField.POWER : NumberField.SHOT_SPEED;
      require(shot, "shot", List.of(NumberField.ANGLE, strength), findings);
    }
  }

  private static void require(
      MElement owner, String what, List<NumberField> needed, FaultCollector findings) {
    List<String> missing =
        needed.stream()
            .filter(field -> field.in(owner).isEmpty())
            .map(NumberField::keyword)
            .toList();
    if (missing.isEmpty()) {
      return;
    }
    String addition =
        missing.stream()
            .map(
                keyword ->
                    " " + keyword + (keyword.equals(NumberField.ANGLE.keyword()) ? " 0" : " 1"))
            .collect(Collectors.joining());
    findings
        .add(
            ProblemCode.MISSING_CLAUSE,
            NodeSpans.head(owner),
            "This " + what + " has no " + MessagePhrases.list(missing, "or"))
        .withFix(
            "Add" + addition, TextRewrite.of(owner).insert(NodeSpans.span(owner).end(), addition));
  }
}
