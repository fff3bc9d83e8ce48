package dev.puttsmith.mesh;

import dev.puttsmith.game.Aim;
import dev.puttsmith.game.Direction;
import java.util.Optional;
import java.util.function.DoubleSupplier;

/**
 * What a drag or an arrow key does to the aim, in the preview and in the browser. Both give round
 * figures, so that a player can repeat a shot from what the power bar reads.
 */
public final class AimInput {
  /** A drag of fewer pixels than this is a click, or a change of mind. */
  private static final double DEAD_ZONE = 10;

  /**
   * Full power takes this share of the window's shorter side, or so many pixels if that is less.
   */
  private static final double FULL_DRAG_SHARE = 0.4;

  private static final double FULL_DRAG_PIXELS = 220;

  private AimInput() {}

  /**
   * The aim of a drag of so many pixels; empty when letting go would play no shot.
   *
   * @param bearing the way on the map that looks opposite to the drag from the ball, which only the
   *     camera knows
   */
  public static Optional<Aim> ofDrag(double pixels, double shorterSide, DoubleSupplier bearing) {
    if (pixels < DEAD_ZONE) {
      return Optional.empty();
    }
    double power = (pixels - DEAD_ZONE) / Math.min(FULL_DRAG_PIXELS, FULL_DRAG_SHARE * shorterSide);
    return Optional.of(rounded(new Aim(bearing.getAsDouble(), power), 100));
  }

  /**
   * Left and right turn by a degree; up and down change the power by a hundredth.
   *
   * @param fine whether to take a tenth of that step
   * @param held whether the key is repeating, which doubles a step that is not fine
   */
  public static Aim nudged(Aim aim, Direction way, boolean fine, boolean held) {
    double step = fine ? 0.1 : held ? 2 : 1;
    Aim changed = aim.changedBy(step * way.dx(), -0.01 * step * way.dy());
    return rounded(changed, fine || way.dy() == 0 ? 1000 : 100);
  }

  private static Aim rounded(Aim aim, double powerSteps) {
    return new Aim(
        Math.round(10 * aim.angle()) / 10.0, Math.round(powerSteps * aim.power()) / powerSteps);
  }
}
