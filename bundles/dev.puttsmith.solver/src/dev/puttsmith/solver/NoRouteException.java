package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;

/** A hole that was to be played has no way from its tee to its cup. */
public final class NoRouteException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public NoRouteException(Hole hole) {
    super("The solver finds no way to the cup of " + hole.title());
  }
}
