package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** A player in the middle of one round, who follows a policy and learns where it fails. */
final class Golfer {
  private final Lies lies;
  private final Policy policy;
  private final Player player;
  private final Range range;
  private final SplittableRandom random;
  private final Set<Integer> playedFrom = new HashSet<>();

  /** The policy's strokes to go until the first lesson, and then this round's own copy. */
  private double[] toGo;

  private boolean learnt;

  Golfer(Lies lies, Policy policy, Player player, Range range, SplittableRandom random) {
    this.lies = lies;
    this.policy = policy;
    this.player = player;
    this.range = range;
    this.random = random;
    toGo = policy.outlookFrom(lies.tee).toGo();
  }

  Stroke strokeFrom(Point lie, int shots) {
    List<Stroke> ideas = policy.ideasAt(lie, range.choices);
    return !ideas.isEmpty()
        ? caddieAt(lie).adapt(lie, ideas, shots)
        : caddieAt(lie).choose(lie, ideas, 2 * shots);
  }

  /** For when the policy's strokes were planned for another player, or under other physics. */
  Stroke freshStrokeFrom(Point lie, int shots) {
    return caddieAt(lie).choose(lie, policy.ideasAt(lie, range.choices), shots);
  }

  private Caddie caddieAt(Point lie) {
    int square = lies.squareOf(lie);
    if (!playedFrom.add(square)) {
      // A square that is rated too well would draw the ball back to it for ever.
      toGo = learnt ? toGo : toGo.clone();
      toGo[square] += 0.5;
      learnt = true;
    }
    return new Caddie(
        range,
        player,
        new Outlook(toGo, policy.limit, policy.distances, square, policy.toGo(square)),
        random);
  }
}
