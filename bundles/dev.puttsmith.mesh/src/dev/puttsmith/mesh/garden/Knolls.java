package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Knoll;
import dev.puttsmith.game.sites.Lattice;
import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Dice;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import java.util.List;

/** The hills over tunnels: turf on top, a stone face at each end, and darkness within. */
record Knolls(Yard yard) {
  private static final double STEP = 0.07;
  private static final int MOST_STEPS = 80;

  /** How much of the roof is left at each mouth of a hill that is cut open. */
  private static final double LINTEL = 0.28;

  private static final Colour GLOOM = Colour.of(0x2b2722);

  void build(Knoll knoll) {
    double first = knoll.left() - Knoll.FLANK;
    double width = knoll.right() + Knoll.FLANK - first;
    int columns = Math.min(MOST_STEPS, 1 + (int) (width / STEP));
    int rows = Math.min(MOST_STEPS, 1 + (int) (knoll.length() / STEP));
    Drape turf =
        new Drape(yard.matte(Yard.LAWN))
            .over(
                columns,
                rows,
                (column, row) ->
                    corner(
                        knoll,
                        knoll.length() * (rows - row) / rows,
                        first + width * column / columns));
    Masonry masonry =
        new Masonry(new Shapes(yard.matte("tunnels"), new Dice(3)), Masonry.Bond.STONE);
    for (Vector[] piece : turf.hem()) {
      Point place = piece[0].onMap();
      double ground = yard.hillside().ground().at(place);
      boolean overLane = yard.hillside().roomAt(place) < 0.05;
      if (piece[0].y() > ground + 0.1) {
        masonry.face(piece[0], piece[1], overLane ? ground + Knoll.HEADROOM : ground);
      }
    }
    portal(masonry, knoll, 0, first, width);
    portal(masonry, knoll, knoll.length(), first + width, -width);
    if (!yard.cutOpen()) {
      line(masonry.shapes().clay(), knoll);
    }
  }

  private Drape.Corner corner(Knoll knoll, double ahead, double aside) {
    Point place = knoll.placeAt(ahead, aside);
    Vector top = yard.at(place);
    double beyond = yard.hillside().ground().at(place) + 0.002 - top.y();
    if (yard.cutOpen()) {
      double inside = Math.min(ahead, knoll.length() - ahead) - LINTEL;
      beyond = Math.max(beyond, Math.min(inside, 0.1 - yard.hillside().roomAt(place)));
    }
    double clear = Math.max(Yard.NUDGE, Math.min(knoll.length() - Yard.NUDGE, ahead));
    Vector normal =
        yard.normalAt(knoll.placeAt(clear + Math.signum(clear - ahead) * Yard.NUDGE, aside));
    return new Drape.Corner(top, normal, yard.grassAt(place, normal), beyond);
  }

  /**
   * A wall across the hill's end, which spans the lane. It runs from left to right as it is seen.
   */
  private void portal(Masonry masonry, Knoll knoll, double ahead, double first, double width) {
    int bays = Math.min(MOST_STEPS, 1 + (int) (Math.abs(width) / 0.17));
    Vector out =
        Vector.of(new Point(0, 0).towards(knoll.heading(), -Math.signum(width) * 0.05, 0), 0);
    for (int bay = 0; bay < bays; bay++) {
      Vector left = yard.at(knoll.placeAt(ahead, first + width * bay / bays));
      Vector right = yard.at(knoll.placeAt(ahead, first + width * (bay + 1) / bays));
      Lattice ground = yard.hillside().ground();
      double foot = Math.min(ground.at(left.onMap()), ground.at(right.onMap()));
      double room =
          Math.min(yard.hillside().roomAt(left.onMap()), yard.hillside().roomAt(right.onMap()));
      if (Math.max(left.y(), right.y()) > foot + 0.05) {
        masonry.face(
            left.plus(out),
            right.plus(out),
            room < 0.03 ? knoll.floorAt(ahead) + Knoll.HEADROOM : foot - 0.05);
        masonry.slab(
            0.04,
            left.plus(out.times(1.4)),
            right.plus(out.times(1.4)),
            right.minus(out),
            left.minus(out));
      }
    }
  }

  /** A ceiling and two walls, so that no sky shows through the hill from within. */
  private static void line(Clay clay, Knoll knoll) {
    clay.skin(GLOOM, section(knoll, knoll.length()), section(knoll, 0));
  }

  private static Outline section(Knoll knoll, double ahead) {
    Point left = knoll.placeAt(ahead, knoll.left() - 0.08);
    Point right = knoll.placeAt(ahead, knoll.right() + 0.08);
    double floor = knoll.floorAt(ahead) - 0.2;
    double roof = knoll.floorAt(ahead) + Knoll.HEADROOM;
    return new Outline(
        List.of(
            Vector.of(left, floor),
            Vector.of(left, roof),
            Vector.of(right, roof),
            Vector.of(right, floor)));
  }
}
