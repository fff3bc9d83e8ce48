package dev.puttsmith.game;

import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Point;

/** Something placed on a hole by a clause of its own. Its lengths are in tiles. */
public sealed interface Device permits Gate {
  /** Its place as (column, row), with whole numbers at the centres of tiles. */
  Point at();

  Device movedTo(Point place);

  /** What the ball meets of it on this hole. */
  Fixture fixtureOn(Hole hole);

  <R> R accept(Visitor<R> visitor);

  /**
   * One method for each kind, so that the compiler finds every place a new kind must be handled.
   */
  interface Visitor<R> {
    R gate(Gate gate);
  }
}
