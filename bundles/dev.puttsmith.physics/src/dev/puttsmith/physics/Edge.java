package dev.puttsmith.physics;

/** A line that the ball's centre meets from the front: a wall set out by its radius, or a seam. */
final class Edge {
  /** How far past a seam the ball is put, so that it is clearly on the other side. */
  static final double STEP_OVER = 1e-9;

  /** How far into a solid rounding may have taken a ball that still bounces off it. */
  static final double SLACK = 1e-7;

  final double fromX;
  final double fromY;
  final double toX;
  final double toY;
  final double normalX;
  final double normalY;
  final double top;
  final boolean seam;
  final double slack;
  private final double level;

  private Edge(Segment line, double setOut, double top, boolean seam) {
    Point normal = line.normal();
    normalX = normal.x();
    normalY = normal.y();
    fromX = line.from().x() + normalX * setOut;
    fromY = line.from().y() + normalY * setOut;
    toX = line.to().x() + normalX * setOut;
    toY = line.to().y() + normalY * setOut;
    level = normalX * fromX + normalY * fromY;
    slack = seam ? STEP_OVER / 4 : SLACK;
    this.top = top;
    this.seam = seam;
  }

  static Edge wall(Segment face, double ballRadius, double top) {
    return new Edge(face, ballRadius, top, false);
  }

  static Edge seam(Segment line) {
    return new Edge(line, 0, Double.POSITIVE_INFINITY, true);
  }

  /** How far in front of the line a point is. */
  double gap(double x, double y) {
    return normalX * x + normalY * y - level;
  }

  boolean isBeside(double x, double y) {
    return (x - fromX) * (toX - fromX) + (y - fromY) * (toY - fromY) >= 0
        && (x - toX) * (toX - fromX) + (y - toY) * (toY - fromY) <= 0;
  }
}
