package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.MappedDeclaration;

/** Checks devices, which may also stand on lanes without a map. */
interface DeviceRule extends MapRule {
  @Override
  default boolean appliesTo(MappedDeclaration hole) {
    return ClauseFinder.first(hole, DeviceClause.class).isPresent()
        && (ClauseFinder.isLaneHole(hole) || MapRule.super.appliesTo(hole));
  }
}
