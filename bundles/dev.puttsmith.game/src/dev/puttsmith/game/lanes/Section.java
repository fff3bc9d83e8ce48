package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;

/** A stretch of a lane. It starts where the one before it ends. */
public record Section(Kind kind, Dials dials) {
  public static final Dial LENGTH =
      new Dial("length", Dial.Kind.LENGTH, 0.05, 100, 1, "How far ahead it ends");
  public static final Dial RISE =
      new Dial("rise", Dial.Kind.LENGTH, -20, 20, 0, "How much higher it ends");
  public static final Dial DROP =
      new Dial("drop", Dial.Kind.LENGTH, -20, 20, 0, "How much lower it ends");

  /** Files and exports name each in lower case. */
  public enum Kind {
    STRAIGHT,
    ARC,
    /** An S, which ends to one side and heads the same way. */
    CURVE,
    CHICANE,
    BRIDGE,
    SPIRAL,
    LOOP,
    TUNNEL,
    /** Stepping stones, joined by ramps. */
    STONES,
    /** A ramp, a gap with a net, and a landing. */
    JUMP,
    /** The rounded end, with the cup. */
    GREEN;

    public List<Dial> dials() {
      return List.of(LENGTH, RISE, DROP, Lane.WIDTH, Lane.RAIL);
    }
  }
}
