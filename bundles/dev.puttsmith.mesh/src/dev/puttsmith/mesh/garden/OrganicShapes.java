package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.MeshRandom;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/**
 * The few forms that all plants and stones are made of. Each is varied at random.
 *
 * @param fine whether they are made as {@link FineShapes}
 */
record OrganicShapes(MeshBuilder meshBuilder, MeshRandom random, boolean fine) {
  private static final int SIDES = 6;

  /** The radius and the height of each ring of a ball, from below. */
  private static final double[][] RINGS = {{0, -1}, {0.85, -0.45}, {0.87, 0.45}, {0, 1}};

  private static final double[][] STONE_RINGS = {{0.9, -0.6}, {1, 0.2}, {0.62, 0.85}, {0, 1}};

  /** A soft ball of leaves, darker below. */
  void blob(Vector3 centre, double radius, double height, Colour colour) {
    ball(
        centre,
        (fine ? 0.8 : 1) * radius,
        (fine ? 0.8 : 1) * height,
        fine ? colour.times(0.7) : colour);
    if (fine) {
      new FineShapes(this).foliage(centre, radius, height, colour, 0.14 * radius, 0.85);
    }
  }

  /** The leaves at the end of a bough. */
  void cloud(Vector3 centre, double radius, double height, Colour colour, int leaves, double leaf) {
    if (fine) {
      new FineShapes(this).foliage(centre, 1.2 * radius, 1.1 * height, colour, 0.6 * leaf, 0.25);
    } else {
      bush(centre, radius, height, colour, leaves, leaf);
    }
  }

  /** As {@link #blob}, but never with single leaves. */
  void ball(Vector3 centre, double radius, double height, Colour colour) {
    Vector3[][] ball = rings(RINGS, 0.1);
    Colour own = varied(colour);
    for (int ring = 1; ring < ball.length; ring++) {
      for (int side = 0; side < SIDES; side++) {
        Vector3[] below = ball[ring - 1];
        Vector3[] above = ball[ring];
        int next = (side + 1) % SIDES;
        if (ring > 1) {
          soft(centre, radius, height, own, below[side], below[next], above[side]);
        }
        if (ring < ball.length - 1) {
          soft(centre, radius, height, own, below[next], above[next], above[side]);
        }
      }
    }
  }

  /** A ball of leaves with single leaves, or petals, all over it. */
  void bush(Vector3 centre, double radius, double height, Colour colour, int leaves, double leaf) {
    if (fine) {
      ball(centre, 0.62 * radius, 0.62 * height, colour.times(0.45));
      new FineShapes(this).foliage(centre, radius, height, colour, 0.55 * leaf, 0.65);
    } else {
      blob(centre, 0.92 * radius, 0.92 * height, colour.times(0.8));
      strew(centre, radius, height, List.of(colour, colour.times(1.18)), leaves, leaf);
    }
  }

  /** Leaves or petals on the upper part of a ball. */
  void strew(
      Vector3 centre, double radius, double height, List<Colour> tints, int count, double size) {
    for (int i = 0; i < (fine ? 3 : 1) * count; i++) {
      double up = random.between(-0.45, 1);
      Vector3 way = anyWay().times(Math.sqrt(1 - up * up)).raised(up);
      Vector3 facing = way.plus(anyWay().times(0.5)).raised(0.45).unit();
      Colour tint = varied(random.oneOf(tints)).times(0.92 + 0.1 * up);
      leaf(centre.plus(stretched(way, radius, height)), facing, (fine ? 0.5 : 1) * size, tint);
    }
  }

  void leaf(Vector3 middle, Vector3 facing, double size, Colour colour) {
    Vector3 along = facing.cross(anyWay().raised(0.01)).unit().times(size);
    Vector3 across = facing.cross(along).times(0.65);
    meshBuilder.face(
        colour, middle.plus(along), middle.plus(across), middle.minus(along), middle.minus(across));
  }

  /** With hard faces, and half sunk into the ground. */
  void boulder(Vector3 foot, double radius, double height, Colour colour, Colour top) {
    meshBuilder.naming(
        SurfaceNames.STONE,
        () -> {
          if (fine) {
            new FineShapes(this).boulder(foot, radius, height, colour, top);
          } else {
            plainBoulder(foot, radius, height, colour, top);
          }
        });
  }

  private void plainBoulder(Vector3 foot, double radius, double height, Colour colour, Colour top) {
    Vector3[][] stone = rings(STONE_RINGS, 0.2);
    double shade = random.between(0.85, 1.1);
    MeshOutline below = null;
    for (int ring = 0; ring < stone.length; ring++) {
      List<Vector3> corners = new ArrayList<>();
      for (Vector3 corner : stone[ring]) {
        corners.add(foot.plus(stretched(corner, radius, height)));
      }
      MeshOutline above = new MeshOutline(corners);
      if (below != null) {
        Colour from = (ring == 1 ? colour.times(0.7) : ring == 2 ? colour : top).times(shade);
        meshBuilder.loft(from, below, (ring == 1 ? colour : top).times(shade), above);
      }
      below = above;
    }
  }

  /** A branch, a post or a rod. */
  void limb(Vector3 from, Vector3 to, double first, double last, int sides, Colour colour) {
    Vector3 axis = to.minus(from);
    if (axis.length() < 1e-6) {
      return;
    }
    Vector3 right = axis.cross(new Vector3(0.03, 0.02, 1)).unit();
    Vector3 back = axis.unit().cross(right);
    List<Vector3> starts = new ArrayList<>();
    List<Vector3> ends = new ArrayList<>();
    for (int side = 0; side < sides; side++) {
      double degrees = 360.0 * side / sides;
      Vector3 spoke =
          right.times(Trig.cosDegrees(degrees)).plus(back.times(Trig.sinDegrees(degrees)));
      starts.add(from.plus(spoke.times(first)));
      ends.add(to.plus(spoke.times(last)));
    }
    meshBuilder.loft(colour, new MeshOutline(starts), new MeshOutline(ends));
  }

  /** A blade of grass, or a stalk. */
  void blade(Vector3 foot, Vector3 tip, double width, Colour colour) {
    if (fine) {
      new FineShapes(this).blade(foot, tip, 0.35 * width, varied(colour));
    } else {
      limb(foot, tip, width, 0, 3, varied(colour));
    }
  }

  /** Blades that fan out from one place. */
  void tuft(Vector3 foot, double height, double spread, int blades, Colour colour) {
    for (int i = 0; i < (fine ? 4 : 1) * blades; i++) {
      Vector3 way = anyWay().times(spread * random.between(0.1, 1));
      Vector3 tip = foot.plus(way).raised(height * random.between(0.6, 1));
      blade(foot.plus(way.times(0.2)), tip, 0.006 + 0.018 * height, colour);
    }
  }

  /** As {@link #frond}, but of a fern. */
  void fernFrond(Vector3 foot, Vector3 reach, double height, double width, Colour colour) {
    if (fine) {
      new FineShapes(this).frond(foot, reach, height, width, varied(colour));
    } else {
      frond(foot, reach, height, width, colour);
    }
  }

  /** A long leaf that arches outwards, seen from above. */
  void frond(Vector3 foot, Vector3 reach, double height, double width, Colour colour) {
    Vector3 side = Vector3.UP.cross(reach).unit().times(width);
    Vector3 low = foot.plus(reach.times(0.3)).raised(0.75 * height);
    Vector3 high = foot.plus(reach.times(0.65)).raised(height);
    Vector3 tip = foot.plus(reach).raised(0.75 * height);
    Colour own = varied(colour);
    meshBuilder
        .face(own.times(0.7), foot, low.minus(side), low.plus(side))
        .gradientQuad(
            own.times(0.85),
            low.plus(side),
            low.minus(side),
            own,
            high.minus(side.times(0.8)),
            high.plus(side.times(0.8)))
        .face(own.times(1.1), high.plus(side.times(0.8)), high.minus(side.times(0.8)), tip);
  }

  /** A flower's head: a little double cone. */
  void bloom(Vector3 middle, double radius, double height, Colour colour) {
    if (fine) {
      new FineShapes(this).bloom(middle, radius, height, colour);
      return;
    }
    meshBuilder
        .at(new Pose(middle, Rotation.heading(random.between(0, 72)), 1))
        .lathe(varied(colour), 5, 0, -height, radius, 0, 0, height)
        .at(Pose.ORIGIN);
  }

  /** A level unit vector. */
  Vector3 anyWay() {
    return MeshOutline.spoke(random.between(0, 360));
  }

  Colour varied(Colour colour) {
    return colour.times(random.between(0.9, 1.1));
  }

  private Vector3[][] rings(double[][] profile, double roughness) {
    Vector3[][] rings = new Vector3[profile.length][SIDES];
    double turn = random.between(0, 360);
    for (int ring = 0; ring < profile.length; ring++) {
      for (int side = 0; side < SIDES; side++) {
        double radius = profile[ring][0];
        rings[ring][side] =
            MeshOutline.spoke(turn + 360.0 * (side + 0.5 * ring) / SIDES)
                .times(radius * random.between(1 - roughness, 1 + roughness))
                .raised(profile[ring][1] + radius * random.between(-roughness, roughness));
      }
    }
    return rings;
  }

  private void soft(Vector3 centre, double radius, double height, Colour colour, Vector3... ways) {
    Vector3[] corners = new Vector3[3];
    Vector3[] normals = new Vector3[3];
    Colour[] tints = new Colour[3];
    for (int i = 0; i < 3; i++) {
      corners[i] = centre.plus(stretched(ways[i], radius, height));
      normals[i] = stretched(ways[i], height, radius).unit();
      tints[i] = colour.times(0.9 + 0.18 * ways[i].y());
    }
    meshBuilder.smoothTriangle(corners, normals, tints);
  }

  private static Vector3 stretched(Vector3 way, double radius, double height) {
    return new Vector3(way.x() * radius, way.y() * height, way.z() * radius);
  }
}
