package dev.puttsmith.solver;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.BumperDials;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.WaterWheelDials;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Holes for tests, and the draft check of them. */
final class SolverTestHoles {
  static final Hole FIRST_PUTT = hole("..... ..H.. ..... ..... ..... ..... ..S.. .....");
  static final Hole DOGLEG =
      hole("...... .H.... ...... ####.. ...... ...... ..#### ...... ....S. ......");

  /** Every tile, and gates both ways. */
  static final Hole EVERYTHING =
      hole("~..H..q ..z.#.. .O.._.p ~~~~~~~ .>.^.<. P..v..Q ...S...")
          .withDevices(
              List.of(
                  new Gate(new Point(3, 1), 1.2, 1.8, 2, 0, 0),
                  new Gate(new Point(5, 5), 1, 1, 1.4, 0.8, 90)));

  /** Every bank tile, own tiles, and every device but the gate. */
  static final Hole DEVICES =
      Hole.of(
              "Test",
              TileMap.of(
                      "F...H...7 .ii...... .ii....b. ......... ~~....... ......... ......... L...S...J")
                  .withOwnTiles(List.of(own('i', Tile.GREEN, 0.4), own('b', Tile.BLOCK, 1.4))))
          .withDevices(
              List.of(
                  new Bank(new Point(8.5, 3), new Point(6.5, 4.15)),
                  new PortalPair(
                      "Pair",
                      new Point(7, 6),
                      new Point(6, 1),
                      false,
                      Dials.NONE.with(PortalPairDials.EXIT, 250)),
                  DeviceKind.BUMPER.at(new Point(3, 1.5)).with(BumperDials.KICK, 1.5),
                  DeviceKind.PAD.at(new Point(1, 5)).with(BouncePadDials.LIFT, 25),
                  DeviceKind.FAN.at(new Point(0, 3)).with(DirectedGadgetDials.ANGLE, 80),
                  DeviceKind.WHEEL.at(new Point(2.5, 6)).with(WaterWheelDials.RADIUS, 0.6),
                  DeviceKind.WINDMILL.at(new Point(4.5, 4)),
                  DeviceKind.PICKUP.at(new Point(5, 6))));

  static final ParCheck DRAFT = ParCheck.draft().uncached();

  private SolverTestHoles() {}

  static Hole hole(String rows) {
    return Hole.of("Test", TileMap.of(rows));
  }

  /** An own tile whose friction and bounce are both this figure. */
  static OwnTile own(char glyph, Tile like, double figure) {
    Dials dials = Dials.NONE.with(TileDials.FRICTION, figure).with(TileDials.BOUNCE, figure);
    return new OwnTile("Own", "Own", glyph, like, OptionalInt.empty(), dials, Optional.empty());
  }

  static ParReport draft(Hole hole) {
    return DRAFT.run(hole, SolverProgress.NONE);
  }

  static List<String> codes(ParReport report) {
    return report.findings().stream().map(finding -> finding.kind().code()).toList();
  }
}
