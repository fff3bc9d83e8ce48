package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.tiled.TiledObjectShape.Kind;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * An object of a map, with its template and its tile filled in.
 *
 * @param meaning its class, or else its tile's
 */
record TiledObject(TiledNode node, String meaning, TiledNode properties, TiledObjectShape shape) {
  private static final int STEPS_A_QUARTER = 16;

  /** In tiles. Keeps sums of places within an {@code int}. */
  private static final double FARTHEST = 1e8;

  /** Pixels give no more than this of a place in tiles. */
  static double tidy(double number) {
    return Math.rint(number * 1000) / 1000 + 0.0;
  }

  /**
   * Reads an object.
   *
   * @param offset that of its layer, in pixels
   * @param cell the size of the map's cells, in pixels
   */
  static TiledObject of(
      TiledNode written,
      Point offset,
      Point cell,
      TiledGidTable gidTable,
      ImportFileReader reader,
      TiledTileMapping mapping) {
    TiledNode object = written;
    TiledNode properties = written.properties();
    TiledGidTable tiles = gidTable;
    if (written.has("template")) {
      TiledNode template = reader.readReferenced(written, "template", "the template");
      TiledNode model = template.child("object").orElseThrow(() -> template.error("has no object"));
      object = written.withDefaultsFrom(model);
      properties = properties.withDefaultsFrom(model.properties());
      tiles =
          written.has("gid")
              ? gidTable
              : new TiledGidTable(
                  template, template.child("tileset").stream().toList(), reader, mapping);
    }
    String meaning = object.type();
    Bounds box = new Bounds(0, 0, object.number("width", 0), object.number("height", 0));
    if (object.has("gid")) {
      TiledGidTable.Entry tile = tiles.entry(object.gid("gid"));
      meaning = meaning.isEmpty() ? tile.meaning() : meaning;
      properties = properties.withDefaultsFrom(tile.properties());
      box = boxOfTile(box, tile, cell);
    }
    return new TiledObject(
        object, meaning, properties, placed(shapeOf(object, box), object, offset, cell));
  }

  /** The built-in tile that its class names. */
  Optional<Tile> tile() {
    return TiledGidTable.tileOf(meaning);
  }

  boolean isTile() {
    return node.has("gid");
  }

  /** In degrees clockwise. */
  double rotation() {
    return node.number("rotation", 0);
  }

  /** How a tile object's picture is flipped, before its rotation. */
  Orientation flips() {
    return TiledGidTable.orientationOf(node.gid("gid"));
  }

  /** Its flips, and its rotation to the nearest quarter turn. */
  Orientation orientation() {
    return flips().then(Orientation.of((int) Math.round(rotation() / 90), false));
  }

  /** A line for each of its properties that is not among these. */
  List<String> remarksOnPropertiesBut(List<String> known) {
    return properties.json().keySet().stream()
        .filter(
            name -> !known.contains(name) && !List.of(TiledExport.EXACT, "glyph").contains(name))
        .map(
            name ->
                node.remark(
                    "has a property '" + name + "' that means nothing to it, and is left out"))
        .toList();
  }

  /** A tile hangs by its tileset's alignment, and its tileset's offset is stretched with it. */
  private static Bounds boxOfTile(Bounds stated, TiledGidTable.Entry tile, Point cell) {
    Point picture = tile.size().x() > 0 && tile.size().y() > 0 ? tile.size() : cell;
    double width = stated.width() > 0 ? stated.width() : picture.x();
    double height = stated.height() > 0 ? stated.height() : picture.y();
    String alignment =
        List.of("", "unspecified").contains(tile.alignment()) ? "bottomleft" : tile.alignment();
    double left = width * (tile.offset().x() / picture.x() - share(alignment, "left", "right"));
    double top = height * (tile.offset().y() / picture.y() - share(alignment, "top", "bottom"));
    return new Bounds(left, top, left + width, top + height);
  }

  /** In pixels from the object's own origin, before its rotation. */
  private static TiledObjectShape shapeOf(TiledNode object, Bounds box) {
    for (String form : List.of("polygon", "polyline")) {
      List<Point> points =
          object.children(form, "point").stream()
              .map(point -> new Point(point.number("x", 0), point.number("y", 0)))
              .toList();
      if (!points.isEmpty()) {
        boolean closed = form.equals("polygon") && points.size() > 2;
        return new TiledObjectShape(
            closed ? Kind.POLYGON : points.size() > 1 ? Kind.LINE : Kind.POINT, points);
      }
    }
    Point first = new Point(box.left(), box.top());
    Point last = new Point(box.right(), box.bottom());
    if (object.flag("point", false) || first.equals(last)) {
      return new TiledObjectShape(Kind.POINT, List.of(first));
    }
    if (box.width() == 0 || box.height() == 0) {
      return new TiledObjectShape(Kind.LINE, List.of(first, last));
    }
    if (object.flag("ellipse", false)) {
      return rounded(box, box.width() / 2, box.height() / 2);
    }
    if (object.flag("capsule", false)) {
      double radius = Math.min(box.width(), box.height()) / 2;
      return rounded(box, radius, radius);
    }
    return new TiledObjectShape(
        Kind.POLYGON,
        List.of(first, new Point(last.x(), first.y()), last, new Point(first.x(), last.y())));
  }

  /** A box whose corners are quarters of an ellipse with these radii. */
  private static TiledObjectShape rounded(Bounds box, double radiusX, double radiusY) {
    List<Point> points = new ArrayList<>();
    for (int quarter = 0; quarter < 4; quarter++) {
      double x = quarter < 2 ? box.right() - radiusX : box.left() + radiusX;
      double y = quarter % 3 == 0 ? box.top() + radiusY : box.bottom() - radiusY;
      for (int step = 0; step <= STEPS_A_QUARTER; step++) {
        double angle = 90 * (quarter + (double) step / STEPS_A_QUARTER);
        points.add(
            new Point(x + radiusX * Trig.sinDegrees(angle), y - radiusY * Trig.cosDegrees(angle)));
      }
    }
    return new TiledObjectShape(Kind.CURVED, points);
  }

  private static TiledObjectShape placed(
      TiledObjectShape own, TiledNode object, Point offset, Point cell) {
    Point origin = offset.plus(object.number("x", 0), object.number("y", 0));
    double rotation = object.number("rotation", 0) % 360;
    List<Point> points =
        own.points().stream()
            .map(point -> origin.towards(rotation, -point.y(), point.x()))
            .map(pixel -> new Point(pixel.x() / cell.x() - 0.5, pixel.y() / cell.y() - 0.5))
            .toList();
    if (!points.stream().allMatch(point -> point.distanceTo(new Point(0, 0)) < FARTHEST)) {
      throw object.error("reaches too far from the map");
    }
    return new TiledObjectShape(own.kind(), points);
  }

  private static double share(String alignment, String start, String end) {
    return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
  }
}
