package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Trig;
import java.util.Arrays;

/**
 * The forms of plants and stones for a model that is rendered: leaf by leaf, where play gets by
 * with a ball of green.
 */
record FineShapes(OrganicShapes shapes) {
  private static final int MOST_LEAVES = 250;
  private static final int ROCK_RINGS = 6;
  private static final int ROCK_SIDES = 10;
  private static final int ROCK_FACES = 9;

  /** Leaves all through the outer part of a ball, darker within and below. */
  void foliage(
      Vector3 centre, double radius, double height, Colour colour, double leaf, double hollow) {
    int count = (int) Math.min(MOST_LEAVES, 30 + 7 * radius * (radius + height) / (leaf * leaf));
    for (int i = 0; i < count; i++) {
      double up = between(-0.7, 1);
      double out = between(hollow, 1) + (i % 9 == 0 ? between(0, 0.3) : 0);
      Vector3 way = shapes.anyWay().times(Math.sqrt(1 - up * up)).raised(up);
      Colour tint =
          colour
              .towards(
                  GardenColours.PALE_LEAF, colour.green() > colour.red() ? between(0, 0.22) : 0)
              .times(between(0.8, 1.12) * (0.72 + 0.28 * out));
      shapes.leaf(
          centre.plus(new Vector3(way.x() * radius, way.y() * height, way.z() * radius).times(out)),
          way.times(0.6).plus(shapes.anyWay().times(0.7)).raised(0.7).unit(),
          leaf * between(0.7, 1.25),
          tint);
    }
  }

  /** A blade that bends over towards its tip. */
  void blade(Vector3 foot, Vector3 tip, double width, Colour colour) {
    Vector3 way = tip.minus(foot);
    Vector3 side = way.cross(shapes.anyWay()).unit().times(width);
    Vector3 knee = foot.plus(new Vector3(0.35 * way.x(), 0.65 * way.y(), 0.35 * way.z()));
    shapes
        .meshBuilder()
        .gradientQuad(
            colour.times(0.7),
            foot.minus(side),
            foot.plus(side),
            colour,
            knee.plus(side),
            knee.minus(side))
        .face(colour.times(1.08), knee.minus(side), knee.plus(side), tip);
  }

  /** A fern's frond, with leaflets in pairs along its arch. */
  void frond(Vector3 foot, Vector3 reach, double height, double width, Colour colour) {
    Vector3 side = Vector3.UP.cross(reach).unit();
    int pairs = 11;
    Vector3 before = foot;
    for (int pair = 1; pair <= pairs; pair++) {
      double share = pair / (double) pairs;
      Vector3 at =
          foot.plus(reach.times(1.15 * share * (0.5 + 0.5 * share)))
              .raised(height * share * (2.7 - 1.85 * share));
      double half = 1.7 * width * Math.min(4 * share, 1.25 - 1.1 * share);
      for (int hand = -1; hand <= 1; hand += 2) {
        shapes
            .meshBuilder()
            .face(
                colour.times(0.75 + 0.4 * share),
                before,
                at.plus(side.times(hand * half)).raised(-0.25 * half),
                at);
      }
      before = at;
    }
  }

  /** A flower of cupped petals. */
  void bloom(Vector3 middle, double radius, double height, Colour colour) {
    double turn = between(0, 360);
    for (int petal = 0; petal < 9; petal++) {
      double open = petal < 5 ? 1 : 0.5;
      Vector3 way =
          MeshOutline.spoke(turn + 72 * petal + 18 * (petal / 5) * petal).times(radius * open);
      Vector3 side = Vector3.UP.cross(way).times(0.6);
      Vector3 waist = middle.plus(way.times(0.8));
      shapes
          .meshBuilder()
          .face(
              colour.times(between(0.85, 1.05)),
              middle.raised(-height),
              waist.minus(side),
              middle.plus(way).raised(height * (1.3 - open)),
              waist.plus(side));
    }
  }

  /** A ball with slices knocked off it, as stone splits. */
  void boulder(Vector3 foot, double radius, double height, Colour colour, Colour top) {
    Vector3[] cuts = new Vector3[ROCK_FACES];
    for (int i = 0; i < cuts.length; i++) {
      cuts[i] = shapes.anyWay().raised(between(-0.2, 1.3)).unit().times(between(0.62, 0.92));
    }
    double shade = between(0.78, 1.05);
    double turn = between(0, 360);
    Vector3[][] places = new Vector3[ROCK_RINGS + 1][ROCK_SIDES];
    Vector3[][] normals = new Vector3[ROCK_RINGS + 1][ROCK_SIDES];
    Colour[][] tints = new Colour[ROCK_RINGS + 1][ROCK_SIDES];
    for (int ring = 0; ring <= ROCK_RINGS; ring++) {
      double degrees = -42 + 132.0 * ring / ROCK_RINGS;
      for (int side = 0; side < ROCK_SIDES; side++) {
        Vector3 way =
            MeshOutline.spoke(turn + 360.0 * side / ROCK_SIDES)
                .times(Trig.cosDegrees(degrees))
                .raised(Trig.sinDegrees(degrees));
        Vector3 facing = way;
        double out = 1.2;
        for (Vector3 cut : cuts) {
          if (way.dot(cut) * out > cut.dot(cut)) {
            out = cut.dot(cut) / way.dot(cut);
            facing = cut.unit();
          }
        }
        places[ring][side] =
            foot.plus(
                new Vector3(way.x() * radius, way.y() * height, way.z() * radius).times(1.1 * out));
        normals[ring][side] =
            new Vector3(facing.x() * height, facing.y() * radius, facing.z() * height)
                .unit()
                .towards(way, 0.15)
                .unit();
        tints[ring][side] = colour.times(0.75).towards(top, Math.max(0, facing.y())).times(shade);
      }
    }
    for (int ring = 1; ring <= ROCK_RINGS; ring++) {
      for (int side = 0; side < ROCK_SIDES; side++) {
        int next = (side + 1) % ROCK_SIDES;
        for (int[] corners :
            new int[][] {
              {ring - 1, side, ring - 1, next, ring, side}, {ring - 1, next, ring, next, ring, side}
            }) {
          shapes
              .meshBuilder()
              .smoothTriangle(
                  three(places, corners, new Vector3[3]),
                  three(normals, corners, new Vector3[3]),
                  three(tints, corners, new Colour[3]));
        }
      }
    }
  }

  /** From three pairs of a ring and a side. */
  private static <T> T[] three(T[][] grid, int[] corners, T[] into) {
    Arrays.setAll(into, i -> grid[corners[2 * i]][corners[2 * i + 1]]);
    return into;
  }

  private double between(double least, double greatest) {
    return shapes.random().between(least, greatest);
  }
}
