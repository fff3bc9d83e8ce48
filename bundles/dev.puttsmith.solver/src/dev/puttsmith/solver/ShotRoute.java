package dev.puttsmith.solver;

import dev.puttsmith.physics.Shot;
import java.util.List;

/**
 * Shots that take the ball from the tee to the cup when they are replayed.
 *
 * @param strokes the shots and their penalties
 */
public record ShotRoute(int strokes, List<Shot> shots) {
  public ShotRoute {
    shots = List.copyOf(shots);
  }
}
