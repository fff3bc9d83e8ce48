package dev.puttsmith.dsl.compile;

import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPlayable;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.Optional;

/**
 * The clauses that decide the physics, the tile size and the theme under which a hole is played.
 *
 * @param ofLanes whether the hole has lanes in place of a map, and so is at true scale
 */
public record PlayConditions(
    Optional<Clause> physics, Optional<Clause> tile, Optional<Clause> theme, boolean ofLanes) {
  /** What a hole, a course or a run says itself. */
  public static PlayConditions of(MTitledDeclaration block) {
    return new PlayConditions(
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__PHYSICS),
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__TILE),
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__THEME),
        ModelQueries.isLaneHole(block));
  }

  /** A hole's own clauses, and the course's where it has none. Lanes take no tile size from it. */
  public static PlayConditions of(MHole hole, MCourse course) {
    PlayConditions own = of(hole);
    PlayConditions given = of(course);
    return new PlayConditions(
        own.physics.or(given::physics),
        own.ofLanes ? own.tile : own.tile.or(given::tile),
        own.theme.or(given::theme),
        own.ofLanes);
  }

  /** The declarations that the profile is made from, nearest first. */
  public List<MPhysics> extendsChain() {
    return declaration().map(ProfileTranslator::extendsChain).orElse(List.of());
  }

  public PhysicsProfile profile() {
    return declaration()
        .map(ProfileTranslator::of)
        .orElse(ofLanes ? PhysicsProfile.REAL : PhysicsProfile.TOY);
  }

  public double tileMetres() {
    return tile.map(
            clause -> DialReader.value(clause.owner(), MGolfPackage.Literals.PLAYABLE__TILE))
        .orElse(1.0);
  }

  public Optional<MTheme> declaredTheme() {
    return theme.flatMap(clause -> ModelQueries.linked(ownerOf(clause).getTheme()));
  }

  public Theme look() {
    return declaredTheme().map(ThemeTranslator::theme).orElse(Theme.TOY);
  }

  /** Whether the profile and the tile size are those that were meant, and no stand-ins. */
  public boolean isSound() {
    return (physics.isEmpty() || declaration().filter(ProfileTranslator::isSound).isPresent())
        && tile.stream().allMatch(clause -> isSoundTile(ownerOf(clause)));
  }

  private Optional<MPhysics> declaration() {
    return physics.flatMap(clause -> ModelQueries.linked(ownerOf(clause).getPhysics()));
  }

  private static boolean isSoundTile(MPlayable owner) {
    return owner.isSetTile()
        && NumberField.of(MGolfPackage.Literals.PLAYABLE__TILE).accepts(owner.getTile(), 1);
  }

  private static MPlayable ownerOf(Clause clause) {
    return (MPlayable) clause.owner();
  }
}
