package dev.puttsmith.physics;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/** What portals, pipes and switches do when the ball comes onto them. */
final class MouthResponse {
  /** The friction in a pipe, as a share of the green's. */
  private static final double PIPE_FRICTION = 0.25;

  /** The places among the barriers of the doors that a switch works. */
  private record Wires(int[] opens, int[] shuts, int[] toggles) {}

  private final GroundIndex ground;
  private final Map<SwitchFixture, Wires> wires = new IdentityHashMap<>();
  private final double radius;
  private final double leastSpeed;
  private final double pull;
  private final double pipeFriction;
  private final MagnetFixture[] magnets;

  MouthResponse(PhysicsScene scene, GroundIndex ground) {
    PhysicsProfile profile = scene.profile();
    this.ground = ground;
    magnets = scene.layout().all(MagnetFixture.class).toArray(new MagnetFixture[0]);
    for (SwitchFixture each : scene.layout().all(SwitchFixture.class)) {
      wires.put(
          each,
          new Wires(
              doors(scene, each.opens()),
              doors(scene, each.shuts()),
              doors(scene, each.toggles())));
    }
    radius = profile.get(PhysicsConstant.BALL_RADIUS);
    leastSpeed = profile.get(PhysicsConstant.MIN_SPEED);
    pull = GroundPatch.ROLLING_SHARE * profile.get(PhysicsConstant.GRAVITY);
    pipeFriction = PIPE_FRICTION * profile.get(PhysicsConstant.FRICTION);
  }

  void teleport(BallState ball, PortalFixture portal) {
    ball.portals++;
    ball.report(ShotEvent.Kind.PORTAL);
    double height = ball.z;
    double speed = ball.speed;
    boolean cheats = cheatsAMagnet(ball, portal.exit());
    setDown(ball, portal.exit(), portal.exitLevel());
    ball.speed = portal.speed().orElse(speed);
    ball.lifts += ball.z > height + Collider.SLACK || ball.speed > speed || cheats ? 1 : 0;
    if (portal.heading().isPresent()) {
      ball.aim(portal.heading().getAsDouble());
    }
  }

  /** No ball stays in a pipe: it leaves at least as fast as the gentlest shot. */
  void runThrough(BallState ball, PipeFixture pipe) {
    ball.report(ShotEvent.Kind.PIPE);
    double height = ball.z;
    boolean cheats = cheatsAMagnet(ball, pipe.exit());
    setDown(ball, pipe.exit(), pipe.exitLevel());
    double length = pipe.centre().distanceTo(pipe.exit()) + Math.abs(height - ball.z);
    double squared =
        ball.speed * ball.speed + 2 * (pull * (height - ball.z) - pipeFriction * length);
    double speed = Math.sqrt(Math.max(leastSpeed * leastSpeed, squared));
    double seconds = 2 * length / (ball.speed + speed);
    if (ball.recorder != null) {
      ball.recorder.glide(
          ball.t, seconds, pipe.centre(), pipe.exit(), Math.min(height, ball.z) - 4 * radius);
    }
    ball.lifts += squared < leastSpeed * leastSpeed || cheats ? 1 : 0;
    ball.t += seconds;
    ball.travelled += length;
    ball.speed = speed;
    ball.aim(pipe.heading());
  }

  void press(BallState ball, SwitchFixture pressed) {
    ball.pressedAt = ball.travelled;
    ball.report(ShotEvent.Kind.SWITCH, pressed);
    Wires wired = wires.get(pressed);
    for (int door : wired.opens) {
      ball.barriers.set(door, false, ball.t, pressed.seconds());
    }
    for (int door : wired.shuts) {
      ball.barriers.set(door, true, ball.t, pressed.seconds());
    }
    for (int door : wired.toggles) {
      ball.barriers.set(door, !ball.barriers.isShut(door, ball.t), ball.t, pressed.seconds());
    }
  }

  /** Whether the magnets would have had to be overcome on the way to an exit. */
  private boolean cheatsAMagnet(BallState ball, Point exit) {
    double gain = 0;
    for (MagnetFixture magnet : magnets) {
      gain += magnet.potentialAt(exit.x(), exit.y()) - magnet.potentialAt(ball.x, ball.y);
    }
    return gain > Collider.SLACK;
  }

  private static int[] doors(PhysicsScene scene, List<String> names) {
    return names.stream()
        .flatMap(name -> scene.doors.getOrDefault(name, List.of()).stream())
        .mapToInt(door -> door)
        .toArray();
  }

  private void setDown(BallState ball, Point exit, OptionalDouble level) {
    ball.setDown(exit.x(), exit.y(), level.orElse(Double.POSITIVE_INFINITY), ground);
  }
}
