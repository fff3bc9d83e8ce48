package dev.puttsmith.runtime;

import dev.puttsmith.game.CellDials;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.GateDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleDials;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.PieceDials;
import dev.puttsmith.game.PlayableDials;
import dev.puttsmith.game.PlayerDials;
import dev.puttsmith.game.PositionDials;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.StageDials;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * Holds all that play depends on to the ranges of the language. Within them every shot ends, so a
 * file that was damaged or edited cannot hang a game.
 */
final class GameRangeCheck {
  private static final int MOST_PIECES = 2_000;

  private GameRangeCheck() {}

  /** The data is that from which the game was read, and names the place of a fault. */
  static void check(Game game, DataReader data) {
    each(
        game.course().holes(),
        data.get("holes"),
        (hole, place) -> {
          within(HoleDials.PAR, place.get("par"));
          check(hole, place);
        });
    List<DataReader> pieces = data.get("pieces").items();
    if (pieces.size() > MOST_PIECES) {
      throw data.get("pieces").refusal("should be at most " + MOST_PIECES);
    }
    for (DataReader piece : pieces) {
      within(PieceDials.WEIGHT, piece.get("weight"));
      piece.get("clear").items().forEach(GameRangeCheck::checkCorners);
      check(GameCodec.hole(piece.get("body")), piece.get("body"));
    }
    game.rulebook()
        .ifPresent(
            rules -> each(rules.runs(), data.get("rulebook").get("runs"), GameRangeCheck::check));
  }

  private static void check(Run run, DataReader place) {
    within(RunDials.DIALS, place);
    DataReader recipe = place.get("recipe");
    within(RunDials.COLUMNS, recipe.get("columns"));
    within(RunDials.ROWS, recipe.get("rows"));
    within(RunDials.SIDE, recipe.get("side"));
    checkPhysics(recipe);
    recipe.get("stages").items().forEach(stage -> within(StageDials.DIALS, stage));
    recipe.get("audience").present().ifPresent(player -> within(PlayerDials.DIALS, player));
    each(
        run.recipe().scatter(),
        recipe.get("scatter"),
        (preset, entry) -> check(preset.device(), entry.get("device")));
  }

  private static void check(Hole hole, DataReader place) {
    if (!HoleLimits.admit(hole)) {
      throw place.refusal("has more tiles, devices, points, slopes or lanes than a hole may");
    }
    checkPhysics(place);
    place.get("ownTiles").items().forEach(tile -> within(TileDials.DIALS, tile));
    each(hole.obstacles(), place.get("placements"), GameRangeCheck::check);
    each(hole.all(Entity.class), place.get("entities"), GameRangeCheck::check);
    for (DataReader slope : place.get("land").get("slopes").items()) {
      checkCorners(slope);
      within(SlopeDials.DIALS, slope);
    }
    each(
        hole.land().lanes(),
        place.get("land").get("lanes"),
        (lane, entry) -> {
          checkPoints(entry);
          within(LaneDials.DIALS, entry);
          each(
              lane.sections(),
              entry.get("sections"),
              (section, part) -> within(section.kind().dials(), part));
        });
  }

  private static void check(Device device, DataReader place) {
    checkPoints(place);
    place.get("steps").items().forEach(GameRangeCheck::checkPoints);
    place.get("tile").present().ifPresent(tile -> within(TileDials.DIALS, tile));
    List<Dial> dials = device instanceof Gate ? GateDials.DIALS : device.dialsOfKind();
    within(dials, place);
    // Gates, portals and entities have numbers outside their dials.
    dials.forEach(
        dial -> place.get(dial.keyword()).present().ifPresent(value -> within(dial, value)));
  }

  private static void checkPhysics(DataReader owner) {
    within(PlayableDials.TILE, owner.get("tileMetres"));
    DataReader physics = owner.get("physics");
    for (PhysicsConstant constant : PhysicsConstant.values()) {
      physics
          .get(constant.keyword())
          .present()
          .ifPresent(value -> within(constant.least(), constant.greatest(), value));
    }
    if (physics.get("minSpeed").number() >= physics.get("maxSpeed").number()) {
      throw physics.get("minSpeed").refusal("should be less than maxSpeed");
    }
  }

  private static void checkPoints(DataReader owner) {
    for (String key : List.of("at", "via", "to")) {
      owner.get(key).items().forEach(value -> within(PositionDials.COLUMN, value));
    }
  }

  private static void checkCorners(DataReader owner) {
    for (String key : List.of("from", "to")) {
      owner.get(key).items().forEach(value -> within(CellDials.COLUMN, value));
    }
  }

  /**
   * The dials of an object. One that is unknown may come from a later version, whose play would
   * differ.
   */
  private static void within(List<Dial> known, DataReader owner) {
    DataReader dials = owner.get("dials");
    for (String key : dials.present().map(DataReader::keys).orElse(List.of())) {
      within(
          known.stream()
              .filter(dial -> dial.keyword().equals(key))
              .findFirst()
              .orElseThrow(() -> dials.get(key).refusal("is not a number that this version knows")),
          dials.get(key));
    }
  }

  private static void within(Dial dial, DataReader value) {
    if (dial.kind() == Dial.Kind.COUNT) {
      value.whole();
    }
    within(dial.least(), dial.greatest(), value);
  }

  private static void within(double least, double greatest, DataReader value) {
    if (value.number() < least || value.number() > greatest) {
      throw value.refusal(
          "should lie between "
              + JsonLineWriter.number(least)
              + " and "
              + JsonLineWriter.number(greatest));
    }
  }

  private static <T> void each(List<T> things, DataReader list, BiConsumer<T, DataReader> check) {
    List<DataReader> places = list.items();
    for (int i = 0; i < things.size(); i++) {
      check.accept(things.get(i), places.get(i));
    }
  }
}
