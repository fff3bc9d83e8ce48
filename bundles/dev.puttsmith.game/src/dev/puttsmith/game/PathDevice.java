package dev.puttsmith.game;

import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A device that follows lines and arcs. */
public sealed interface PathDevice extends Device permits Bank, Area, Entity {
  /** How far, in tiles, a chord may stray from the arc that it stands for. */
  double TOLERANCE = 0.004;

  ShapePath path();

  PathDevice withPath(ShapePath newPath);

  /** In tiles, without those that have no length. */
  List<PathLeg> legs();

  @Override
  default Point at() {
    return path().start();
  }

  @Override
  default PathDevice movedTo(Point place) {
    return withPath(path().movedTo(place));
  }
}
