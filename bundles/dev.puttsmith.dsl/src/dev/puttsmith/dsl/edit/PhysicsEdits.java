package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.Optional;
import java.util.OptionalDouble;

/** Sets the constants of profiles. */
public final class PhysicsEdits {
  private PhysicsEdits() {}

  /** Sets a constant in a declared profile. */
  public static TextRewrite set(
      PhysicsDeclaration physics, PhysicsConstant constant, double value) {
    TextRewrite rewrite = TextRewrite.of(physics);
    NumberField field = NumberField.of(constant);
    Optional<Setting> stimp = NumberField.STIMP.in(physics);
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
      HoleDeclaration hole, PhysicsProfile base, PhysicsConstant constant, double value) {
    String name =
        GolfResource.of(hole)
            .freeName(GolfPackage.Literals.PHYSICS_DECLARATION, hole.getName() + "Physics");
    TextRewrite rewrite = TextRewrite.of(hole);
    ClauseFinder.first(hole, PhysicsClause.class)
        .ifPresentOrElse(
            clause ->
                rewrite.replace(
                    NodeSpans.span(clause, GolfPackage.Literals.PHYSICS_CLAUSE__PROFILE), name),
            () -> ClauseEdits.add(rewrite, hole, PhysicsClause.class, "physics " + name));
    String setting = NumberEdits.setting(NumberField.of(constant), value);
    return rewrite.addAfter(
        NodeSpans.span(hole),
        "",
        "\nphysics %s extends %s {%s }".formatted(name, base.name(), setting));
  }

  /** Stays with {@code stimp} if some reading gives exactly this friction. */
  private static TextRewrite setStimp(TextRewrite rewrite, Setting stimp, double friction) {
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
