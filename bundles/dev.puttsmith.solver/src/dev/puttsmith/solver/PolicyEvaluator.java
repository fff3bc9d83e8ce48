package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Plays whole rounds under a policy, with fresh errors, and chooses each stroke from where the ball
 * really lies. Whatever the squares and the sampling got wrong shows as a gap to the prediction.
 */
record PolicyEvaluator(
    LieGrid lieGrid,
    StrokePolicy policy,
    Player player,
    SolverBudget budget,
    SolverThreads solverThreads) {
  private static final int SCATTER = 60;

  /** The route is shown to people, so its strokes get this many times the usual thought. */
  private static final int CARE = 4;

  List<RoundSample.Played> play(int rounds) {
    return solverThreads.map(
        Collections.nCopies(rounds, lieGrid.placeOf(lieGrid.tee)), this::playRound);
  }

  /** As much of it as the work allows. */
  List<PlayerReport.Intent> intendedRoute() {
    List<PlayerReport.Intent> route = new ArrayList<>();
    try {
      solverThreads.map(List.of(route), this::follow);
    } catch (OutOfWorkException cutShort) {
      // One task runs on one thread, so it stops at the same stroke on any machine.
    }
    return List.copyOf(route);
  }

  HeatMap heatMap() {
    return new HeatMap(
        lieGrid.grid.side(),
        policy.planned().stream()
            .sorted()
            .filter(square -> square != lieGrid.tee && !policy.isHopeless(square))
            .filter(
                square ->
                    !lieGrid.scene.layout().contoured()
                        || lieGrid.scene.onCourse(lieGrid.grid.centreOf(square)))
            .map(square -> new HeatMap.Square(lieGrid.grid.centreOf(square), policy.toGo(square)))
            .toList());
  }

  private RoundSample.Played playRound(Point tee, ShotSampler sampler, SplittableRandom random) {
    SimulatedPlayer simulated = new SimulatedPlayer(lieGrid, policy, player, sampler, random);
    List<Point> rests = new ArrayList<>();
    Point lie = tee;
    Stroke stroke = policy.strokeFrom(lieGrid.tee);
    boolean wet = false;
    for (int strokes = 1; strokes < policy.limit; strokes++) {
      sampler.setStart(lie);
      Stroke real = ErrorSamples.perturb(stroke, player, sampler.strokeSpace, random);
      int end = sampler.play(real.angle(), real.speed(), real.time());
      if (end == ShotSampler.HOLED) {
        return new RoundSample.Played(strokes, true, wet, rests);
      }
      if (end == ShotSampler.LOST) {
        strokes++;
        wet |= sampler.endedInWater();
      } else {
        lie = sampler.lie();
        rests.add(lie);
        if (policy.isHopeless(end)) {
          break;
        }
        stroke = simulated.strokeFrom(lie, budget.decision());
      }
    }
    return new RoundSample.Played(policy.limit, false, wet, rests);
  }

  private Void follow(
      List<PlayerReport.Intent> route, ShotSampler sampler, SplittableRandom random) {
    SimulatedPlayer simulated = new SimulatedPlayer(lieGrid, policy, player, sampler, random);
    Shot shot = policy.strokeFrom(lieGrid.tee).from(lieGrid.placeOf(lieGrid.tee));
    while (true) {
      sampler.setStart(shot.from());
      route.add(new PlayerReport.Intent(shot, scatter(shot, sampler)));
      if (sampler.play(shot.angle(), shot.speed(), shot.time()) < 0
          || route.size() == policy.limit) {
        return null;
      }
      Point lie = sampler.lie();
      shot = simulated.strokeFrom(lie, CARE * budget.decision()).from(lie);
    }
  }

  /** A lost ball is shown where it was lost. */
  private List<Point> scatter(Shot shot, ShotSampler sampler) {
    List<Point> ends = new ArrayList<>();
    for (int error = 0; error < SCATTER; error++) {
      sampler.attempt(player, shot.angle(), shot.speed(), shot.time(), error);
      ends.add(sampler.end());
    }
    return ends;
  }
}
