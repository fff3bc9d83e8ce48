package dev.puttsmith.game.lanes;

import dev.puttsmith.game.LaneDials;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The computed geometry of a lane, with one laid section for each of its sections. */
public record LaidLane(Lane lane, List<LaidSection> sections) {
  public LaidLane {
    sections = List.copyOf(sections);
  }

  /** The lane by itself, as if there were no other to meet. */
  public static LaidLane of(Lane lane) {
    List<LaidSection> laid = new ArrayList<>();
    LaneStation next = lane.start();
    for (Section section : lane.sections()) {
      boolean last = laid.size() == lane.sections().size() - 1;
      laid.add(new SectionLayouter(section, next, lane.dials().get(LaneDials.RAIL), last).lay());
      next = laid.get(laid.size() - 1).end();
    }
    return new LaidLane(lane, laid);
  }

  /** The stations of its putting line. */
  public List<LaneStation> line() {
    List<LaneStation> line = new ArrayList<>();
    line.add(sections.isEmpty() ? lane.start() : sections.get(0).start());
    for (LaidSection section : sections) {
      line.addAll(section.line().subList(1, section.line().size()));
    }
    return line;
  }

  /** From end to end, seen from above. */
  public double length() {
    return sections.isEmpty() ? 0 : sections.get(sections.size() - 1).end().along();
  }

  /** The station so far from its start; the nearer end for a distance beyond them. */
  public LaneStation stationAt(double along) {
    List<LaneStation> line = line();
    for (int i = 1; i < line.size(); i++) {
      LaneStation before = line.get(i - 1);
      double step = line.get(i).along() - before.along();
      if (along <= line.get(i).along() && step > 0) {
        return before.towards(line.get(i), Math.max(0, along - before.along()) / step);
      }
    }
    return line.get(line.size() - 1);
  }

  /** How far from its start its putting line comes nearest to a place. */
  public double alongAt(Point place) {
    List<LaneStation> line = line();
    double least = Double.POSITIVE_INFINITY;
    double along = 0;
    for (int i = 1; i < line.size(); i++) {
      LaneStation before = line.get(i - 1);
      Segment step = new Segment(before.at(), line.get(i).at());
      Point nearest = step.nearestTo(place.x(), place.y());
      if (step.length() > 0 && nearest.distanceTo(place) < least) {
        least = nearest.distanceTo(place);
        along =
            before.towards(line.get(i), nearest.distanceTo(before.at()) / step.length()).along();
      }
    }
    return along;
  }

  /** Where the cup is, if it ends in a green. */
  public Optional<Point3> cup() {
    if (!lane.endsInGreen()) {
      return Optional.empty();
    }
    LaidSection green = sections.get(sections.size() - 1);
    Section dials = green.section();
    Point cup =
        green
            .centre()
            .orElseThrow()
            .towards(green.end().heading(), dials.get(Section.AHEAD), dials.get(Section.ASIDE));
    return Optional.of(new Point3(cup.x(), cup.y(), green.end().height()));
  }
}
