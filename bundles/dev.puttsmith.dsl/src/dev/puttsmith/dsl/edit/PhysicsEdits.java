package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPhysicsClause;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.Optional;
import java.util.OptionalDouble;

/** Sets the constants of profiles. */
public final class PhysicsEdits {
  private PhysicsEdits() {}

  /** Sets a constant in a declared profile. */
  public static TextRewrite set(MPhysics physics, PhysicsConstant constant, double value) {
    TextRewrite rewrite = TextRewrite.of(physics);
    NumberField field = NumberField.of(constant);
    Optional<MSetting> stimp = NumberField.STIMP.in(physics);
    if (constant == PhysicsConstant.FRICTION && stimp.isPresent()) {
      return setStimp(rewrite, stimp.get(), value);
    }
    return field
        .in(physics)
        .map(setting -> NumberEdits.set(rewrite, setting.getValue(), field, value, 1))
        .orElseGet(
            () ->
                rewrite.addLast(
                    physics, physics.getSettings(), NumberEdits.setting(field, value).strip()));
  }

  /** Gives a hole a profile of its own, which differs from its present one in one constant. */
  public static TextRewrite derive(
      MHole hole, PhysicsProfile base, PhysicsConstant constant, double value) {
    String name =
        GolfResource.of(hole).freeName(MGolfPackage.Literals.PHYSICS, hole.getName() + "Physics");
    TextRewrite rewrite = TextRewrite.of(hole);
    ClauseFinder.first(hole, MPhysicsClause.class)
        .ifPresentOrElse(
            clause ->
                rewrite.replace(
                    NodeSpans.span(clause, MGolfPackage.Literals.PHYSICS_CLAUSE__PROFILE), name),
            () -> ClauseEdits.add(rewrite, hole, MPhysicsClause.class, "physics " + name));
    String setting = NumberEdits.setting(NumberField.of(constant), value);
    return rewrite.addAfter(
        NodeSpans.span(hole),
        "",
        "\nphysics %s extends %s {%s }".formatted(name, base.name(), setting));
  }

  /** Stays with {@code stimp} if some reading gives exactly this friction. */
  private static TextRewrite setStimp(TextRewrite rewrite, MSetting stimp, double friction) {
    OptionalDouble reading =
        NumberEdits.shortest(
            Stimpmeter.friction(1) / friction,
            each -> Stimpmeter.friction(NumberField.STIMP.clamp(each)),
            friction);
    return reading.isPresent()
        ? NumberEdits.set(rewrite, stimp.getValue(), NumberField.STIMP, reading.getAsDouble(), 1)
        : rewrite.replace(
            NodeSpans.span(stimp),
            NumberEdits.setting(NumberField.of(PhysicsConstant.FRICTION), friction).strip());
  }
}
