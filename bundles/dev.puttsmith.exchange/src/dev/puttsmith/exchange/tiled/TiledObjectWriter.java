package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.AreaDials;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.NamedDevice;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes a device as an object: a point, a line, a polygon or an ellipse. Its dials become its
 * properties.
 */
final class TiledObjectWriter {
  private TiledObjectWriter() {}

  /**
   * The object for a device.
   *
   * @param placement the same device as data, which names the copies of its art
   */
  static XmlElement of(Device device, DataReader placement) {
    Map<String, Object> properties =
        TiledExport.membersBut(placement, "kind", "name", "at", "to", "steps", "dials");
    properties.replaceAll(
        (name, value) ->
            value instanceof List<?> doors
                ? doors.stream().map(String::valueOf).collect(Collectors.joining(", "))
                : value);
    properties.putAll(device.dials().stated());
    List<Point> points = pointsOf(device);
    if (device instanceof PathDevice shape && TiledPaths.hasArcs(shape.path())) {
      properties.put(TiledPaths.PATH, TiledExport.membersBut(placement, "dials", "tile"));
    } else if (TiledDeviceImporter.isTeeOrCup(device.keyword())
        || points.stream()
            .anyMatch(
                at -> TiledObject.tidy(at.x()) != at.x() || TiledObject.tidy(at.y()) != at.y())) {
      properties.put(
          TiledExport.EXACT, points.stream().flatMap(at -> Stream.of(at.x(), at.y())).toList());
    }
    XmlElement object =
        new XmlElement("object")
            .set("name", device instanceof NamedDevice named ? named.name() : device.keyword())
            .set("type", device.keyword());
    Point corner = device.at();
    XmlElement shape = shapeOf(points, device instanceof Area);
    if (device instanceof Area area && area.isCircle()) {
      double radius = area.dials().get(AreaDials.RADIUS);
      properties.remove(AreaDials.RADIUS.keyword());
      corner = corner.plus(-radius, -radius);
      object.set("width", pixels(2 * radius)).set("height", pixels(2 * radius));
      shape = new XmlElement("ellipse");
    }
    return object
        .set("x", pixels(corner.x() + 0.5))
        .set("y", pixels(corner.y() + 0.5))
        .add(TiledProperties.of(properties))
        .add(shape);
  }

  private static List<Point> pointsOf(Device device) {
    if (device instanceof PathDevice shape) {
      // The radius of a circle is kept exact as a second point would be.
      return device instanceof Area area && area.isCircle()
          ? List.of(area.at(), new Point(area.dials().get(AreaDials.RADIUS), 0))
          : TiledPaths.flattened(shape.path());
    }
    return device instanceof SpanningDevice span
        ? List.of(span.at(), span.to())
        : List.of(device.at());
  }

  private static XmlElement shapeOf(List<Point> points, boolean closed) {
    Point first = points.get(0);
    return points.size() == 1
        ? new XmlElement("point")
        : new XmlElement(closed ? "polygon" : "polyline")
            .set(
                "points",
                points.stream()
                    .map(at -> pixels(at.x() - first.x()) + "," + pixels(at.y() - first.y()))
                    .collect(Collectors.joining(" ")));
  }

  private static String pixels(double tiles) {
    return JsonFormatter.of(TiledObject.tidy(tiles * TiledTileset.PIXELS)).strip();
  }
}
