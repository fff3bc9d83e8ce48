package dev.puttsmith.physics;

/**
 * Something that happens to the ball.
 *
 * @param t seconds since the stroke
 * @param at the ball's centre
 * @param speed how fast the ball was just before; 0 at a zone
 * @param name that of a zone; else empty text
 */
public record ShotEvent(double t, Kind kind, Point at, double speed, String name) {
  public ShotEvent(double t, Kind kind, Point at, double speed) {
    this(t, kind, at, speed, "");
  }

  /**
   * The kinds of event. In JSON each goes by its name in lower case. A field's is among the first
   * 32.
   */
  public enum Kind {
    /** Bounced off a rail, a block, a bank, a housing or the side of a ramp. */
    WALL,
    BUMPER,
    GATE,
    /** Entered a portal; the place is where it went in. */
    PORTAL,
    /** Rolled or fell into sand. */
    SAND,
    /** Rolled onto a ramp. */
    RAMP,
    /** Left the ground. */
    LAUNCH,
    /** Came down, once for each bounce. */
    LAND,
    /** Crossed the cup too fast to drop. */
    LIP,
    /** Was set clear of a solid, or of where a moving part would touch it. */
    NUDGE,
    WATER,
    OUT,
    HOLED,
    /** Was thrown by a bounce pad. */
    PAD,
    /** Came into a fan's wind. */
    FAN,
    /** Was taken in by a water wheel. */
    WHEEL,
    /** Bounced off a windmill's blade. */
    WINDMILL,
    /** Touched a pickup; the place is the pickup's centre. */
    PICKUP,
    /** Went into a loop. */
    LOOP,
    /** Was hit by a pinwheel's arm. */
    SPINNER,
    /** Fell into a net, which returns it to where the shot began. */
    NET,
    /** The bell rang, as the ball dropped into the cup. */
    BELL,
    /** Came within a magnet's reach. */
    MAGNET,
    /** Rolled onto ground that pushes. */
    PUSH,
    /** Pressed a switch; the place is its centre. */
    SWITCH,
    /** Hit a block that can break; the place is its centre. */
    CRACK,
    /** Broke that block. */
    BREAK,
    /** Went into a pipe. */
    PIPE,
    /** Rolled onto a platform. */
    PLATFORM,
    /** Came over a named zone. */
    ZONE
  }
}
