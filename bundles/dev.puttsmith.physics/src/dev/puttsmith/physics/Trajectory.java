package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;

/** The ball's way through one shot, as legs that are straight from above. */
public record Trajectory(List<Leg> legs) {
  private static final int MOST_DOTS = 220;
  private static final int PIECES_OF_A_FLIGHT = 12;

  /**
   * A stretch with constant acceleration. A leg need not start where the last one ended: portals
   * move the ball in no time.
   *
   * @param t seconds since the stroke at its start
   * @param velocity at its start
   */
  public record Leg(double t, double seconds, Point3 from, Point3 velocity, Point3 acceleration) {
    /** Where the ball is so long after this leg's start. */
    public Point3 after(double elapsed) {
      double half = elapsed * elapsed / 2;
      return new Point3(
          from.x() + velocity.x() * elapsed + acceleration.x() * half,
          from.y() + velocity.y() * elapsed + acceleration.y() * half,
          from.z() + velocity.z() * elapsed + acceleration.z() * half);
    }

    public Point3 to() {
      return after(seconds);
    }
  }

  /** Where the ball is so long after the stroke; at its first or last place outside the shot. */
  public Point3 at(double t) {
    int low = 0;
    int high = legs.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (legs.get(middle).t() <= t) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    Leg leg = legs.get(low);
    return leg.after(Math.max(0, Math.min(leg.seconds(), t - leg.t())));
  }

  /**
   * Evenly spaced places along it. A very long one gets wider gaps, so that it is always shown
   * whole.
   */
  public List<Point3> dots(double leastGap) {
    List<Point3> ends = new ArrayList<>();
    double length = 0;
    for (Leg leg : legs) {
      int pieces = leg.acceleration().z() == 0 ? 1 : PIECES_OF_A_FLIGHT;
      for (int i = 0; i < pieces; i++) {
        Point3 from = leg.after(leg.seconds() * i / pieces);
        Point3 to = leg.after(leg.seconds() * (i + 1) / pieces);
        ends.add(from);
        ends.add(to);
        length += from.distanceTo(to);
      }
    }
    double gap = Math.max(leastGap, length / MOST_DOTS);
    List<Point3> dots = new ArrayList<>();
    double next = gap;
    for (int i = 0; i < ends.size(); i += 2) {
      double step = ends.get(i).distanceTo(ends.get(i + 1));
      for (; next < step; next += gap) {
        dots.add(ends.get(i).towards(ends.get(i + 1), next / step));
      }
      next -= step;
    }
    return dots;
  }
}
