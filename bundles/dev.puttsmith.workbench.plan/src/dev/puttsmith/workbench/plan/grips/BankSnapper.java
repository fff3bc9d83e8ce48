package dev.puttsmith.workbench.plan.grips;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Snaps the ends of a bank so that it leaves no gap: to the corners and faces of walls and of other
 * banks, at the angles that a player can read.
 *
 * @param banks the hole's others
 * @param otherEnd that of the bank, unless it is just being begun
 */
record BankSnapper(TileMap map, List<Segment> banks, Optional<Point> otherEnd)
    implements SnapTarget {
  private static final double CORNER_PULL = 0.25;
  private static final double FACE_PULL = 0.45;

  /** Degrees from lying across the map. */
  private static final List<Double> SLOPES = List.of(0.0, 30.0, 45.0, 60.0, 90.0);

  /** Along a face, so that a slope of 30 degrees is still that to a hundredth of a degree. */
  private static final double FINE = 0.001;

  @Override
  public Point nearestTo(Point place, double step) {
    Point held = onMap(place);
    return otherEnd.map(anchor -> end(anchor, held, step)).orElseGet(() -> start(held, step));
  }

  /** Where a bank begins. Along the face of a wall it keeps to the grid. */
  private Point start(Point held, double step) {
    Point round = GestureNumbers.nearest(step, held);
    Point upright = new Point(line(held.x()), round.y());
    Point level = new Point(round.x(), line(held.y()));
    Stream<Point> faces =
        Stream.concat(
            Stream.of(upright, level).filter(this::isOnFace),
            slantsNear(held)
                .map(slant -> GestureNumbers.nearest(FINE, slant.nearestTo(held.x(), held.y()))));
    return cornerNear(held).or(() -> nearest(faces, held, FACE_PULL)).orElse(round);
  }

  /** Where a bank ends whose other end stays put. */
  private Point end(Point anchor, Point held, double step) {
    Point way = wayFrom(anchor, held);
    double far = (held.x() - anchor.x()) * way.x() + (held.y() - anchor.y()) * way.y();
    double longer = Math.max(Math.abs(way.x()), Math.abs(way.y()));
    Point free = along(anchor, way, GestureNumbers.nearest(step, far * longer) / longer);
    return cornerNear(held).or(() -> faceNear(anchor, way, far)).orElse(onMap(free));
  }

  /** A step of one tile at the nearest of the slopes. */
  private static Point wayFrom(Point anchor, Point place) {
    double across = place.x() - anchor.x();
    double down = place.y() - anchor.y();
    double drawn = PathGrips.slope(anchor, place);
    double slope = Collections.min(SLOPES, Comparator.comparing(each -> Math.abs(each - drawn)));
    return new Point(
        Math.copySign(Trig.cosDegrees(slope), across), Math.copySign(Trig.sinDegrees(slope), down));
  }

  private Optional<Point> cornerNear(Point place) {
    Stream<Point> corner =
        Stream.of(new Point(line(place.x()), line(place.y()))).filter(this::isCorner);
    return nearest(
        Stream.concat(
            slantsNear(place).flatMap(slant -> Stream.of(slant.from(), slant.to())), corner),
        place,
        CORNER_PULL);
  }

  /** Where the way crosses the face of a wall, if that is about so far along it. */
  private Optional<Point> faceNear(Point anchor, Point way, double far) {
    Point aimed = along(anchor, way, far);
    Stream<Point> square =
        IntStream.rangeClosed(-1, 1)
            .boxed()
            .flatMap(
                step ->
                    Stream.of(
                        (line(aimed.x()) + step - anchor.x()) / way.x(),
                        (line(aimed.y()) + step - anchor.y()) / way.y()))
            .flatMap(distance -> ahead(anchor, way, distance))
            .filter(this::isOnFace);
    Stream<Point> slanting = slantsNear(aimed).flatMap(slant -> crossing(anchor, way, slant));
    return nearest(Stream.concat(square, slanting), aimed, 2 * FACE_PULL);
  }

  private static Stream<Point> crossing(Point anchor, Point way, Segment face) {
    Point normal = face.normal();
    double distance = -face.inFrontBy(anchor) / (normal.x() * way.x() + normal.y() * way.y());
    return ahead(anchor, way, distance)
        .filter(place -> face.nearestTo(place.x(), place.y()).distanceTo(place) < FINE);
  }

  /** The point so far along the way; none for a face that is behind, or that the way runs along. */
  private static Stream<Point> ahead(Point anchor, Point way, double distance) {
    return Double.isFinite(distance) && distance > FACE_PULL
        ? Stream.of(along(anchor, way, distance))
        : Stream.empty();
  }

  /** The faces that do not follow the grid: other banks, and the bank tiles around a place. */
  private Stream<Segment> slantsNear(Point place) {
    Stream<Segment> tiles =
        CellArea.between(
                Cell.at(place.x() - 1, place.y() - 1), Cell.at(place.x() + 1, place.y() + 1))
            .cells()
            .stream()
            .flatMap(
                cell -> map.tileAt(cell).corner().map(solid -> solid.triangleOf(cell)).stream())
            .map(triangle -> new Segment(triangle.get(2), triangle.get(0)));
    return Stream.concat(banks.stream(), tiles);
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

  /** Where a wall turns. A straight face has two walls side by side. */
  private boolean isCorner(Point point) {
    List<Boolean> walls = cellsAround(point).stream().map(this::isWall).toList();
    boolean upright = walls.get(0).equals(walls.get(2)) && walls.get(1).equals(walls.get(3));
    boolean level = walls.get(0).equals(walls.get(1)) && walls.get(2).equals(walls.get(3));
    return !upright && !level;
  }

  /** The cells that a place touches, row by row. */
  private static List<Cell> cellsAround(Point place) {
    return CellArea.between(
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
    return GestureNumbers.nearest(FINE, anchor.plus(way.x() * distance, way.y() * distance));
  }

  private static Optional<Point> nearest(Stream<Point> points, Point place, double within) {
    return points
        .filter(point -> point.distanceTo(place) <= within)
        .min(Comparator.comparingDouble(place::distanceTo));
  }
}
