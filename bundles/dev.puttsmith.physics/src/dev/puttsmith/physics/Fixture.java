package dev.puttsmith.physics;

/** A device as the ball meets it. */
public sealed interface Fixture permits Bumper, Portal, Slider {
  <R> R accept(Visitor<R> visitor);

  /**
   * One method for each kind, so that the compiler finds every place a new kind must be handled.
   */
  interface Visitor<R> {
    R bumper(Bumper bumper);

    R portal(Portal portal);

    R slider(Slider slider);
  }
}
