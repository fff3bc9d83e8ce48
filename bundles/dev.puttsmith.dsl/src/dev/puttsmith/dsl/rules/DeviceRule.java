package dev.puttsmith.dsl.rules;

import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MMappedDeclaration;

/** Checks devices, which may also stand on lanes without a map. */
interface DeviceRule extends MapRule {
  @Override
  default boolean appliesTo(MMappedDeclaration hole) {
    return !hole.getDevices().isEmpty()
        && (ModelQueries.isLaneHole(hole)
            || ModelQueries.isAreaHole(hole)
            || MapRule.super.appliesTo(hole));
  }
}
