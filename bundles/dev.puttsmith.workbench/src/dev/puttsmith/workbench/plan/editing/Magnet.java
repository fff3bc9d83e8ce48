package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * Snaps the ends of a bank so that it leaves no gap: to the corners and faces of walls and to the
 * ends of other banks, at the angles that a player can read.
 *
 * @param ends those of the hole's other banks
 */
record Magnet(TileMap map, List<Point> ends) {
  private static final double CORNER_PULL = 0.25;
  private static final double FACE_PULL = 0.45;

  /** Degrees from lying across the map. */
  private static final List<Double> SLOPES = List.of(0.0, 30.0, 45.0, 60.0, 90.0);

  /** Along a face, so that a slope of 30 degrees is still that to a hundredth of a degree. */
  private static final double FINE = 0.001;

  static Magnet of(TileMap map, Stream<Device> others) {
    return new Magnet(
        map,
        others
            .filter(Bank.class::isInstance)
            .flatMap(bank -> Devices.endsOf(bank).stream())
            .toList());
  }

  /** Where a bank begins. The corners and faces of walls are all on the grid of half tiles. */
  Point start(Point place, Pointer rounding) {
    Point held = onMap(place);
    Point round = rounding.roundPlace(held.x(), held.y());
    if (!rounding.snap()) {
      return round;
    }
    Point upright = new Point(line(held.x()), round.y());
    Point level = new Point(round.x(), line(held.y()));
    return cornerNear(held)
        .or(() -> nearest(Stream.of(upright, level).filter(this::isOnFace), held, FACE_PULL))
        .orElse(round);
  }

  /** Where a bank ends whose other end stays put. */
  Point end(Point anchor, Point place, Pointer rounding) {
    Point held = onMap(place);
    if (!rounding.snap()) {
      return rounding.roundPlace(held.x(), held.y());
    }
    Point way = wayFrom(anchor, held);
    double far = (held.x() - anchor.x()) * way.x() + (held.y() - anchor.y()) * way.y();
    double longer = Math.max(Math.abs(way.x()), Math.abs(way.y()));
    Point free = along(anchor, way, Numbers.nearest(0.5, far * longer) / longer);
    return cornerNear(held).or(() -> faceNear(anchor, way, far)).orElse(onMap(free));
  }

  /** A step of one tile at the nearest of the slopes. */
  private static Point wayFrom(Point anchor, Point place) {
    double across = place.x() - anchor.x();
    double down = place.y() - anchor.y();
    double drawn = Banks.slope(anchor, place);
    double slope = Collections.min(SLOPES, Comparator.comparing(each -> Math.abs(each - drawn)));
    return new Point(
        Math.copySign(Trig.cosDegrees(slope), across), Math.copySign(Trig.sinDegrees(slope), down));
  }

  private Optional<Point> cornerNear(Point place) {
    Stream<Point> corner =
        Stream.of(new Point(line(place.x()), line(place.y()))).filter(this::isCorner);
    return nearest(Stream.concat(ends.stream(), corner), place, CORNER_PULL);
  }

  /** Where the way crosses the face of a wall, if that is about so far along it. */
  private Optional<Point> faceNear(Point anchor, Point way, double far) {
    Point aimed = along(anchor, way, far);
    Stream<Point> crossings =
        DoubleStream.of(
                (line(aimed.x()) - anchor.x()) / way.x(), (line(aimed.y()) - anchor.y()) / way.y())
            .filter(distance -> Double.isFinite(distance) && distance > FINE)
            .mapToObj(distance -> along(anchor, way, distance));
    return nearest(crossings.filter(this::isOnFace), aimed, 2 * FACE_PULL);
  }

  private boolean isOnFace(Point place) {
    List<Cell> cells = cellsAround(place);
    return cells.size() > 1
        && cells.stream()
                .map(cell -> Footprint.solidOf(map, cell).distanceTo(place) < FINE)
                .distinct()
                .count()
            == 2;
  }

  /** Where a wall turns, or a bank tile ends. A straight face has two walls side by side. */
  private boolean isCorner(Point point) {
    List<Boolean> walls = cellsAround(point).stream().map(this::isWall).toList();
    boolean upright = walls.get(0).equals(walls.get(2)) && walls.get(1).equals(walls.get(3));
    boolean level = walls.get(0).equals(walls.get(1)) && walls.get(2).equals(walls.get(3));
    return !upright && !level
        || cellsAround(point).stream()
            .anyMatch(
                cell ->
                    map.tileAt(cell)
                        .corner()
                        .filter(solid -> solid.triangleOf(cell).contains(point))
                        .isPresent());
  }

  /** The cells that a place touches, row by row. */
  private static List<Cell> cellsAround(Point place) {
    return Area.between(
            Cell.at(place.x() - FINE / 2, place.y() - FINE / 2), Cell.at(place.x(), place.y()))
        .cells();
  }

  private boolean isWall(Cell cell) {
    Tile tile = map.tileAt(cell);
    return Stream.of(Direction.values()).allMatch(tile::solidAt);
  }

  private Point onMap(Point place) {
    return new Point(
        Math.max(-0.5, Math.min(map.width() - 0.5, place.x())),
        Math.max(-0.5, Math.min(map.height() - 0.5, place.y())));
  }

  /** The nearest line between two columns or two rows. */
  private static double line(double tiles) {
    return Math.floor(tiles) + 0.5;
  }

  private static Point along(Point anchor, Point way, double distance) {
    return new Point(
        Numbers.nearest(FINE, anchor.x() + way.x() * distance),
        Numbers.nearest(FINE, anchor.y() + way.y() * distance));
  }

  private static Optional<Point> nearest(Stream<Point> points, Point place, double within) {
    return points
        .filter(point -> point.distanceTo(place) <= within)
        .min(Comparator.comparingDouble(place::distanceTo));
  }
}
