package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Position;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** A player in the middle of one round, who follows a policy and learns where it fails. */
final class SimulatedPlayer {
  private final LieGrid lieGrid;
  private final StrokePolicy policy;
  private final Player player;
  private final ShotSampler sampler;
  private final SplittableRandom random;
  private final Set<Integer> playedFrom = new HashSet<>();

  /** The policy's strokes to go until the first lesson, and then this round's own copy. */
  private double[] toGo;

  private boolean learnt;

  SimulatedPlayer(
      LieGrid lieGrid,
      StrokePolicy policy,
      Player player,
      ShotSampler sampler,
      SplittableRandom random) {
    this.lieGrid = lieGrid;
    this.policy = policy;
    this.player = player;
    this.sampler = sampler;
    this.random = random;
    toGo = policy.expectedStrokesFrom(lieGrid.tee).toGo();
  }

  Stroke strokeFrom(Position lie, int shots) {
    List<Stroke> ideas = policy.candidatesAt(lie, sampler.strokeSpace);
    return !ideas.isEmpty()
        ? caddieAt(lie).adapt(lie, ideas, shots)
        : caddieAt(lie).choose(lie, ideas, 2 * shots);
  }

  /** For when the policy's strokes were planned for another player, or under other physics. */
  Stroke freshStrokeFrom(Position lie, int shots) {
    return caddieAt(lie).choose(lie, policy.candidatesAt(lie, sampler.strokeSpace), shots);
  }

  private StrokeChooser caddieAt(Position lie) {
    int square = lieGrid.squareOf(lie);
    if (!playedFrom.add(square)) {
      // A square that is rated too well would draw the ball back to it for ever.
      toGo = learnt ? toGo : toGo.clone();
      toGo[square] += 0.5;
      learnt = true;
    }
    return new StrokeChooser(
        sampler,
        player,
        new ExpectedStrokes(toGo, policy.limit, policy.distances, square, policy.toGo(square)),
        random);
  }
}
