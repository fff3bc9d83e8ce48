package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Profiles;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.PhysicsDeclaration;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.TitledDeclaration;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Unit;
import java.util.List;
import java.util.Optional;

/**
 * The ball must fit the cup, and round things their tile. A profile in tiles can be judged alone;
 * one in metres only where it meets the size of a tile.
 */
final class ImpossibleSize {
  private record Round(String name, Constant radius, List<Tile> tiles) {
    boolean isOn(TileMap map) {
      return tiles.isEmpty() || tiles.stream().anyMatch(tile -> map.first(tile).isPresent());
    }
  }

  private static final List<Round> ROUND_THINGS =
      List.of(
          new Round("ball", Constant.BALL_RADIUS, List.of()),
          new Round("cup", Constant.CUP_RADIUS, List.of()),
          new Round("bumper", Constant.BUMPER_RADIUS, List.of(Tile.BUMPER)),
          new Round(
              "portal", Constant.PORTAL_RADIUS, List.of(Tile.PURPLE_PORTAL, Tile.CYAN_PORTAL)));

  private static final TileMap NO_MAP = new TileMap(List.of());

  private ImpossibleSize() {}

  static void checkPhysics(
      PhysicsDeclaration physics, Surroundings surroundings, Findings findings) {
    if (!Profiles.isSound(physics)) {
      return;
    }
    Profile profile = Profiles.of(physics);
    if (!ballFitsCup(profile)) {
      Field.of(Constant.BALL_RADIUS)
          .in(physics)
          .or(() -> Field.of(Constant.CUP_RADIUS).in(physics))
          .ifPresent(
              setting ->
                  findings.add(
                      Code.IMPOSSIBLE_SIZE,
                      Nodes.span(setting),
                      "A ball of radius %s does not fit a cup of radius %s"
                          .formatted(
                              Literals.rounded(profile.get(Constant.BALL_RADIUS)),
                              Literals.rounded(profile.get(Constant.CUP_RADIUS)))));
    }
    for (Round thing : ROUND_THINGS) {
      Optional<Setting> setting = Field.of(thing.radius()).in(physics);
      if (profile.unit() == Unit.TILE && setting.isPresent() && profile.get(thing.radius()) > 0.5) {
        findings
            .add(
                Code.IMPOSSIBLE_SIZE,
                Nodes.span(setting.get().getValue()),
                "With a radius above 0.5, the " + thing.name() + " is wider than its tile")
            .withRespelling("0.5");
      }
    }
  }

  static void checkCourse(TitledDeclaration course, Surroundings surroundings, Findings findings) {
    Conditions conditions = Conditions.of(course);
    tooWide(conditions, NO_MAP).ifPresent(thing -> report(thing, conditions, course, findings));
  }

  static void checkHole(HoleDeclaration hole, Surroundings surroundings, Findings findings) {
    Conditions own = Conditions.of(hole);
    boolean allGiven = own.physics().isEmpty() && own.tile().isEmpty();
    for (Conditions conditions : surroundings.conditionsOf(hole)) {
      Optional<Round> thing = tooWide(conditions, surroundings.played(hole).map());
      boolean reportedOnCourse = allGiven && tooWide(conditions, NO_MAP).isPresent();
      if (thing.isPresent() && !reportedOnCourse) {
        report(thing.get(), conditions, hole, findings);
        return;
      }
    }
  }

  private static Optional<Round> tooWide(Conditions conditions, TileMap map) {
    Profile profile = conditions.profile();
    if (profile.unit() == Unit.TILE || !conditions.isSound() || !ballFitsCup(profile)) {
      return Optional.empty();
    }
    return ROUND_THINGS.stream()
        .filter(thing -> 2 * profile.get(thing.radius()) > conditions.tileMetres())
        .filter(thing -> thing.isOn(map))
        .findFirst();
  }

  private static boolean ballFitsCup(Profile profile) {
    return profile.get(Constant.BALL_RADIUS) < profile.get(Constant.CUP_RADIUS);
  }

  private static void report(
      Round thing, Conditions conditions, TitledDeclaration block, Findings findings) {
    Conditions own = Conditions.of(block);
    findings.add(
        Code.IMPOSSIBLE_SIZE,
        own.tile()
            .map(Nodes::span)
            .or(() -> own.physics().map(Nodes::span))
            .orElseGet(() -> Nodes.name(block)),
        "The %s is %s m wide, but a tile only %s m; make the tiles larger"
            .formatted(
                thing.name(),
                Literals.rounded(2 * conditions.profile().get(thing.radius())),
                Literals.rounded(conditions.tileMetres())));
  }
}
