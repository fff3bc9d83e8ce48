package dev.puttsmith.solver;

import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;

/** Holes for tests, and the draft check of them. */
final class Holes {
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

  static final ParCheck DRAFT = ParCheck.draft().uncached();

  private Holes() {}

  static Hole hole(String rows) {
    return Hole.of("Test", TileMap.of(rows));
  }

  static ParReport draft(Hole hole) {
    return DRAFT.run(hole, Progress.NONE);
  }

  static List<String> codes(ParReport report) {
    return report.findings().stream().map(finding -> finding.kind().code()).toList();
  }
}
