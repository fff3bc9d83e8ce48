package dev.puttsmith.mesh;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The round lawn under a hole, and what grows and stands on it. Only the map's size decides it. */
final class Garden {
  private static final int SIDES = 56;
  private static final int CLOUDS = 11;
  private static final List<Colour> CROWNS =
      List.of(Palette.LEAVES, Colour.of(0x6cc551), Colour.of(0x2f9e6b), Colour.of(0xffa9bd));
  private static final List<Colour> PETALS =
      List.of(Colour.WHITE, Palette.GOLD, Colour.of(0xff8fa8));

  private final Clay clay = new Clay(Material.MATTE);
  private final Dice dice = new Dice(18);
  private final List<Vector> taken = new ArrayList<>();
  private final Vector centre;
  private final Vector half;
  private final double unit;
  private final double radius;

  Garden(Plot plot) {
    Box course = plot.bounds();
    centre = Vector.of(course.centre().onMap(), plot.lawnLevel());
    half = Vector.of(course.size().onMap(), 0).times(0.5);
    unit = plot.tile() * Math.max(0.5, Math.sqrt(half.length() / plot.tile() / 7));
    radius = half.length() + 1.5 * unit;
  }

  Box bounds() {
    return new Box(
        centre.minus(new Vector(radius, 0, radius)),
        centre.plus(new Vector(radius, 3 * unit, radius)));
  }

  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    landmark(-1).ifPresent(pose -> parts.add(Landmarks.windmill(clay, pose)));
    landmark(1).ifPresent(pose -> Landmarks.castle(clay, pose));
    scatter(260, 0.75, true, this::tree);
    scatter(60, 0.45, false, this::boulder);
    scatter(200, 0.2, false, this::flower);
    lawn();
    parts.add(Part.still("garden", clay.mesh()));
    parts.add(Part.still("clouds", clouds()));
    return parts;
  }

  /** They float lower than the lawn, so that they never hide the course. */
  private Mesh clouds() {
    Clay vapour = new Clay(Material.VEIL);
    Colour underside = Colour.of(0xffeee6);
    for (int cloud = 0; cloud < CLOUDS; cloud++) {
      Vector away = Outline.spoke((cloud + dice.between(0, 0.6)) * 360 / CLOUDS);
      Vector middle =
          centre.plus(away.times(radius * dice.between(1.3, 1.9))).raised(-0.3 * radius);
      double size = radius * dice.between(0.08, 0.13);
      for (int puff : new int[] {-1, 1, 0}) {
        vapour
            .at(
                Pose.at(middle.plus(Vector.RIGHT.times(puff * size)))
                    .scaled(puff == 0 ? size : 0.7 * size))
            .turned(underside, 10, 0, -0.3, 0.8, -0.25, 1, 0.1)
            .skin(
                underside, Outline.circle(10, 1, 0.1), Colour.WHITE, Outline.circle(10, 0.75, 0.65))
            .turned(Colour.WHITE, 10, 0.75, 0.65, 0, 0.95);
      }
    }
    return vapour.mesh();
  }

  private void lawn() {
    clay.at(centre)
        .turned(Palette.EARTH, SIDES, 0.8 * radius, -2 * unit, radius, -0.45 * unit)
        .turned(
            Palette.LAWN.times(0.85),
            SIDES,
            radius,
            -0.45 * unit,
            radius + 0.15 * unit,
            -0.15 * unit,
            radius,
            0)
        .skin(
            Palette.LAWN,
            Outline.circle(SIDES, radius, 0),
            Palette.LAWN.times(0.88),
            Outline.circle(SIDES, 0, 0));
  }

  /** A free place beside the far half of the course, or behind it; the hand is -1 or 1. */
  private Optional<Pose> landmark(int hand) {
    for (double share = 0.6; share >= 0; share -= 0.1) {
      Vector beside = new Vector(hand * (half.x() + 1.3 * unit), 0, -share * half.z());
      Vector behind = new Vector(hand * share * half.x(), 0, -half.z() - 1.3 * unit);
      Vector place = half.x() <= half.z() ? beside : behind;
      if (isFree(place, 0.9)) {
        taken.add(place);
        return Optional.of(
            Pose.at(centre.plus(place)).scaled(unit).turned(Rotation.heading(hand * 18)));
      }
    }
    return Optional.empty();
  }

  /** What is tall stays out from between the player and the course. */
  private void scatter(int tries, double girth, boolean tall, Runnable plant) {
    for (int i = 0; i < tries; i++) {
      Vector place = new Vector(dice.between(-1, 1), 0, dice.between(-1, 1)).times(radius);
      boolean inFront = place.z() > half.z() && Math.abs(place.x()) < half.x() + unit;
      if (isFree(place, girth) && !(tall && inFront)) {
        if (girth > 0.3) {
          taken.add(place);
        }
        clay.at(
            Pose.at(centre.plus(place))
                .scaled(unit * dice.between(0.75, 1.1))
                .turned(Rotation.heading(dice.between(0, 360))));
        plant.run();
      }
    }
  }

  private boolean isFree(Vector place, double girth) {
    double room = girth * unit;
    double fromCourse = Math.max(Math.abs(place.x()) - half.x(), Math.abs(place.z()) - half.z());
    if (fromCourse < room + 0.2 * unit || place.length() > radius - 0.7 * room) {
      return false;
    }
    for (Vector other : taken) {
      if (other.minus(place).length() < room + 0.85 * unit) {
        return false;
      }
    }
    return true;
  }

  private void tree() {
    clay.turned(Palette.EARTH, 5, 0.13, 0, 0.09, 0.6);
    if (dice.between(0, 1) < 0.45) {
      clay.turned(Palette.LEAVES.times(0.9), 7, 0, 0.4, 0.62, 0.4, 0.25, 1.05)
          .turned(Palette.LEAVES, 7, 0.25, 0.95, 0.47, 0.95, 0, 1.85);
    } else {
      clay.turned(dice.oneOf(CROWNS), 7, 0, 0.45, 0.42, 0.55, 0.62, 0.95, 0.44, 1.38, 0, 1.55);
    }
  }

  private void boulder() {
    Colour colour = dice.oneOf(List.of(Palette.STONE, Palette.LEAVES, CROWNS.get(1)));
    clay.turned(colour, 6, 0.3, 0, 0.36, 0.16, 0.22, 0.36, 0, 0.42);
  }

  private void flower() {
    clay.turned(Palette.LEAVES, 3, 0.05, 0, 0, 0.14)
        .face(dice.oneOf(PETALS), Outline.circle(5, 0.09, 0.14));
  }
}
