package dev.puttsmith.web;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.runs.HoleSupplier;
import dev.puttsmith.game.runs.Run;

/** Holds the hole that a worker has generated, so that the page never has to. */
final class GeneratedHoleCache implements HoleSupplier {
  private Hole hole;
  private int number;

  void put(int newNumber, Hole newHole) {
    number = newNumber;
    hole = newHole;
  }

  @Override
  public Hole hole(Run run, int seed, int wanted) {
    if (wanted != number) {
      throw new IllegalStateException("Hole " + wanted + " has not been generated yet");
    }
    return hole;
  }
}
