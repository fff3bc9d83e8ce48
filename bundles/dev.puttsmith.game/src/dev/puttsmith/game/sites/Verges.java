package dev.puttsmith.game.sites;

import dev.puttsmith.game.lanes.Finish;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/** Limits the terrain's height under and beside holes, so that it supports them and never shows through them. */
final class Verges {
  /** How far from a hole the ground knows of it. */
  static final double REACH = 0.9;

  /** How steeply the ground may climb from a hole, and how steeply it may fall away. */
  private static final double CUT = 2.5;

  private static final double FILL = 0.9;
  private static final double FAR = 1e4;

  private final Lattice ceiling;
  private final Lattice floor;
  private final Lattice room;
  private final Lattice cover;
  private final Lattice roomInTheOpen;

  /** Every triangle of the lattice that touches a hole has its knots within this. */
  private final double margin;

  Verges(List<Plat> plats, Bounds bounds, double grain) {
    margin = 1.42 * grain;
    ceiling = new Lattice(bounds, grain, FAR);
    floor = new Lattice(bounds, grain, -FAR);
    room = new Lattice(bounds, grain, REACH);
    roomInTheOpen = room.copy();
    cover = new Lattice(bounds, grain, 0);
    for (Plat plat : plats) {
      for (Plat.Patch patch : plat.patches()) {
        add(patch, plat.lip());
      }
    }
  }

  /** Heaps ground up to the holes that lie on it. */
  double carried(Point place, double height) {
    return Math.max(height, floor.at(place));
  }

  /** Cuts away ground that would show through a hole. */
  double cleared(Point place, double height) {
    return Math.min(height, ceiling.at(place));
  }

  /** The distance to the nearest hole, up to {@link #REACH}. */
  double roomAt(Point place) {
    return room.at(place);
  }

  /** The same, not counting tunnels. */
  double roomInTheOpenAt(Point place) {
    return roomInTheOpen.at(place);
  }

  double ceilingAt(Point place) {
    return ceiling.at(place);
  }

  boolean isCovered(Point knot) {
    return cover.at(knot) > 0.5;
  }

  private void add(Plat.Patch patch, double lip) {
    double grade = patch.plane().grade();
    ceiling.change(
        patch.bounds().grown(margin + REACH),
        (knot, highest) -> {
          Point nearest = patch.nearestTo(knot);
          double distance = nearest.distanceTo(knot);
          double level = patch.plane().heightAt(nearest) - lip;
          double beyond = Math.max(0, distance - margin);
          room.lower(knot, distance);
          if (patch.finish() != Finish.TUNNEL) {
            roomInTheOpen.lower(knot, distance);
          }
          if (patch.grounded()) {
            cover.raise(knot, distance < 1e-9 ? 1 : 0);
            floor.raise(knot, level - FILL * beyond * (1 + beyond));
          }
          return Math.min(highest, level - grade * Math.min(distance, margin) + CUT * beyond);
        });
  }
}
