package dev.puttsmith.exchange.tiled;

import dev.puttsmith.exchange.tiled.TiledObjectShape.Frame;
import dev.puttsmith.exchange.tiled.TiledObjectShape.Kind;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Reads the places and paths of a map's objects, and notes what cannot be kept as it is drawn. */
class TiledShapeReader {
  /** More than Tiled's rounding, and less than anyone moves an object by. */
  static final double UNMOVED = 0.003;

  final TiledLayerMerger layers;
  private final List<String> notes;

  TiledShapeReader(TiledLayerMerger layers, List<String> notes) {
    this.layers = layers;
    this.notes = notes;
  }

  Point placeOf(TiledObject object, Frame frame) {
    return object.shape().kind() == Kind.POINT
        ? pointsOf(object).get(0)
        : layers.onRows(frame.centre());
  }

  List<Point> pointsOf(TiledObject object) {
    return exact(object, object.shape().points().stream().map(layers::onRows).toList());
  }

  static List<Point> exact(TiledObject object, List<Point> drawn) {
    List<Point> ends = new ArrayList<>(drawn);
    List<Double> exact =
        object.properties().has(TiledExport.EXACT)
            ? TiledEmbeddedJson.read(object.properties(), TiledExport.EXACT)
                .each(DataReader::number)
            : List.of();
    for (int i = 0; i < Math.min(ends.size(), exact.size() / 2); i++) {
      Point was = new Point(exact.get(2 * i), exact.get(2 * i + 1));
      ends.set(i, was.distanceTo(ends.get(i)) < UNMOVED ? was : ends.get(i));
    }
    return ends;
  }

  <T> List<T> leftOut(TiledObject object, String wanted) {
    note(object, "is left out: a " + TiledGidTable.plain(object.meaning()) + " must be " + wanted);
    return List.of();
  }

  void note(TiledObject object, String cause) {
    notes.add(object.node().remark(cause));
  }

  static boolean isSame(double one, double other) {
    return Math.abs(one - other) < TiledObjectShape.SLACK;
  }

  ShapePath pathOf(TiledObject object) {
    List<Point> points = pointsOf(object);
    if (object.shape().kind() == Kind.CURVED) {
      return TiledPaths.fitted(points);
    }
    if (object.properties().has(TiledPaths.PATH)
        && GameCodec.device(TiledEmbeddedJson.read(object.properties(), TiledPaths.PATH))
            instanceof PathDevice exported) {
      Optional<ShapePath> kept = TiledPaths.unchanged(exported.path(), points);
      if (kept.isPresent()) {
        return kept.get();
      }
      note(object, "was reshaped, so its arcs become the straight lines that are drawn");
    }
    return ShapePath.through(
        IntStream.range(0, points.size())
            .filter(i -> i == 0 || !points.get(i).equals(points.get(i - 1)))
            .mapToObj(points::get)
            .toList());
  }
}
