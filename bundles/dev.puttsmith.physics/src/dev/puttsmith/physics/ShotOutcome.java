package dev.puttsmith.physics;

/** How a shot ends. */
public enum ShotOutcome {
  HOLED,
  REST,
  /** The ball was lost in water, or in other ground that took it. */
  WATER,
  /** The ball flew off the course, or came down on a block. */
  OUT
}
