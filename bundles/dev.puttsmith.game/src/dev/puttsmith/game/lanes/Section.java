package dev.puttsmith.game.lanes;

import dev.puttsmith.game.ArcDials;
import dev.puttsmith.game.BridgeDials;
import dev.puttsmith.game.ChicaneDials;
import dev.puttsmith.game.CurveDials;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.GreenDials;
import dev.puttsmith.game.JumpDials;
import dev.puttsmith.game.LoopDials;
import dev.puttsmith.game.SpiralDials;
import dev.puttsmith.game.SteppingStonesDials;
import dev.puttsmith.game.StraightDials;
import dev.puttsmith.game.TunnelDials;
import java.util.List;

/** A stretch of a lane. It starts where the one before it ends. */
public record Section(SectionKind kind, Dials dials) {
  // Names for the dials that play one part in several kinds; see get.
  public static final Dial LENGTH = StraightDials.LENGTH;
  public static final Dial RISE = StraightDials.RISE;
  public static final Dial DROP = StraightDials.DROP;
  public static final Dial EASE = StraightDials.EASE;
  public static final Dial WIDTH = StraightDials.WIDTH;
  public static final Dial RAIL = StraightDials.RAIL;
  public static final Dial RADIUS = ArcDials.RADIUS;
  public static final Dial TURN = ArcDials.TURN;
  public static final Dial CAMBER = ArcDials.CAMBER;
  public static final Dial TILT = StraightDials.CAMBER;
  public static final Dial SHIFT = CurveDials.SHIFT;
  public static final Dial PINCH = ChicaneDials.PINCH;
  public static final Dial DECK = BridgeDials.WIDTH;
  public static final Dial LOW_RAIL = BridgeDials.RAIL;
  public static final Dial LOOP_DIAMETER = LoopDials.DIAMETER;
  public static final Dial TRACK = LoopDials.WIDTH;
  public static final Dial EXIT = LoopDials.SHIFT;
  public static final Dial NECK = TunnelDials.GAP;
  public static final Dial WAY = TunnelDials.WAY;
  public static final Dial SWING = TunnelDials.SHIFT;
  public static final Dial COUNT = SteppingStonesDials.COUNT;
  public static final Dial STONE = SteppingStonesDials.DIAMETER;
  public static final Dial RAMP = SteppingStonesDials.WIDTH;
  public static final Dial GAP = JumpDials.GAP;
  public static final Dial PITCH = JumpDials.PITCH;
  public static final Dial GREEN_RADIUS = GreenDials.RADIUS;
  public static final Dial APPROACH = GreenDials.LENGTH;
  public static final Dial AHEAD = GreenDials.AHEAD;
  public static final Dial ASIDE = GreenDials.ASIDE;

  /** Those whose sign tells left from right. */
  private static final List<Dial> HANDED =
      List.of(TURN, SpiralDials.TURN, TILT, SHIFT, PINCH, EXIT, SWING, ASIDE);

  /** One with no dial stated. */
  public static Section of(SectionKind kind) {
    return new Section(kind, Dials.NONE);
  }

  /** The value of the dial with this one's keyword, by the standard of this section's kind. */
  public double get(Dial dial) {
    return dials.get(kind.dial(dial.keyword()).orElse(dial));
  }

  public Section with(Dial dial, double value) {
    return new Section(kind, dials.with(dial, value));
  }

  /** How much higher it ends than it starts. */
  public double climb() {
    return kind == SectionKind.LOOP ? 0 : get(RISE) - get(DROP);
  }

  /** The same with left and right exchanged. */
  public Section mirrored() {
    Section mirrored = this;
    for (Dial dial : kind.dials()) {
      if (HANDED.contains(dial) && get(dial) != 0) {
        mirrored = mirrored.with(dial, -get(dial));
      }
    }
    return mirrored;
  }
}
