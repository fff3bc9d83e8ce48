package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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

  /** A square with fewer visits a round has no bearing on the score. */
  private static final double RARE = 0.003;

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

  /** Of the states in which a square is planned, it shows the one that comes first in play. */
  HeatMap heatMap() {
    Map<Point, HeatMap.Square> squares = new LinkedHashMap<>();
    for (int square : policy.planned().stream().sorted().toList()) {
      Point centre = lieGrid.centreOf(square);
      boolean onCourse =
          lieGrid.scene.layout().form() == HoleLayout.Form.TILED || lieGrid.scene.onCourse(centre);
      if (square != lieGrid.tee && !policy.isHopeless(square) && onCourse) {
        squares.putIfAbsent(centre, new HeatMap.Square(centre, policy.toGo(square)));
      }
    }
    double[] visits = policy.visits();
    return new HeatMap(
        lieGrid.grid.side(),
        List.copyOf(squares.values()),
        policy.planned().stream()
            .sorted()
            .filter(square -> visits[square] > RARE)
            .map(
                square ->
                    new HeatMap.Play(
                        policy.strokeFrom(square).from(policy.placeOf(square)), visits[square]))
            .toList());
  }

  private RoundSample.Played playRound(Position tee, ShotSampler sampler, SplittableRandom random) {
    SimulatedPlayer simulated = new SimulatedPlayer(lieGrid, policy, player, sampler, random);
    List<Position> rests = new ArrayList<>();
    Position lie = tee;
    Stroke stroke = policy.strokeFrom(lieGrid.tee);
    boolean wet = false;
    for (int strokes = 1; strokes < policy.limit; strokes++) {
      sampler.setStart(lie);
      Stroke real = ErrorSamples.perturb(stroke, player, sampler, random);
      int end = sampler.play(real.angle(), real.speed(), real.time());
      if (end == ShotSampler.HOLED) {
        return new RoundSample.Played(strokes, true, wet, rests);
      }
      strokes += sampler.penalty();
      wet |= sampler.endedInWater();
      if (end != ShotSampler.LOST) {
        lie = sampler.next();
        rests.add(lie);
        if (policy.isHopeless(ShotSampler.squareOf(end))) {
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
      sampler.setStart(shot.start());
      route.add(new PlayerReport.Intent(shot, scatter(shot, sampler)));
      if (sampler.play(shot.angle(), shot.speed(), shot.time()) < 0
          || route.size() == policy.limit) {
        return null;
      }
      Position lie = sampler.next();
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
