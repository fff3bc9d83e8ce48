package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Records a shot's events and trajectory as it is simulated. */
final class ShotRecorder {
  private static final Point3 STILL = new Point3(0, 0, 0);

  private final List<ShotEvent> events = new ArrayList<>();
  final List<BarrierChange> changes = new ArrayList<>();
  private final List<Trajectory.Leg> legs = new ArrayList<>();

  /** Prizes change nothing for the ball, so only a shot that is written down looks for them. */
  private final List<PickupFixture> pickups;

  private final double ballRadius;
  private final ColliderBaseFinder baseFinder;

  private final List<ZoneFixture> zones;

  ShotRecorder(
      List<PickupFixture> pickups,
      List<ZoneFixture> zones,
      double ballRadius,
      ColliderBaseFinder baseFinder) {
    this.zones = zones;
    this.baseFinder = baseFinder;
    this.pickups = new ArrayList<>(pickups);
    this.ballRadius = ballRadius;
  }

  void event(ShotEvent.Kind kind, BallState ball, Point at) {
    double climb = ball.flying ? ball.climb : 0;
    double speed = Math.sqrt(ball.speed * ball.speed + climb * climb);
    events.add(new ShotEvent(ball.t, kind, at, speed));
  }

  /** Takes the ball at the start of the stretch. */
  void leg(BallState ball, MotionStep stretch, double seconds) {
    takePickups(ball, stretch);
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

  /** A leg on which the ball is carried at a steady speed. Returns the time at its end. */
  double glide(double t, double seconds, Point from, Point to, double z) {
    if (seconds > 0) {
      Point3 velocity = new Point3((to.x() - from.x()) / seconds, (to.y() - from.y()) / seconds, 0);
      legs.add(new Trajectory.Leg(t, seconds, new Point3(from.x(), from.y(), z), velocity, STILL));
    }
    return t + seconds;
  }

  /** A leg from where the ball is to another place, under this pull downward. */
  void arc(BallState ball, Point3 to, double seconds, double gravity) {
    if (seconds > 0) {
      Point3 velocity =
          new Point3(
              (to.x() - ball.x) / seconds,
              (to.y() - ball.y) / seconds,
              (to.z() - ball.z) / seconds + gravity * seconds / 2);
      legs.add(
          new Trajectory.Leg(
              ball.t,
              seconds,
              new Point3(ball.x, ball.y, ball.z),
              velocity,
              new Point3(0, 0, -gravity)));
    }
  }

  /** Prizes with one centre go together, in one event. */
  private void takePickups(BallState ball, MotionStep stretch) {
    double floor = baseFinder.contoured ? ball.patch().heightAt(ball.x, ball.y) : 0;
    List<PickupFixture> near = new ArrayList<>(pickups);
    near.sort(Comparator.comparingDouble(pickupFixture -> distanceTo(pickupFixture, ball)));
    for (PickupFixture pickupFixture : near) {
      double distance = distanceTo(pickupFixture, ball);
      if (distance <= stretch.length
          && (!ball.flying || stretch.heightAfter(distance) < floor + 2 * pickupFixture.radius())
          && ColliderBase.actsOn(
              baseFinder.under(pickupFixture.centre()),
              ball.patch(),
              pickupFixture.centre().x(),
              pickupFixture.centre().y())
          && pickups.removeIf(other -> other.centre().equals(pickupFixture.centre()))) {
        events.add(
            new ShotEvent(
                ball.t + stretch.secondsFor(distance),
                ShotEvent.Kind.PICKUP,
                pickupFixture.centre(),
                stretch.paceAfter(distance)));
      }
    }
  }

  private double distanceTo(PickupFixture pickupFixture, BallState ball) {
    Collider reach =
        Collider.disc(
            Collider.Kind.PAD,
            pickupFixture.centre(),
            pickupFixture.radius() + ballRadius,
            pickupFixture);
    return reach.holds(ball.x, ball.y) ? 0 : reach.distanceAlong(ball.x, ball.y, ball.dx, ball.dy);
  }

  /** Takes the ball where it ended: at its lie, in the cup, or where it was lost. */
  ShotResult result(BallState ball, ShotOutcome outcome, int penalty, Point lie, boolean timedOut) {
    legs.add(new Trajectory.Leg(ball.t, 0, new Point3(ball.x, ball.y, ball.z), STILL, STILL));
    for (ZoneFixture zone : zones) {
      for (ShotEvent entry : zone.entriesOf(legs)) {
        events.add((int) events.stream().filter(event -> event.t() < entry.t()).count(), entry);
      }
    }
    return new ShotResult(
        outcome,
        penalty,
        lie,
        ball.barriers.text(),
        ball.t,
        timedOut,
        List.copyOf(events),
        List.copyOf(changes),
        new Trajectory(List.copyOf(legs)));
  }
}
