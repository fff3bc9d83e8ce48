package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where walls need to be rounded off for the ball's centre. */
final class WallCornerFinder {
  /** The place where one wall ends and another starts; they are the same wall at a free end. */
  record Corner(Point at, Wall one, double oneFoot, Wall other, double otherFoot) {
    Corner(Point at, Wall wall, double foot) {
      this(at, wall, foot, wall, foot);
    }
  }

  private WallCornerFinder() {}

  /**
   * Those that bend away from the ball, and on any ground but tiles the ends where no wall goes on.
   *
   * @param level feet that differ by more do not meet
   */
  static List<Corner> of(HoleLayout layout, double level) {
    Map<Point, List<Wall>> byStart = new HashMap<>();
    for (Wall wall : layout.walls()) {
      byStart.computeIfAbsent(wall.face().from(), start -> new ArrayList<>()).add(wall);
    }
    boolean hasFreeEnds = layout.form() != HoleLayout.Form.TILED;
    List<Corner> corners = new ArrayList<>();
    Set<Wall> continuing = new HashSet<>();
    for (Wall wall : layout.walls()) {
      Point end = wall.face().to();
      boolean goesOn = false;
      for (Wall next : byStart.getOrDefault(end, List.of())) {
        if (Math.abs(next.fromFoot() - wall.toFoot()) <= level) {
          goesOn = true;
          continuing.add(next);
          if (bendsAway(wall, next)) {
            corners.add(new Corner(end, wall, wall.toFoot(), next, next.fromFoot()));
          }
        }
      }
      if (!goesOn && hasFreeEnds) {
        corners.add(new Corner(end, wall, wall.toFoot()));
      }
    }
    for (Wall wall : layout.walls()) {
      if (hasFreeEnds && !continuing.contains(wall)) {
        corners.add(new Corner(wall.face().from(), wall, wall.fromFoot()));
      }
    }
    return corners;
  }

  private static boolean bendsAway(Wall wall, Wall next) {
    if (wall.leg().isArc() || next.leg().isArc()) {
      return Trig.turnBetween(wall.leg().headingAt(1), next.leg().headingAt(0)) < 0;
    }
    Point corner = wall.face().to();
    Point normal = wall.face().normal();
    Point beyond = next.face().to();
    return normal.x() * (beyond.x() - corner.x()) + normal.y() * (beyond.y() - corner.y()) < 0;
  }
}
