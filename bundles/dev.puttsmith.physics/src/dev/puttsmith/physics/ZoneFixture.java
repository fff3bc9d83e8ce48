package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Ground that a shot reports by name when the ball's centre comes over it. It does nothing to the
 * ball.
 */
public record ZoneFixture(String name, List<ConvexShape> parts) implements Fixture {
  private static final int HALVINGS = 50;

  @Override
  public String keyword() {
    return "zone";
  }

  @Override
  public Point centre() {
    return parts.get(0).centre();
  }

  @Override
  public Effect effect() {
    return new Effect(ShotEvent.Kind.ZONE, parts.get(0));
  }

  /** An event for each time that the ball comes in, and one if it starts inside. */
  List<ShotEvent> entriesOf(List<Trajectory.Leg> legs) {
    List<ShotEvent> entries = new ArrayList<>();
    boolean inside = false;
    for (Trajectory.Leg leg : legs) {
      Bounds reach = Bounds.around(List.of(flat(leg.from()), flat(leg.to())));
      List<double[]> stays = new ArrayList<>();
      for (ConvexShape part : parts) {
        if (part.bounds().meets(reach)) {
          addStay(leg, part, stays);
        }
      }
      stays.sort(Comparator.comparingDouble(stay -> stay[0]));
      double until = inside ? 0 : -1;
      for (double[] stay : stays) {
        if (stay[0] > until) {
          entries.add(
              new ShotEvent(
                  leg.t() + stay[0], ShotEvent.Kind.ZONE, flat(leg.after(stay[0])), 0, name));
        }
        until = Math.max(until, stay[1]);
      }
      inside = !stays.isEmpty() && until == leg.seconds();
    }
    return entries;
  }

  /** The seconds from and until which a leg is over a part. Along a line, the gap has one low. */
  private static void addStay(Trajectory.Leg leg, ConvexShape part, List<double[]> stays) {
    double early = 0;
    double late = leg.seconds();
    for (int i = 0; i < 2 * HALVINGS; i++) {
      double third = (late - early) / 3;
      if (part.distanceTo(flat(leg.after(early + third)))
          < part.distanceTo(flat(leg.after(late - third)))) {
        late -= third;
      } else {
        early += third;
      }
    }
    if (part.contains(flat(leg.after(early)))) {
      stays.add(new double[] {edge(leg, part, early, 0), edge(leg, part, early, leg.seconds())});
    }
  }

  /** The last time over a part, on the way from one that is to a limit. */
  private static double edge(Trajectory.Leg leg, ConvexShape part, double over, double limit) {
    double in = part.contains(flat(leg.after(limit))) ? limit : over;
    double out = limit;
    for (int i = 0; i < HALVINGS; i++) {
      double middle = (in + out) / 2;
      boolean isIn = part.contains(flat(leg.after(middle)));
      in = isIn ? middle : in;
      out = isIn ? out : middle;
    }
    return in;
  }

  private static Point flat(Point3 place) {
    return new Point(place.x(), place.y());
  }
}
