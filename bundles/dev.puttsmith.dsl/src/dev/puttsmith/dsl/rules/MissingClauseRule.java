package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.MapEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.ShotDials;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MMappedDeclaration;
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
    if (ModelQueries.rows(hole).isEmpty()
        && !ModelQueries.isLaneHole(hole)
        && !ModelQueries.isAreaHole(hole)) {
      Optional<MTileMap> map = Optional.ofNullable(hole.getMap());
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
    hole.getDevices().forEach(device -> require(device, findings));
    ModelQueries.shots(hole).forEach(shot -> require(shot, findings));
  }

  /** The dials that the Ecore requires. One that is given in another way counts too. */
  private static void require(MElement owner, FaultCollector findings) {
    List<NumberField> dials = NumberField.dialsOf(owner.eClass());
    List<NumberField> given =
        dials.stream().filter(dial -> dial.isStatedBy(owner)).map(NumberField::principal).toList();
    List<String> missing =
        dials.stream()
            .filter(dial -> dial.attribute().isRequired() && !given.contains(dial))
            .map(NumberField::keyword)
            .toList();
    if (missing.isEmpty()) {
      return;
    }
    String addition =
        missing.stream()
            .map(
                keyword ->
                    " " + keyword + (keyword.equals(ShotDials.ANGLE.keyword()) ? " 0" : " 1"))
            .collect(Collectors.joining());
    findings
        .add(
            ProblemCode.MISSING_CLAUSE,
            NodeSpans.head(owner),
            "This " + NodeSpans.kind(owner) + " has no " + MessagePhrases.list(missing, "or"))
        .withFix(
            "Add" + addition,
            TextRewrite.of(owner).insert(NodeSpans.endOfHeading(owner), addition));
  }
}
