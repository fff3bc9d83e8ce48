package dev.puttsmith.solver;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Grid;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Surface;
import java.util.List;

/**
 * The course cut into squares, each standing for every lie in it. The tee is one more, after them.
 * No square is larger than a tile, so none has a wall through it.
 */
final class Lies {
  /** A square is at most this share of the longest roll, so that its lies are much alike. */
  private static final double SHARE_OF_A_ROLL = 1.0 / 60;

  final Scene scene;
  final Grid grid;
  final int tee;
  private final Point[] places;
  private final int playable;

  Lies(Scene scene, double tile, int mostSquares) {
    this.scene = scene;
    double tiles = playableArea(scene) / (tile * tile);
    int wanted =
        (int) Math.max(2, Math.ceil(tile / (longestRoll(scene.profile()) * SHARE_OF_A_ROLL)));
    int cuts = Math.max(1, Math.min(wanted, (int) Math.sqrt(mostSquares / tiles)));
    grid = new Grid(scene.bounds(), tile / cuts);
    tee = grid.size();
    places = new Point[tee + 1];
    int count = 0;
    for (int square = 0; square < tee; square++) {
      Point centre = grid.centreOf(square);
      if (scene.surfaceAt(centre).filter(Surface::playable).isPresent()) {
        // A ball stays on a ramp only at its foot, and then plays quite unlike one beside it.
        boolean onRamp = scene.surfaceAt(centre).orElseThrow() == Surface.RAMP;
        places[square] = onRamp ? centre : scene.lieNear(centre).orElse(centre);
        count++;
      }
    }
    places[tee] = scene.layout().tee();
    playable = count;
  }

  static double longestRoll(Profile profile) {
    double speed = profile.get(Constant.MAX_SPEED);
    return speed * speed / (2 * profile.get(Constant.FRICTION));
  }

  private static double playableArea(Scene scene) {
    double twice = 0;
    for (Facet facet : scene.layout().facets()) {
      List<Point> outline = facet.outline();
      for (int i = 0; i < outline.size() && facet.surface().playable(); i++) {
        Point next = outline.get((i + 1) % outline.size());
        twice += outline.get(i).x() * next.y() - next.x() * outline.get(i).y();
      }
    }
    return twice / 2;
  }

  /** The number of squares, and one for the tee. */
  int size() {
    return places.length;
  }

  int playableSquares() {
    return playable;
  }

  boolean isPlayable(int square) {
    return square >= 0 && places[square] != null;
  }

  /** The lie that stands for a playable square. */
  Point placeOf(int square) {
    return places[square];
  }

  int squareOf(Point place) {
    return grid.squareAt(place.x(), place.y());
  }
}
