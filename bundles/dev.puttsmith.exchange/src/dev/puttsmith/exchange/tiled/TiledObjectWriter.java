package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.AreaDials;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.LinkedHashMap;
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
   * @param ids those of the objects, by the names of their devices
   */
  static XmlElement of(Device device, DataReader placement, Map<String, Integer> ids) {
    Map<String, Object> properties =
        device instanceof Entity
            ? new LinkedHashMap<>()
            : TiledExport.membersBut(
                placement, "kind", "name", "at", "to", "steps", "dials", "properties");
    properties.replaceAll(
        (name, value) ->
            value instanceof List<?> doors
                ? doors.stream().map(String::valueOf).collect(Collectors.joining(", "))
                : value);
    properties.putAll(device.dials().stated());
    List<Point> points = pointsOf(device);
    if (device instanceof PathDevice shape && TiledPaths.hasArcs(shape.path())) {
      properties.put(
          TiledPaths.PATH, GameCodec.device(new Bank(shape.path(), Dials.NONE, false)).members());
    } else if (TiledDeviceImporter.isTeeOrCup(device.keyword())
        || points.stream()
            .anyMatch(
                at -> TiledObject.tidy(at.x()) != at.x() || TiledObject.tidy(at.y()) != at.y())) {
      properties.put(
          TiledExport.EXACT, points.stream().flatMap(at -> Stream.of(at.x(), at.y())).toList());
    }
    TiledCustomProperties.addTo(
        properties, device.info().properties(), TiledDeviceImporter.reservedFor(device), ids);
    XmlElement object =
        new XmlElement("object")
            .set("name", device.name())
            .set("type", device instanceof Entity entity ? entity.kind().name() : device.keyword());
    if (device instanceof Entity entity && TiledDeviceImporter.isTaken(entity.kind().name())) {
      properties.put(TiledEntityImporter.MARK, true);
    }
    Point corner = device.at();
    XmlElement shape = shapeOf(points, device instanceof Area);
    if (isCircle(device)) {
      double radius = points.get(1).x();
      properties.remove(AreaDials.RADIUS.keyword());
      corner = corner.plus(-radius, -radius);
      object.set("width", pixels(2 * radius)).set("height", pixels(2 * radius));
      shape = new XmlElement("ellipse");
    } else if (device instanceof Entity entity
        && entity.kind().shape() == EntityKind.Shape.RECTANGLE) {
      Bounds box = Bounds.around(points);
      return object
          .set("x", pixels(box.left() + 0.5))
          .set("y", pixels(box.top() + 0.5))
          .set("width", pixels(box.width()))
          .set("height", pixels(box.height()))
          .add(TiledProperties.of(properties));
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
      return isCircle(device)
          ? List.of(device.at(), new Point(device.dials().get(device.dialsOfKind().get(0)), 0))
          : TiledPaths.flattened(shape.path());
    }
    return device instanceof SpanningDevice span
        ? List.of(span.at(), span.to())
        : List.of(device.at());
  }

  private static boolean isCircle(Device device) {
    return device instanceof Area area && area.isCircle()
        || device instanceof Entity entity && entity.kind().shape() == EntityKind.Shape.CIRCLE;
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
