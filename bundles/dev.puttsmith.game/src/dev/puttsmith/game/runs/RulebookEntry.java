package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;

/**
 * A declaration in a rulebook that a save refers to, and that its designer may rename or retune.
 */
interface RulebookEntry {
  String name();

  String title();

  /** The numbers that make it what it is. */
  Dials dials();
}
