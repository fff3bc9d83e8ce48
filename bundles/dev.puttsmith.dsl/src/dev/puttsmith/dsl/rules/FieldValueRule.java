package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityField;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MPlacement;
import dev.puttsmith.model.golf.MProperty;
import java.util.List;
import java.util.Optional;

/** A value for a field that there is not, or that does not fit its field. */
final class FieldValueRule implements DeviceRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    List<String> names =
        map.hole().devices().stream().map(Device::name).filter(name -> !name.isEmpty()).toList();
    for (DeclaredDevice written : map.devices()) {
      if (written.clause() instanceof MPlacement placed
          && ModelQueries.linked(placed.getKind()).isPresent()) {
        List<EntityField> fields =
            written.device() instanceof Entity entity ? entity.kind().fields() : List.of();
        for (MProperty given : placed.getFields()) {
          fields.stream()
              .filter(field -> field.name().equals(given.getKey()))
              .findAny()
              .map(
                  field ->
                      findings.hasErrorIn(NodeSpans.span(given))
                          ? Optional.<SourceFault>empty()
                          : new ValueChecker(field, findings).check(given.getValue(), names))
              .orElseGet(() -> Optional.of(unknown(placed, given, fields, findings)))
              .ifPresent(fault -> fault.withFix("Remove it", TextRewrite.of(given).remove(given)));
        }
        placed.getProperties().stream()
            .filter(
                given ->
                    fields.stream().anyMatch(field -> field.name().equals(given.getKey()))
                        && !findings.hasErrorIn(NodeSpans.span(given)))
            .forEach(
                given ->
                    findings
                        .add(
                            ProblemCode.DUPLICATE_CLAUSE,
                            NodeSpans.head(given),
                            "This entity has a field of that name, which is set without 'property'")
                        .withFix(
                            "Set the field", TextRewrite.of(given).remove(NodeSpans.head(given))));
      }
    }
  }

  private static SourceFault unknown(
      MPlacement placed, MProperty given, List<EntityField> fields, FaultCollector findings) {
    Optional<String> meant =
        MessagePhrases.nearest(given.getKey(), fields.stream().map(EntityField::name).toList());
    Span key = NodeSpans.head(given);
    SourceFault fault =
        findings.add(
            ProblemCode.UNKNOWN_FIELD,
            key,
            "%s has no field %s%s"
                .formatted(
                    placed.getKind().getName(),
                    MessagePhrases.quote(given.getKey()),
                    MessagePhrases.didYouMean(meant)));
    meant.ifPresent(fault::withRespelling);
    return fault.withFix(
        "Make it a property", TextRewrite.of(given).insert(key.offset(), "property "));
  }
}
