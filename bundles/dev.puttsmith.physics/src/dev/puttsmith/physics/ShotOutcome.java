package dev.puttsmith.physics;

/** How a shot ends. */
public enum ShotOutcome {
  HOLED(0),
  REST(0),
  WATER(1),
  /** The ball flew off the course, or came down on a block. */
  OUT(1);

  private final int penalty;

  ShotOutcome(int penalty) {
    this.penalty = penalty;
  }

  public int penalty() {
    return penalty;
  }
}
