package dev.puttsmith.physics;

/**
 * What ground does with a ball that is lost in it.
 *
 * @param drowns whether it takes a ball that stops on it, though one can roll across
 */
public record Hazard(int penalty, Return returns, boolean drowns) {
  public static final Hazard USUAL = new Hazard(1, Return.LIE, false);

  /** Where the next shot starts. */
  public enum Return {
    LIE,
    /** The first. */
    TEE,
    /** Where the ball went in, or the lie if it cannot be played from there. */
    SHORE
  }
}
