package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import java.util.List;

/** The plants of beds. Each stands on a foot, and is about a fifth of a metre across at size 1. */
record BedPlantMesh(OrganicShapes shapes, double size) {
  /** The style that covers steep banks. */
  static final String CREEPER = "creeper";

  private static final List<Colour> BORDER =
      List.of(
          GardenColours.PINK,
          GardenColours.VIOLET,
          GardenColours.WHITE,
          GardenColours.YELLOW,
          GardenColours.BLUE,
          GardenColours.CRIMSON,
          GardenColours.ORANGE);
  private static final Colour LAVENDER = Colour.of(0x8b7fb5);
  private static final List<Colour> MEADOW =
      List.of(
          GardenColours.CRIMSON,
          GardenColours.WHITE,
          GardenColours.YELLOW,
          GardenColours.BLUE,
          GardenColours.WHITE);

  /** How many looks a style has for its drifts. */
  static int driftsOf(String style) {
    return switch (style) {
      case "flowers" -> 7;
      case CREEPER, "shrubs", "alpines" -> 6;
      case "tulips" -> 5;
      default -> 4;
    };
  }

  /** How far apart the plants of a style stand. */
  static double spacingOf(String style) {
    return switch (style) {
      case "tulips" -> 0.09;
      case "moss", "wildflowers", "alpines" -> 0.13;
      case "roses", "ferns", "grasses" -> 0.22;
      case "shrubs" -> 0.35;
      default -> 0.17;
    };
  }

  /**
   * Plants one of a style.
   *
   * @param drift a number that neighbours share, so that colours come in drifts
   */
  void plant(String style, Vector3 foot, int drift) {
    switch (style) {
      case "roses" ->
          rose(
              foot,
              List.of(
                      GardenColours.CRIMSON,
                      GardenColours.PINK,
                      GardenColours.WHITE,
                      GardenColours.PINK)
                  .get(drift % 4));
      case "lavender" -> lavender(foot);
      case "ferns" -> fern(foot);
      case "moss" -> cushion(foot, 0.11, GardenColours.MOSS.times(0.85 + 0.1 * (drift % 4)));
      case "alpines" -> alpine(foot);
      case "tulips" ->
          tulip(
              foot,
              List.of(
                      GardenColours.CRIMSON,
                      GardenColours.YELLOW,
                      GardenColours.PINK,
                      GardenColours.ORANGE,
                      GardenColours.VIOLET)
                  .get(drift % 5));
      case "wildflowers" -> wildflowers(foot);
      case "grasses" -> grass(foot, drift);
      case "shrubs" -> shrub(foot, drift);
      case CREEPER -> creeper(foot, drift % 6);
      default -> borderPlant(foot, drift);
    }
  }

  private void creeper(Vector3 foot, int drift) {
    if (drift == 5) {
      new BedPlantMesh(shapes, 0.8 * size).fern(foot);
      return;
    }
    Colour leaves =
        GardenColours.LEAF.towards(
            drift % 2 == 0 ? GardenColours.PALE_LEAF : GardenColours.DARK_LEAF, between(0, 0.6));
    double radius = size * between(0.12, 0.17);
    shapes.bush(foot, radius, 0.7 * radius, leaves, 12, 0.038);
    if (drift < 3) {
      Colour petals =
          List.of(GardenColours.VIOLET, GardenColours.WHITE, GardenColours.PINK)
              .get(drift)
              .times(1.1);
      shapes.strew(foot.raised(0.02), radius, 0.7 * radius, List.of(petals), 12, 0.026);
    }
  }

  private void fern(Vector3 foot) {
    Colour colour = GardenColours.LEAF.towards(GardenColours.PALE_LEAF, between(0, 0.7));
    double turn = between(0, 360);
    for (int i = 0; i < 13; i++) {
      double reach = size * (i < 8 ? between(0.17, 0.23) : between(0.09, 0.13));
      shapes.fernFrond(
          foot,
          MeshOutline.spoke(turn + 137.5 * i).times(reach),
          size * 0.3 - 0.75 * reach,
          size * 0.026,
          colour);
    }
  }

  private void cushion(Vector3 foot, double radius, Colour colour) {
    shapes.blob(foot, size * radius * between(0.8, 1.2), size * radius * between(0.4, 0.6), colour);
  }

  private void borderPlant(Vector3 foot, int drift) {
    Colour petals = BORDER.get(drift % BORDER.size());
    double height = size * between(0.11, 0.16);
    Vector3 middle = foot.raised(0.5 * height);
    shapes.bush(
        middle,
        size * 0.125,
        height,
        drift % 2 == 0 ? GardenColours.LEAF : GardenColours.DARK_LEAF.times(1.2),
        6,
        size * 0.035);
    if (drift % 3 == 1) {
      for (int i = 0; i < 3; i++) {
        Vector3 spire = middle.plus(shapes.anyWay().times(size * 0.06)).raised(0.7 * height);
        Vector3 tip =
            spire.plus(shapes.anyWay().times(size * 0.02)).raised(size * between(0.17, 0.3));
        spire(spire, tip, petals);
      }
    } else {
      shapes.strew(
          middle.raised(size * 0.025),
          size * 0.125,
          height,
          List.of(petals, petals.times(1.1)),
          20,
          size * 0.027);
    }
  }

  private void spire(Vector3 foot, Vector3 tip, Colour petals) {
    shapes.limb(
        foot, tip, size * (shapes.fine() ? 0.008 : 0.028), size * 0.004, 5, shapes.varied(petals));
    for (int floret = 0; shapes.fine() && floret < 40; floret++) {
      Vector3 way = shapes.anyWay();
      shapes.leaf(
          foot.towards(tip, floret / 40.0).plus(way.times(size * (0.022 - 0.0004 * floret))),
          way.raised(0.4).unit(),
          size * 0.012,
          shapes.varied(petals));
    }
  }

  private void rose(Vector3 foot, Colour petals) {
    double height = size * between(0.18, 0.24);
    Vector3 middle = foot.raised(0.8 * height);
    shapes.bush(middle, size * 0.16, height, GardenColours.DARK_LEAF.times(1.3), 16, size * 0.035);
    for (int i = 0; i < 8; i++) {
      double up = between(0.1, 1);
      Vector3 out = shapes.anyWay().times(size * 0.16 * Math.sqrt(1 - up * up));
      shapes.bloom(middle.plus(out).raised(up * height), size * 0.043, size * 0.028, petals);
    }
  }

  private void lavender(Vector3 foot) {
    shapes.blob(
        foot.raised(size * 0.03),
        size * 0.12,
        size * 0.11,
        GardenColours.GREY_LEAF.towards(GardenColours.DARK_LEAF, 0.5));
    for (int i = 0; i < (shapes.fine() ? 130 : 22); i++) {
      double lean = between(0, 0.85);
      Vector3 way = shapes.anyWay().times(lean).raised(1 - 0.4 * lean).times(size);
      shapes.blade(
          foot.plus(way.times(0.13)),
          foot.plus(way.times(between(0.24, 0.3))),
          size * 0.017,
          i % 3 == 2 ? GardenColours.GREY_LEAF : LAVENDER);
    }
  }

  private void alpine(Vector3 foot) {
    double luck = between(0, 1);
    if (luck < 0.22) {
      shapes.boulder(
          foot,
          size * between(0.07, 0.12),
          size * between(0.06, 0.14),
          GardenColours.ROCK,
          GardenColours.ROCK.times(1.15));
    } else if (luck < 0.45) {
      for (int i = 0; i < 9; i++) {
        Vector3 reach = MeshOutline.spoke(137.5 * i).times(size * (0.08 - 0.005 * i));
        shapes.frond(
            foot,
            reach,
            size * (0.03 + 0.004 * i),
            size * 0.016,
            GardenColours.GREY_LEAF.towards(GardenColours.COPPER, 0.3 - 0.03 * i));
      }
    } else {
      cushion(foot, 0.085, luck < 0.7 ? GardenColours.GREY_LEAF : GardenColours.MOSS);
      List<Colour> petals = List.of(BORDER.get((int) between(0, 4)));
      shapes.strew(foot.raised(size * 0.02), size * 0.08, size * 0.04, petals, 14, size * 0.017);
    }
  }

  private void tulip(Vector3 foot, Colour petals) {
    Vector3 head =
        foot.plus(shapes.anyWay().times(size * 0.015)).raised(size * between(0.19, 0.25));
    shapes.limb(foot, head, size * 0.005, size * 0.004, 3, GardenColours.LEAF);
    for (int i = 0; i < 2; i++) {
      shapes.frond(
          foot,
          shapes.anyWay().times(size * 0.08),
          size * 0.11,
          size * 0.018,
          GardenColours.LEAF.towards(GardenColours.GREY_LEAF, 0.3));
    }
    shapes
        .meshBuilder()
        .at(Pose.at(head).scaled(size))
        .lathe(
            shapes.varied(petals),
            shapes.fine() ? 6 : 4,
            0,
            -0.012,
            0.022,
            0.012,
            0.016,
            0.05,
            0,
            0.04)
        .at(Pose.ORIGIN);
  }

  private void wildflowers(Vector3 foot) {
    shapes.tuft(
        foot, size * 0.17, size * 0.1, 5, GardenColours.PALE_LEAF.towards(GardenColours.LEAF, 0.4));
    for (int i = 0; i < 2; i++) {
      Vector3 head = foot.plus(shapes.anyWay().times(size * 0.06)).raised(size * between(0.1, 0.2));
      shapes.blade(foot, head, size * 0.005, GardenColours.LEAF);
      shapes.bloom(head, size * 0.022, size * 0.008, shapes.random().oneOf(MEADOW));
    }
  }

  private void grass(Vector3 foot, int drift) {
    Colour colour =
        List.of(Colour.of(0xaaa56c), GardenColours.PALE_LEAF, GardenColours.GREY_LEAF)
            .get(drift % 3);
    shapes.tuft(foot, size * 0.42, size * 0.2, 24, colour);
    for (int i = 0; i < 3; i++) {
      Vector3 plume =
          foot.plus(shapes.anyWay().times(size * 0.1)).raised(size * between(0.38, 0.5));
      shapes.blade(foot, plume, size * 0.006, colour);
      shapes.bloom(
          plume, size * 0.016, size * 0.07, GardenColours.WHITE.towards(GardenColours.GRAVEL, 0.6));
    }
  }

  private void shrub(Vector3 foot, int drift) {
    Colour leaves =
        shapes
            .random()
            .oneOf(
                List.of(
                    GardenColours.LEAF,
                    GardenColours.DARK_LEAF,
                    GardenColours.PALE_LEAF,
                    GardenColours.LEAF,
                    GardenColours.COPPER));
    double radius = size * between(0.2, 0.27);
    Vector3 middle = foot.raised(0.6 * radius);
    shapes.bush(middle, radius, radius, leaves, 60, size * 0.042);
    if (leaves.equals(GardenColours.LEAF)) {
      Colour petals =
          List.of(GardenColours.WHITE, GardenColours.PINK, GardenColours.BLUE.times(1.2))
              .get(drift % 3);
      shapes.strew(middle, 1.06 * radius, 1.06 * radius, List.of(petals), 22, size * 0.04);
    }
  }

  private double between(double least, double greatest) {
    return shapes.random().between(least, greatest);
  }
}
