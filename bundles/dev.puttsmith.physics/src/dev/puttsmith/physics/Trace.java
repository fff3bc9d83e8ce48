package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/** Writes down a shot as it happens. */
final class Trace {
  private static final Point3 STILL = new Point3(0, 0, 0);

  private final List<ShotEvent> events = new ArrayList<>();
  private final List<Trajectory.Leg> legs = new ArrayList<>();

  void event(ShotEvent.Kind kind, Ball ball) {
    double climb = ball.flying ? ball.climb : 0;
    double speed = Math.sqrt(ball.speed * ball.speed + climb * climb);
    events.add(new ShotEvent(ball.t, kind, new Point(ball.x, ball.y), speed));
  }

  /** Takes the ball at the start of the stretch. */
  void leg(Ball ball, Stretch stretch, double seconds) {
    double pace = stretch.pace;
    double brake = stretch.brake;
    legs.add(
        new Trajectory.Leg(
            ball.t,
            seconds,
            new Point3(ball.x, ball.y, ball.z),
            new Point3(ball.dx * pace, ball.dy * pace, stretch.rise * pace),
            new Point3(
                -ball.dx * brake,
                -ball.dy * brake,
                -stretch.rise * brake - 2 * stretch.sag * pace * pace)));
  }

  /** Takes the ball where it ended: at its lie, in the cup, or where it was lost. */
  ShotResult result(Ball ball, Outcome outcome, Point lie, boolean timedOut) {
    legs.add(new Trajectory.Leg(ball.t, 0, new Point3(ball.x, ball.y, ball.z), STILL, STILL));
    return new ShotResult(
        outcome, lie, ball.t, timedOut, List.copyOf(events), new Trajectory(List.copyOf(legs)));
  }
}
