package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MMappedDeclaration;

/** Checks devices, which may also stand on lanes without a map. */
interface DeviceRule extends MapRule {
  @Override
  default boolean appliesTo(MMappedDeclaration hole) {
    return ClauseFinder.first(hole, MDevice.class).isPresent()
        && (ClauseFinder.isLaneHole(hole) || MapRule.super.appliesTo(hole));
  }
}
