package dev.puttsmith.physics;

/** The push of whatever ground the ball is on. It stays the same until the next patch. */
final class GroundPushField implements ForceField {
  @Override
  public double applyTo(BallState ball) {
    SurfaceOverrides ground = ball.patch().overrides;
    if (ground.pushes() && ball.secondsDriven < MOST_SECONDS) {
      ball.push(ShotEvent.Kind.PUSH, ground.push().x(), ground.push().y());
    }
    return Collider.MISS;
  }
}
