package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/** A place on a line, and the way that the line runs there. */
record LineSample(Point at, double heading) {
  private static final int MOST = 2000;

  /** At even steps of about this length, from end to end. None on a line without length. */
  static List<LineSample> along(List<Point> line, double step) {
    double length = 0;
    for (int i = 1; i < line.size(); i++) {
      length += line.get(i - 1).distanceTo(line.get(i));
    }
    int steps = Math.max(1, Math.min(MOST, (int) (length / step + 0.5)));
    List<LineSample> marks = new ArrayList<>();
    double passed = 0;
    for (int i = 1; i < line.size(); i++) {
      Point from = line.get(i - 1);
      Point to = line.get(i);
      double piece = from.distanceTo(to);
      while (piece > 0
          && marks.size() <= steps
          && length * marks.size() / steps <= passed + piece + 1e-9) {
        double share = (length * marks.size() / steps - passed) / piece;
        marks.add(new LineSample(FeatureRegion.between(from, to, share), from.angleTo(to)));
      }
      passed += piece;
    }
    return marks;
  }

  Point aside(double right) {
    return at.towards(heading, 0, right);
  }
}
