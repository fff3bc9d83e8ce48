package dev.puttsmith.dsl.compile;

import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out the constants of a physics declaration. */
public final class ProfileTranslator {
  public static final List<PhysicsProfile> BUILT_IN =
      List.of(PhysicsProfile.TOY, PhysicsProfile.REAL);

  /** The longest chain of profiles that is followed, the built-in one included. */
  public static final int MAX_EXTENDS_DEPTH = 32;

  private ProfileTranslator() {}

  public static PhysicsProfile of(MPhysics physics) {
    List<MPhysics> lineage = extendsChain(physics);
    PhysicsProfile profile =
        builtIn(lineage.get(lineage.size() - 1).getName()).orElse(PhysicsProfile.TOY);
    for (int i = lineage.size() - 1; i >= 0; i--) {
      profile = tuned(profile, lineage.get(i));
    }
    return profile.named(physics.getName());
  }

  public static Optional<PhysicsProfile> builtIn(String name) {
    return BUILT_IN.stream().filter(profile -> profile.name().equals(name)).findFirst();
  }

  /** The declaration, the one that it extends, and so on until they end or come round again. */
  public static List<MPhysics> extendsChain(MPhysics physics) {
    Set<MPhysics> lineage = new LinkedHashSet<>();
    Optional<MPhysics> next = Optional.of(physics);
    while (next.isPresent() && lineage.size() < MAX_EXTENDS_DEPTH && lineage.add(next.get())) {
      next = ClauseFinder.linked(next.get().getBase());
    }
    return List.copyOf(lineage);
  }

  /**
   * Whether its constants are those that were meant, with no base missing and no number at fault.
   */
  public static boolean isSound(MPhysics physics) {
    List<MPhysics> lineage = extendsChain(physics);
    return lineage.get(lineage.size() - 1).getBase() == null
        && lineage.stream()
            .flatMap(each -> each.getSettings().stream())
            .allMatch(
                setting ->
                    NumberField.of(setting)
                        .filter(field -> field.accepts(setting.getValue(), 1))
                        .isPresent());
  }

  private static PhysicsProfile tuned(PhysicsProfile base, MPhysics physics) {
    PhysicsProfile profile = base;
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      NumberField field = NumberField.of(constant);
      if (field.in(physics).isPresent()) {
        profile = profile.with(constant, field.read(physics, 1, 0));
      }
    }
    if (NumberField.STIMP.in(physics).isPresent()) {
      return profile.with(
          PhysicsConstant.FRICTION, Stimpmeter.friction(NumberField.STIMP.read(physics, 1, 0)));
    }
    return profile;
  }
}
