package dev.puttsmith.runtime;

import dev.puttsmith.game.Round;
import dev.puttsmith.game.Score;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;

/** One ball's play of one hole, with its score. Use it from one thread at a time. */
public final class PlayableRound {
  private final PhysicsScene scene;
  private final Round round;
  private final int par;

  PlayableRound(PhysicsScene scene, Point tee, int par) {
    this.scene = scene;
    this.par = par;
    round = new Round(scene, tee);
  }

  /** Plays a stroke from where the ball lies. */
  public PlayedShot play(ShotRequest request) {
    if (request.from().isPresent() || request.state().isPresent()) {
      throw new IllegalArgumentException(
          "In a round a shot has no 'from' and no 'state': it starts where the ball lies");
    }
    if (round.holed()) {
      throw new IllegalArgumentException("The ball is already in the cup");
    }
    return PlayedShot.of(round.play(Stroke.of(request.on(scene))), scene, request.step());
  }

  public RoundScore score() {
    Score score = new Score(round.strokes(), par);
    Point lie = round.lie();
    return new RoundScore(
        score.strokes(),
        par,
        round.holed(),
        round.holed() ? score.stars() : 0,
        lie.x(),
        lie.y(),
        scene.heightAt(lie),
        round.position().state());
  }
}
