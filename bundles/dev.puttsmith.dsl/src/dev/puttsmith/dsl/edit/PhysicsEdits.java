package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.Optional;
import java.util.OptionalDouble;

/** Sets the constants of profiles. */
public final class PhysicsEdits {
  private static final NumberField STIMP = NumberField.of(MGolfPackage.Literals.PHYSICS__STIMP);

  private PhysicsEdits() {}

  /** Sets a constant in a declared profile. */
  public static TextRewrite set(MPhysics physics, PhysicsConstant constant, double value) {
    TextRewrite rewrite = TextRewrite.of(physics);
    NumberField field =
        NumberField.dialOf(MGolfPackage.Literals.PHYSICS, constant.keyword()).orElseThrow();
    Optional<WrittenDial> stimp = WrittenDial.first(physics, STIMP.keyword());
    if (constant == PhysicsConstant.FRICTION && stimp.isPresent()) {
      setStimp(rewrite, stimp.get(), value);
    } else {
      WrittenDial.first(physics, field.keyword())
          .ifPresentOrElse(
              written -> NumberEdits.set(rewrite, written, field, value, 1),
              () -> rewrite.addLast(physics, NumberEdits.setting(field.keyword(), value).strip()));
    }
    return rewrite;
  }

  /** Gives a hole a profile of its own, which differs from its present one in one constant. */
  public static TextRewrite derive(
      MHole hole, PhysicsProfile base, PhysicsConstant constant, double value) {
    String name =
        GolfResource.of(hole).freeName(MGolfPackage.Literals.PHYSICS, hole.getName() + "Physics");
    TextRewrite rewrite = TextRewrite.of(hole);
    ClauseEdits.setWord(rewrite, hole, MGolfPackage.Literals.PLAYABLE__PHYSICS, name);
    String setting = NumberEdits.setting(constant.keyword(), value);
    return rewrite.addAfter(
        NodeSpans.span(hole),
        "",
        "\nphysics %s extends %s {%s }".formatted(name, base.name(), setting));
  }

  /** Stays with {@code stimp} if some reading gives exactly this friction. */
  private static void setStimp(TextRewrite rewrite, WrittenDial stimp, double friction) {
    OptionalDouble reading =
        NumberEdits.shortest(
            Stimpmeter.friction(1) / friction,
            each -> Stimpmeter.friction(STIMP.clamp(each)),
            friction);
    if (reading.isPresent()) {
      NumberEdits.set(rewrite, stimp, STIMP, reading.getAsDouble(), 1);
    } else {
      rewrite.replace(
          stimp.span(), NumberEdits.setting(PhysicsConstant.FRICTION.keyword(), friction).strip());
    }
  }
}
