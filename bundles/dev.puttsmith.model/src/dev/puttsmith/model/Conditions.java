package dev.puttsmith.model;

import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsClause;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.ThemeClause;
import dev.puttsmith.model.golf.ThemeDeclaration;
import dev.puttsmith.model.golf.TileClause;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.physics.Profile;
import java.util.List;
import java.util.Optional;

/**
 * The clauses that decide the physics, the tile size and the theme under which a hole is played.
 *
 * @param ofLanes whether the hole has lanes in place of a map, and so is at true scale
 */
public record Conditions(
    Optional<PhysicsClause> physics,
    Optional<TileClause> tile,
    Optional<ThemeClause> theme,
    boolean ofLanes) {
  /** What a hole, a course or a run says itself. */
  public static Conditions of(TitledDeclaration block) {
    return new Conditions(
        Clauses.first(block, PhysicsClause.class),
        Clauses.first(block, TileClause.class),
        Clauses.first(block, ThemeClause.class),
        Clauses.isLaneHole(block));
  }

  /** A hole's own clauses, and the course's where it has none. Lanes take no tile size from it. */
  public static Conditions of(HoleDeclaration hole, CourseDeclaration course) {
    Conditions own = of(hole);
    Conditions given = of(course);
    return new Conditions(
        own.physics.or(given::physics),
        own.ofLanes ? own.tile : own.tile.or(given::tile),
        own.theme.or(given::theme),
        own.ofLanes);
  }

  /** The declarations that the profile is made from, nearest first. */
  public List<PhysicsDeclaration> lineage() {
    return declaration().map(Profiles::lineage).orElse(List.of());
  }

  public Profile profile() {
    return declaration().map(Profiles::of).orElse(ofLanes ? Profile.REAL : Profile.TOY);
  }

  public double tileMetres() {
    return tile.map(clause -> Field.TILE.read(clause.getSide(), 1)).orElse(1.0);
  }

  public Optional<ThemeDeclaration> declaredTheme() {
    return theme.flatMap(clause -> Clauses.linked(clause.getTheme()));
  }

  public Theme look() {
    return declaredTheme().map(Looks::theme).orElse(Theme.TOY);
  }

  /** Whether the profile and the tile size are those that were meant, and no stand-ins. */
  public boolean isSound() {
    return (physics.isEmpty() || declaration().filter(Profiles::isSound).isPresent())
        && tile.stream().allMatch(clause -> Field.TILE.accepts(clause.getSide(), 1));
  }

  private Optional<PhysicsDeclaration> declaration() {
    return physics.flatMap(clause -> Clauses.linked(clause.getProfile()));
  }
}
