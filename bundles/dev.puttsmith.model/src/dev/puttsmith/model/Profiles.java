package dev.puttsmith.model;

import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Stimpmeter;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out the constants of a physics declaration. */
public final class Profiles {
  public static final List<Profile> BUILT_IN = List.of(Profile.TOY, Profile.REAL);

  /** The longest chain of profiles that is followed, the built-in one included. */
  public static final int MOST_GENERATIONS = 32;

  private Profiles() {}

  public static Profile of(PhysicsDeclaration physics) {
    List<PhysicsDeclaration> lineage = lineage(physics);
    Profile profile = builtIn(lineage.get(lineage.size() - 1).getName()).orElse(Profile.TOY);
    for (int i = lineage.size() - 1; i >= 0; i--) {
      profile = tuned(profile, lineage.get(i));
    }
    return profile.named(physics.getName());
  }

  public static Optional<Profile> builtIn(String name) {
    return BUILT_IN.stream().filter(profile -> profile.name().equals(name)).findFirst();
  }

  /** The declaration, the one that it extends, and so on until they end or come round again. */
  public static List<PhysicsDeclaration> lineage(PhysicsDeclaration physics) {
    Set<PhysicsDeclaration> lineage = new LinkedHashSet<>();
    Optional<PhysicsDeclaration> next = Optional.of(physics);
    while (next.isPresent() && lineage.size() < MOST_GENERATIONS && lineage.add(next.get())) {
      next = Clauses.linked(next.get().getBase());
    }
    return List.copyOf(lineage);
  }

  /**
   * Whether its constants are those that were meant, with no base missing and no number at fault.
   */
  public static boolean isSound(PhysicsDeclaration physics) {
    List<PhysicsDeclaration> lineage = lineage(physics);
    return lineage.get(lineage.size() - 1).getBase() == null
        && lineage.stream()
            .flatMap(each -> each.getSettings().stream())
            .allMatch(
                setting ->
                    Field.of(setting)
                        .filter(field -> field.accepts(setting.getValue(), 1))
                        .isPresent());
  }

  private static Profile tuned(Profile base, PhysicsDeclaration physics) {
    Profile profile = base;
    for (Constant constant : Constant.values()) {
      Field field = Field.of(constant);
      if (field.in(physics).isPresent()) {
        profile = profile.with(constant, field.read(physics, 1, 0));
      }
    }
    if (Field.STIMP.in(physics).isPresent()) {
      return profile.with(Constant.FRICTION, Stimpmeter.friction(Field.STIMP.read(physics, 1, 0)));
    }
    return profile;
  }
}
