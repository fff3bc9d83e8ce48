package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;
import dev.puttsmith.physics.UniformGrid;
import java.util.OptionalDouble;

/**
 * A first figure for a hole that was just edited, from the report on it as it was. The shots that
 * rounds are made of are played again on both holes with the same errors, and what they lose or
 * gain is added up. It depends on what went before, so no report rests on it.
 */
public final class ScoreForecast {
  private static final int MOST_CELLS = 12;
  private static final int ATTEMPTS = 24;

  /**
   * Players also adapt the shots before, and so avoid the rest of a change; measured on long holes.
   */
  private static final double SHARE_THAT_STAYS = 0.55;

  /**
   * A shot that fares otherwise is also tried so many standard deviations off, as the player would.
   */
  private static final double[] OTHER_AIMS = {0, -1.5, 1.5, -4, 4, -10, 10};

  private static final double[] OTHER_SPEEDS = {0, -2, 2};

  private final Player player;
  private final UniformGrid grid;
  private final double[] toGo;
  private final StrokeSpace strokeSpace;
  private final ShotSimulator before;
  private final ShotSimulator after;

  private ScoreForecast(Hole was, PlayerReport audience, Hole now) {
    player = audience.player();
    PhysicsScene scene = SharedScenes.of(was);
    grid = new UniformGrid(scene.bounds(), audience.heat().side());
    toGo = new double[grid.size() + 1];
    audience
        .heat()
        .squares()
        .forEach(
            square ->
                toGo[grid.squareAt(square.centre().x(), square.centre().y())] =
                    square.strokesToGo());
    strokeSpace = new StrokeSpace(scene);
    before = scene.newSimulator();
    after = SharedScenes.of(now).newSimulator();
  }

  /** Empty unless the edit painted a few cells, and left the tee, the cup and all else alone. */
  public static OptionalDouble of(Hole was, ParReport report, Hole now) {
    boolean small =
        now.withMap(was.map()).equals(was)
            && now.bounds().equals(was.bounds())
            && now.tees().equals(was.tees())
            && now.cups().equals(was.cups())
            && now.map().cellsChangedSince(was.map()).size() <= MOST_CELLS;
    if (!small
        || report.ofAudience().isEmpty()
        || !SharedScenes.of(was).barriers().isEmpty()
        || !SharedScenes.of(now).barriers().isEmpty()) {
      return OptionalDouble.empty();
    }
    PlayerReport audience = report.ofAudience().get();
    ScoreForecast forecast = new ScoreForecast(was, audience, now);
    return OptionalDouble.of(
        Math.max(
            1,
            audience.expected()
                + SHARE_THAT_STAYS
                    * audience.heat().plays().stream()
                        .mapToDouble(play -> play.visits() * forecast.change(play.shot()))
                        .sum()));
  }

  private double change(Shot shot) {
    before.setStart(shot.start());
    after.setStart(shot.start());
    double unknown = strokesAt(shot.from().x(), shot.from().y(), 1) + 1;
    double change = cost(after, shot, 0, 0, unknown) - cost(before, shot, 0, 0, unknown);
    // A lie that the edit has covered is no longer come to.
    if (change == 0 || after.simulate(0, strokeSpace.speedAt(0), 0) == ShotOutcome.OUT) {
      return 0;
    }
    return leastCost(after, shot, unknown) - leastCost(before, shot, unknown);
  }

  private double leastCost(ShotSimulator simulator, Shot shot, double unknown) {
    double least = Double.POSITIVE_INFINITY;
    for (double aim : OTHER_AIMS) {
      for (double speed : OTHER_SPEEDS) {
        least = Math.min(least, cost(simulator, shot, aim, speed, unknown));
      }
    }
    return least;
  }

  private double cost(
      ShotSimulator simulator, Shot shot, double aim, double speed, double unknown) {
    double sum = 0;
    for (int error = 0; error < ATTEMPTS; error++) {
      ShotOutcome outcome =
          simulator.simulate(
              shot.angle() + player.aim() * (aim + ErrorSamples.AIM[error]),
              strokeSpace.allowed(
                  shot.speed() * (1 + player.speed() * (speed + ErrorSamples.SPEED[error]))),
              shot.time() + player.timing() * ErrorSamples.TIMING[error]);
      sum +=
          outcome == ShotOutcome.HOLED
              ? 0
              : simulator.penalty() + strokesAt(simulator.x(), simulator.y(), unknown);
    }
    return sum / ATTEMPTS;
  }

  private double strokesAt(double x, double y, double unknown) {
    double strokes = toGo[grid.squareAt(x, y)];
    return strokes > 0 ? strokes : unknown;
  }
}
