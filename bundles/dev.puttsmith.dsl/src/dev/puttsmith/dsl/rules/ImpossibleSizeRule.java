package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.compile.ProfileTranslator;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.dsl.syntax.WrittenNumber;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MPhysics;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.Optional;

/**
 * The ball must fit the cup, and round things their tile. A profile in tiles can be judged alone;
 * one in metres only where it meets the size of a tile.
 */
final class ImpossibleSizeRule {
  private record RoundObject(String name, PhysicsConstant radius, List<Tile> tiles) {
    boolean isOn(TileMap map) {
      return tiles.isEmpty() || tiles.stream().anyMatch(tile -> map.first(tile).isPresent());
    }
  }

  private static final List<RoundObject> ROUND_THINGS =
      List.of(
          new RoundObject("ball", PhysicsConstant.BALL_RADIUS, List.of()),
          new RoundObject("cup", PhysicsConstant.CUP_RADIUS, List.of()),
          new RoundObject("bumper", PhysicsConstant.BUMPER_RADIUS, List.of(Tile.BUMPER)),
          new RoundObject(
              "portal",
              PhysicsConstant.PORTAL_RADIUS,
              List.of(Tile.PURPLE_PORTAL, Tile.CYAN_PORTAL)));

  private static final TileMap NO_MAP = new TileMap(List.of());

  private ImpossibleSizeRule() {}

  static void checkPhysics(
      MPhysics physics, ValidationContext validationContext, FaultCollector findings) {
    if (!ProfileTranslator.isSound(physics)) {
      return;
    }
    PhysicsProfile profile = ProfileTranslator.of(physics);
    if (!ballFitsCup(profile)) {
      WrittenDial.first(physics, PhysicsConstant.BALL_RADIUS.keyword())
          .or(() -> WrittenDial.first(physics, PhysicsConstant.CUP_RADIUS.keyword()))
          .ifPresent(
              setting ->
                  findings.add(
                      ProblemCode.IMPOSSIBLE_SIZE,
                      setting.span(),
                      "A ball of radius %s does not fit a cup of radius %s"
                          .formatted(
                              LiteralSyntax.rounded(profile.get(PhysicsConstant.BALL_RADIUS)),
                              LiteralSyntax.rounded(profile.get(PhysicsConstant.CUP_RADIUS)))));
    }
    for (RoundObject thing : ROUND_THINGS) {
      Optional<WrittenNumber> setting =
          WrittenDial.first(physics, thing.radius().keyword()).flatMap(WrittenDial::number);
      if (profile.unit() == LengthUnit.TILE
          && setting.isPresent()
          && profile.get(thing.radius()) > 0.5) {
        findings
            .add(
                ProblemCode.IMPOSSIBLE_SIZE,
                setting.get().span(),
                "With a radius above 0.5, the " + thing.name() + " is wider than its tile")
            .withRespelling("0.5");
      }
    }
  }

  static void checkCourse(
      MTitledDeclaration course, ValidationContext validationContext, FaultCollector findings) {
    PlayConditions conditions = PlayConditions.of(course);
    tooWide(conditions, NO_MAP).ifPresent(thing -> report(thing, conditions, course, findings));
  }

  static void checkHole(MHole hole, ValidationContext validationContext, FaultCollector findings) {
    PlayConditions own = PlayConditions.of(hole);
    boolean allGiven = own.physics().isEmpty() && own.tile().isEmpty();
    for (PlayConditions conditions : validationContext.conditionsOf(hole)) {
      Optional<RoundObject> thing = tooWide(conditions, validationContext.played(hole).map());
      boolean reportedOnCourse = allGiven && tooWide(conditions, NO_MAP).isPresent();
      if (thing.isPresent() && !reportedOnCourse) {
        report(thing.get(), conditions, hole, findings);
        return;
      }
    }
  }

  private static Optional<RoundObject> tooWide(PlayConditions conditions, TileMap map) {
    PhysicsProfile profile = conditions.profile();
    if (profile.unit() == LengthUnit.TILE || !conditions.isSound() || !ballFitsCup(profile)) {
      return Optional.empty();
    }
    return ROUND_THINGS.stream()
        .filter(thing -> 2 * profile.get(thing.radius()) > conditions.tileMetres())
        .filter(thing -> thing.isOn(map))
        .findFirst();
  }

  private static boolean ballFitsCup(PhysicsProfile profile) {
    return profile.get(PhysicsConstant.BALL_RADIUS) < profile.get(PhysicsConstant.CUP_RADIUS);
  }

  private static void report(
      RoundObject thing,
      PlayConditions conditions,
      MTitledDeclaration block,
      FaultCollector findings) {
    PlayConditions own = PlayConditions.of(block);
    findings.add(
        ProblemCode.IMPOSSIBLE_SIZE,
        own.tile().or(own::physics).map(Clause::span).orElseGet(() -> NodeSpans.name(block)),
        "The %s is %s m wide, but a tile only %s m; make the tiles larger"
            .formatted(
                thing.name(),
                LiteralSyntax.rounded(2 * conditions.profile().get(thing.radius())),
                LiteralSyntax.rounded(conditions.tileMetres())));
  }
}
