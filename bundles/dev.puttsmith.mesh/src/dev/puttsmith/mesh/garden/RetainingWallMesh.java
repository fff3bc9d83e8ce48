package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Locale;

/** Retaining walls of stone, timber or gabions. */
record RetainingWallMesh(LandscapeBuilder landscape) {
  private static final double COPING = 0.04;

  void wall(Feature wall) {
    MasonryMesh.Bond bond = MasonryMesh.Bond.valueOf(wall.look().toUpperCase(Locale.ROOT));
    MasonryMesh masonry = new MasonryMesh(landscape.shapes("walls", wall), bond);
    double half = wall.get(Feature.WIDTH) / 2;
    List<Point> points = wall.points();
    for (int leg = 1; leg < points.size(); leg++) {
      Point from = points.get(leg - 1);
      double corner = leg < points.size() - 1 ? 0.9 * half : 0;
      Point to = points.get(leg).towards(from.angleTo(points.get(leg)), corner, 0);
      // Legs overlap at a corner, where their tops must not lie in one plane.
      leg(masonry, from, to, half, wall.get(Feature.HEIGHT) - COPING + 0.003 * (leg % 2));
    }
  }

  /** Its top runs straight, and nowhere lower than the ground that it holds. */
  private void leg(MasonryMesh masonry, Point from, Point to, double half, double height) {
    boolean stone = masonry.bond() == MasonryMesh.Bond.STONE;
    double bay = stone ? 3 : masonry.bond() == MasonryMesh.Bond.TIMBER ? 1.1 : 0.5;
    List<LineSample> marks = LineSample.along(List.of(from, to), bay);
    for (int i = 1; i < marks.size(); i++) {
      List<LineSample> probes =
          LineSample.along(List.of(marks.get(i - 1).at(), marks.get(i).at()), 0.1);
      double start = crest(marks.get(i - 1), half);
      double climb = stone ? crest(marks.get(i), half) - start : 0;
      double level = start;
      double foot = start;
      for (int probe = 0; probe < probes.size(); probe++) {
        LineSample mark = probes.get(probe);
        double along = probe / (probes.size() - 1.0);
        level = Math.max(level, crest(mark, half) - climb * along - 0.7 * height);
        foot = Math.min(foot, Math.min(side(mark, -half), side(mark, half)));
      }
      Vector3[] top = {
        Vector3.of(marks.get(i - 1).aside(-half), level + height),
        Vector3.of(marks.get(i - 1).aside(half), level + height),
        Vector3.of(marks.get(i).aside(half), level + height + climb),
        Vector3.of(marks.get(i).aside(-half), level + height + climb)
      };
      bay(masonry, top, foot - 0.06);
    }
  }

  private static void bay(MasonryMesh masonry, Vector3[] top, double foot) {
    for (int i = 0; i < 4; i++) {
      masonry.face(top[i], top[(i + 1) % 4], foot);
      if (masonry.bond() == MasonryMesh.Bond.GABION) {
        Vector3 corner = top[i].raised(COPING);
        masonry
            .shapes()
            .limb(Vector3.of(corner.onMap(), foot), corner, 0.012, 0.012, 3, GardenColours.IRON);
        masonry
            .shapes()
            .limb(corner, top[(i + 1) % 4].raised(COPING), 0.007, 0.007, 3, GardenColours.IRON);
      }
    }
    int stones = 1 + (int) (top[3].minus(top[0]).length() / masonry.bond().length());
    for (int i = 0; i < stones; i++) {
      double start = i / (double) stones;
      double end = (i + 1.0) / stones;
      masonry.slab(
          COPING,
          top[0].towards(top[3], start),
          top[1].towards(top[2], start),
          top[1].towards(top[2], end),
          top[0].towards(top[3], end));
    }
  }

  /** The ground on its higher side. */
  private double crest(LineSample mark, double half) {
    return Math.max(side(mark, -half), side(mark, half));
  }

  private double side(LineSample mark, double right) {
    return landscape.at(mark.aside(right)).y();
  }
}
