package dev.puttsmith.dsl.compile;

import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
      next = ModelQueries.linked(next.get().getBase());
    }
    return List.copyOf(lineage);
  }

  /**
   * Whether its constants are those that were meant, with no base missing and no number at fault.
   */
  public static boolean isSound(MPhysics physics) {
    List<MPhysics> lineage = extendsChain(physics);
    return lineage.get(lineage.size() - 1).getBase() == null
        && lineage.stream().allMatch(each -> WrittenDial.areSound(each, 1));
  }

  private static PhysicsProfile tuned(PhysicsProfile base, MPhysics physics) {
    PhysicsProfile profile = base;
    Map<String, Double> stated = DialReader.read(physics, 1).stated();
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      if (stated.containsKey(constant.keyword())) {
        profile = profile.with(constant, stated.get(constant.keyword()));
      }
    }
    return physics.isSetStimp()
        ? profile.with(
            PhysicsConstant.FRICTION,
            Stimpmeter.friction(DialReader.value(physics, MGolfPackage.Literals.PHYSICS__STIMP)))
        : profile;
  }
}
