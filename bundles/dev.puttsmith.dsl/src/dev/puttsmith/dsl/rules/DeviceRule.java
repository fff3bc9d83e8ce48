package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.MappedDeclaration;

/** Checks devices, which may also stand on lanes without a map. */
interface DeviceRule extends MapRule {
  @Override
  default boolean appliesTo(MappedDeclaration hole) {
    return Clauses.first(hole, DeviceClause.class).isPresent()
        && (Clauses.isLaneHole(hole) || MapRule.super.appliesTo(hole));
  }
}
