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
record Tryout(Lies lies, Policy policy, Player player, Budget budget, Crew crew) {
  private static final int SCATTER = 60;

  /** The route is shown to people, so its strokes get this many times the usual thought. */
  private static final int CARE = 4;

  List<RoundSample.Played> play(int rounds) {
    return crew.map(Collections.nCopies(rounds, lies.placeOf(lies.tee)), this::playRound);
  }

  /** As much of it as the work allows. */
  List<PlayerReport.Intent> intendedRoute() {
    List<PlayerReport.Intent> route = new ArrayList<>();
    try {
      crew.map(List.of(route), this::follow);
    } catch (OutOfWorkException cutShort) {
      // One task runs on one thread, so it stops at the same stroke on any machine.
    }
    return List.copyOf(route);
  }

  HeatMap heat() {
    return new HeatMap(
        lies.grid.side(),
        policy.planned().stream()
            .sorted()
            .filter(square -> square != lies.tee && !policy.isHopeless(square))
            .filter(
                square ->
                    !lies.scene.layout().contoured()
                        || lies.scene.onCourse(lies.grid.centreOf(square)))
            .map(square -> new HeatMap.Square(lies.grid.centreOf(square), policy.toGo(square)))
            .toList());
  }

  private RoundSample.Played playRound(Point tee, Range range, SplittableRandom random) {
    Golfer golfer = new Golfer(lies, policy, player, range, random);
    List<Point> rests = new ArrayList<>();
    Point lie = tee;
    Stroke stroke = policy.strokeFrom(lies.tee);
    boolean wet = false;
    for (int strokes = 1; strokes < policy.limit; strokes++) {
      range.address(lie);
      Stroke real = Errors.befall(stroke, player, range.choices, random);
      int end = range.play(real.angle(), real.speed(), real.time());
      if (end == Range.HOLED) {
        return new RoundSample.Played(strokes, true, wet, rests);
      }
      if (end == Range.LOST) {
        strokes++;
        wet |= range.endedInWater();
      } else {
        lie = range.lie();
        rests.add(lie);
        if (policy.isHopeless(end)) {
          break;
        }
        stroke = golfer.strokeFrom(lie, budget.decision());
      }
    }
    return new RoundSample.Played(policy.limit, false, wet, rests);
  }

  private Void follow(List<PlayerReport.Intent> route, Range range, SplittableRandom random) {
    Golfer golfer = new Golfer(lies, policy, player, range, random);
    Shot shot = policy.strokeFrom(lies.tee).from(lies.placeOf(lies.tee));
    while (true) {
      range.address(shot.from());
      route.add(new PlayerReport.Intent(shot, scatter(shot, range)));
      if (range.play(shot.angle(), shot.speed(), shot.time()) < 0 || route.size() == policy.limit) {
        return null;
      }
      Point lie = range.lie();
      shot = golfer.strokeFrom(lie, CARE * budget.decision()).from(lie);
    }
  }

  /** A lost ball is shown where it was lost. */
  private List<Point> scatter(Shot shot, Range range) {
    List<Point> ends = new ArrayList<>();
    for (int error = 0; error < SCATTER; error++) {
      range.attempt(player, shot.angle(), shot.speed(), shot.time(), error);
      ends.add(range.end());
    }
    return ends;
  }
}
