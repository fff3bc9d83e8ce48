package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Orientation;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * An object of a map, with its template and its tile filled in. Places are in pixels.
 *
 * @param meaning its class, or else its tile's
 * @param points its centre or, for a line, its points
 * @param corners two opposite ones of its box
 */
record MapObject(
    Node node,
    String meaning,
    Node properties,
    Orientation orientation,
    double rotation,
    List<Point> points,
    List<Point> corners) {
  /** Pixels give no more than this of a place in tiles. */
  static double tidy(double number) {
    return Math.rint(number * 1000) / 1000 + 0.0;
  }

  static MapObject of(Node written, Point offset, Legend legend, Shelf shelf, Key key) {
    Node object = written;
    Node properties = written.properties();
    Legend tiles = legend;
    if (written.has("template")) {
      Node template = shelf.named(written, "template", "the template");
      Node model = template.child("object").orElseThrow(() -> template.refusal("has no object"));
      object = written.over(model);
      properties = properties.over(model.properties());
      tiles =
          written.has("gid")
              ? legend
              : new Legend(template, template.child("tileset").stream().toList(), shelf, key);
    }
    String meaning = object.type();
    String alignment = "topleft";
    if (object.has("gid")) {
      Legend.Entry tile = tiles.entry(object.gid("gid"));
      meaning = meaning.isEmpty() ? tile.meaning() : meaning;
      properties = properties.over(tile.properties());
      alignment =
          List.of("", "unspecified").contains(tile.alignment()) ? "bottomleft" : tile.alignment();
    }
    return placed(object, meaning, properties, alignment, offset);
  }

  private static MapObject placed(
      Node object, String meaning, Node properties, String alignment, Point offset) {
    Point origin = offset.plus(object.number("x", 0), object.number("y", 0));
    double rotation = object.number("rotation", 0);
    double width = object.number("width", 0);
    double height = object.number("height", 0);
    double left = -width * share(alignment, "left", "right");
    double top = -height * share(alignment, "top", "bottom");
    List<Point> line =
        object.children("polyline", "point").stream()
            .map(point -> origin.towards(rotation, -point.number("y", 0), point.number("x", 0)))
            .toList();
    return new MapObject(
        object,
        meaning,
        properties,
        Legend.orientationOf(object.gid("gid"))
            .then(Orientation.of((int) Math.round(rotation / 90), false)),
        rotation,
        line.isEmpty()
            ? List.of(origin.towards(rotation, -top - height / 2, left + width / 2))
            : line,
        List.of(
            origin.towards(rotation, -top, left),
            origin.towards(rotation, -top - height, left + width)));
  }

  private static double share(String alignment, String start, String end) {
    return alignment.contains(start) ? 0 : alignment.contains(end) ? 1 : 0.5;
  }
}
