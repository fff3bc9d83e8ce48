package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.Optional;
import java.util.OptionalDouble;

/** Sets the constants of profiles. */
public final class PhysicsEdits {
  private PhysicsEdits() {}

  /** Sets a constant in a declared profile. */
  public static Rewrite set(PhysicsDeclaration physics, Constant constant, double value) {
    Rewrite rewrite = Rewrite.of(physics);
    Field field = Field.of(constant);
    Optional<Setting> stimp = Field.STIMP.in(physics);
    if (constant == Constant.FRICTION && stimp.isPresent()) {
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
  public static Rewrite derive(
      HoleDeclaration hole, Profile base, Constant constant, double value) {
    String name =
        GolfResource.of(hole)
            .freeName(GolfPackage.Literals.PHYSICS_DECLARATION, hole.getName() + "Physics");
    Rewrite rewrite = Rewrite.of(hole);
    Clauses.first(hole, PhysicsClause.class)
        .ifPresentOrElse(
            clause ->
                rewrite.replace(
                    Nodes.span(clause, GolfPackage.Literals.PHYSICS_CLAUSE__PROFILE), name),
            () -> ClauseEdits.add(rewrite, hole, PhysicsClause.class, "physics " + name));
    String setting = NumberEdits.setting(Field.of(constant), value);
    return rewrite.addAfter(
        Nodes.span(hole),
        "",
        "\nphysics %s extends %s {%s }".formatted(name, base.name(), setting));
  }

  /** Stays with {@code stimp} if some reading gives exactly this friction. */
  private static Rewrite setStimp(Rewrite rewrite, Setting stimp, double friction) {
    OptionalDouble reading =
        NumberEdits.shortest(
            Stimpmeter.friction(1) / friction,
            each -> Stimpmeter.friction(Field.STIMP.clamp(each)),
            friction);
    return reading.isPresent()
        ? NumberEdits.set(rewrite, stimp.getValue(), Field.STIMP, reading.getAsDouble(), 1)
        : rewrite.replace(
            Nodes.span(stimp), NumberEdits.setting(Field.of(Constant.FRICTION), friction).strip());
  }
}
