package dev.puttsmith.dsl.compile;

import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MParGoalOwner;
import dev.puttsmith.model.golf.MParGoals;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MPlayable;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MTheme;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.MWaypoint;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The clauses that decide the physics, the tile size, the theme, the audience and the goals under
 * which a hole is played.
 *
 * @param goals those of the hole, then those of its course
 * @param ofLanes whether the hole has lanes in place of a map, and so is at true scale
 */
public record PlayConditions(
    Optional<Clause> physics,
    Optional<Clause> tile,
    Optional<Clause> theme,
    Optional<Clause> audience,
    List<MParGoals> goals,
    boolean ofLanes) {
  /** What a hole, a course or a run says itself. */
  public static PlayConditions of(MTitledDeclaration block) {
    return new PlayConditions(
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__PHYSICS),
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__TILE),
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__THEME),
        Clause.first(block, MGolfPackage.Literals.PLAYABLE__AUDIENCE),
        block instanceof MParGoalOwner owner
            ? Stream.ofNullable(owner.getGoals()).toList()
            : List.of(),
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
        own.audience.or(given::audience),
        Stream.concat(own.goals.stream(), given.goals.stream()).toList(),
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

  public Optional<MPlayer> declaredAudience() {
    return audience.flatMap(clause -> ModelQueries.linked(ownerOf(clause).getAudience()));
  }

  public Player player() {
    return declaredAudience().map(HoleTranslator::player).orElse(Player.REGULAR);
  }

  /** A hole's own limits and waypoints stand in for its course's. */
  public ParGoals parGoals() {
    Dials limits = Dials.NONE;
    List<String> through = List.of();
    for (MParGoals stated : goals) {
      limits = DialReader.read(stated, 1).with(limits);
      if (through.isEmpty()) {
        through =
            stated.getThrough().stream()
                .map(MWaypoint::getDevice)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
      }
    }
    return new ParGoals(player(), limits, through);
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
