package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Converts between paths and the points that Tiled has in their place, since it knows no arcs. */
final class TiledPaths {
  /** The property that holds a path with arcs. It counts while the object keeps its shape. */
  static final String PATH = "path";

  private static final double CHORD_TOLERANCE = 0.02;

  private TiledPaths() {}

  static boolean hasArcs(ShapePath path) {
    return path.steps().stream().anyMatch(step -> step.via().isPresent());
  }

  static List<Point> flattened(ShapePath path) {
    List<Point> points = new ArrayList<>(List.of(path.start()));
    path.legs()
        .forEach(leg -> leg.chords(CHORD_TOLERANCE).forEach(chord -> points.add(chord.to())));
    return points;
  }

  /** The path of an export, wherever the object has been moved; empty if it was reshaped. */
  static Optional<ShapePath> unchanged(ShapePath exported, List<Point> drawn) {
    ShapePath moved =
        exported.start().distanceTo(drawn.get(0)) < TiledShapeReader.UNMOVED
            ? exported
            : exported
                .movedTo(drawn.get(0))
                .map(at -> new Point(TiledObject.tidy(at.x()), TiledObject.tidy(at.y())));
    List<Point> expected = flattened(moved);
    return Optional.of(moved)
        .filter(
            any ->
                expected.size() == drawn.size()
                    && IntStream.range(0, drawn.size())
                        .allMatch(
                            i ->
                                expected.get(i).distanceTo(drawn.get(i)) < TiledObjectShape.SLACK));
  }

  /**
   * The fewest arcs that follow an ellipse or a capsule, whose quarters have equally many points.
   */
  static ShapePath fitted(List<Point> outline) {
    List<ShapePath.Step> steps = new ArrayList<>();
    int quarter = outline.size() / 4;
    for (int first = 0; first < outline.size(); first += quarter) {
      fit(outline.subList(first, first + quarter), steps);
      Point next = outline.get((first + quarter) % outline.size());
      if (next.distanceTo(outline.get(first + quarter - 1)) > 0) {
        steps.add(ShapePath.Step.to(next));
      }
    }
    return new ShapePath(outline.get(0), steps);
  }

  private static void fit(List<Point> curve, List<ShapePath.Step> steps) {
    int middle = curve.size() / 2;
    Point end = curve.get(curve.size() - 1);
    PathLeg arc = PathLeg.through(curve.get(0), curve.get(middle), end);
    if (curve.size() > 3
        && curve.stream().anyMatch(at -> arc.distanceTo(at) > TiledObjectShape.SLACK)) {
      fit(curve.subList(0, middle + 1), steps);
      fit(curve.subList(middle, curve.size()), steps);
    } else if (end.distanceTo(curve.get(0)) > 0) {
      steps.add(new ShapePath.Step(Optional.of(curve.get(middle)).filter(any -> arc.isArc()), end));
    }
  }
}
