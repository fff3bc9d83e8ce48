package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;

/**
 * A stroke that is being evaluated. The attempts that score it also show which way to improve it.
 */
final class StrokeCandidate {
  double angle;
  double speed;
  double time;

  /** The strokes still needed after it, in the mean of its trials; the later weigh more. */
  double cost;

  private double weight;

  StrokeCandidate(Stroke stroke) {
    angle = stroke.angle();
    speed = stroke.speed();
    time = stroke.time();
  }

  /**
   * Attempts it with a run of errors, then moves it against those that went with a higher cost.
   *
   * @param stride the move for a perfect correlation, in standard deviations of the error
   */
  void evaluateAndImprove(
      ShotSampler sampler,
      Player player,
      ExpectedStrokes expected,
      int firstError,
      int attempts,
      double stride) {
    double sum = 0;
    double squares = 0;
    double byAim = 0;
    double bySpeed = 0;
    double byTiming = 0;
    double aimErrors = 0;
    double speedErrors = 0;
    double timingErrors = 0;
    for (int error = firstError; error < firstError + attempts; error++) {
      double after = expected.after(sampler.attempt(player, angle, speed, time, error));
      sum += after;
      squares += after * after;
      byAim += after * ErrorSamples.AIM[error];
      bySpeed += after * ErrorSamples.SPEED[error];
      byTiming += after * ErrorSamples.TIMING[error];
      aimErrors += ErrorSamples.AIM[error];
      speedErrors += ErrorSamples.SPEED[error];
      timingErrors += ErrorSamples.TIMING[error];
    }
    double mean = sum / attempts;
    weight = weight / 2 + attempts;
    cost += (mean - cost) * attempts / weight;
    double variance = squares / attempts - mean * mean;
    if (variance > 1e-9) {
      double step = stride / (attempts * Math.sqrt(variance));
      angle -= step * (byAim - mean * aimErrors) * player.aim();
      speed =
          sampler.strokeSpace.allowed(
              speed * (1 - step * (bySpeed - mean * speedErrors) * player.speed()));
      time -=
          sampler.strokeSpace.wait > 0
              ? step * (byTiming - mean * timingErrors) * player.timing()
              : 0;
    }
  }
}
