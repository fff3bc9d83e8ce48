package dev.puttsmith.game.shapes;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Cuts a window into convex pieces, each of which shows one of some polygons that lie over each
 * other. A line sweeps down the map, and stops at each corner and each crossing. Between stops the
 * sides keep their order, so no piece depends on how two of them meet.
 */
public final class PolygonOverlay {
  /** Stops that are nearer than this are one, and sides that are nearer coincide. */
  private static final double THIN = 1e-11;

  private static final int WINDOW = -1;
  private static final int OUTSIDE = -2;

  /**
   * A trapezium, or a triangle.
   *
   * @param outline clockwise on the map
   * @param layer the last of the polygons that cover it; -1 for none
   */
  public record Piece(List<Point> outline, int layer) {}

  private record Side(Point top, Point bottom, int layer) {
    double xAt(double y) {
      return y >= bottom.y()
          ? bottom.x()
          : top.x() + (y - top.y()) / (bottom.y() - top.y()) * (bottom.x() - top.x());
    }
  }

  private record Strip(Side left, Side right, int layer) {}

  private final List<Piece> pieces = new ArrayList<>();

  /** The strips that the line is in, and where each began. */
  private Map<Strip, Double> open = new LinkedHashMap<>();

  private PolygonOverlay() {}

  public static List<Piece> cut(List<Point> window, List<List<Point>> layers) {
    Bounds box = Bounds.around(window);
    List<Side> sides = new ArrayList<>();
    addSides(window, WINDOW, box, sides);
    for (int layer = 0; layer < layers.size(); layer++) {
      addSides(layers.get(layer), layer, box, sides);
    }
    PolygonOverlay overlay = new PolygonOverlay();
    overlay.sweep(sides, box);
    return overlay.pieces;
  }

  /** What lies to the right of the window decides nothing in it. */
  private static void addSides(List<Point> polygon, int layer, Bounds box, List<Side> sides) {
    for (Segment line : Segment.around(polygon)) {
      Side side =
          line.from().y() < line.to().y()
              ? new Side(line.from(), line.to(), layer)
              : new Side(line.to(), line.from(), layer);
      if (side.bottom.y() > Math.max(side.top.y(), box.top())
          && side.top.y() < box.bottom()
          && Math.min(side.top.x(), side.bottom.x()) <= box.right()) {
        sides.add(side);
      }
    }
  }

  private void sweep(List<Side> sides, Bounds box) {
    sides.sort(Comparator.comparingDouble(side -> side.top.y()));
    List<Side> crossed = new ArrayList<>();
    int next = 0;
    double y = box.top();
    while (y < box.bottom() - THIN) {
      double from = y;
      for (; next < sides.size() && sides.get(next).top.y() <= y + THIN; next++) {
        crossed.add(sides.get(next));
      }
      crossed.removeIf(side -> side.bottom.y() <= from + THIN);
      double to = next < sides.size() ? sides.get(next).top.y() : box.bottom();
      for (Side side : crossed) {
        to = Math.min(to, side.bottom.y());
      }
      y = sortUntilACrossing(crossed, from, to);
      advance(stripsOf(crossed, (from + y) / 2), from);
    }
    advance(List.of(), box.bottom());
  }

  /** Sorts sides from left to right, and returns how far down that order holds. */
  private static double sortUntilACrossing(List<Side> sides, double from, double most) {
    double to = most;
    for (double tried = Double.NaN; tried != to; ) {
      tried = to;
      double middle = (from + to) / 2;
      sides.sort(Comparator.comparingDouble(side -> side.xAt(middle)));
      for (int i = 1; i < sides.size(); i++) {
        double above = sides.get(i).xAt(from) - sides.get(i - 1).xAt(from);
        double below = sides.get(i).xAt(tried) - sides.get(i - 1).xAt(tried);
        if (Math.min(above, below) < -THIN && Math.max(above, below) > THIN) {
          double crossing = from + (tried - from) * above / (above - below);
          to = crossing > from + THIN && crossing < to - THIN ? crossing : to;
        }
      }
    }
    return to;
  }

  private static List<Strip> stripsOf(List<Side> sides, double y) {
    List<Strip> strips = new ArrayList<>();
    TreeSet<Integer> inside = new TreeSet<>();
    int layer = OUTSIDE;
    Side left = null;
    for (int i = 0; i < sides.size(); i++) {
      Side side = sides.get(i);
      if (!inside.remove(side.layer)) {
        inside.add(side.layer);
      }
      boolean coincides = i + 1 < sides.size() && sides.get(i + 1).xAt(y) - side.xAt(y) < THIN;
      int now = inside.contains(WINDOW) ? inside.last() : OUTSIDE;
      if (!coincides && now != layer) {
        if (layer != OUTSIDE) {
          strips.add(new Strip(left, side, layer));
        }
        left = side;
        layer = now;
      }
    }
    return strips;
  }

  /** Ends the strips that do not go on below a stop. */
  private void advance(List<Strip> strips, double y) {
    Map<Strip, Double> still = new LinkedHashMap<>();
    for (Strip strip : strips) {
      Double top = open.remove(strip);
      still.put(strip, top == null ? y : top);
    }
    open.forEach((strip, top) -> close(strip, top, y));
    open = still;
  }

  private void close(Strip strip, double top, double bottom) {
    List<Point> corners = new ArrayList<>(List.of(new Point(strip.left.xAt(top), top)));
    if (strip.right.xAt(top) - strip.left.xAt(top) > THIN) {
      corners.add(new Point(strip.right.xAt(top), top));
    }
    if (strip.right.xAt(bottom) - strip.left.xAt(bottom) > THIN) {
      corners.add(new Point(strip.right.xAt(bottom), bottom));
    }
    corners.add(new Point(strip.left.xAt(bottom), bottom));
    if (corners.size() > 2) {
      pieces.add(new Piece(corners, strip.layer));
    }
  }
}
