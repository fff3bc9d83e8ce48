package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Typeface;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/** Lights, arches, signs and seats. Each is built round the origin, facing the near side. */
record OrnamentMesh(LandscapeBuilder landscape) {
  private static final Colour GLOW = Colour.of(0xffe6a8);
  private static final Colour BOARD = Colour.of(0x24483a);

  /** How much is left of an arch that would hide the ball. */
  private static final double PIERS = 0.9;

  void lights(Feature lights) {
    for (Point place : lights.points()) {
      Pose pose = poseOf(lights, place);
      MeshBuilder glass = landscape.builderFor("lights", Material.VEIL).at(pose);
      double height =
          lights.look().equals("lamp") ? 1.56 : lights.look().equals("lantern") ? 0.365 : 0.305;
      landscape.parts().addLamp(pose.apply(Vector3.UP.times(height)), 3 * height * pose.scale());
      glass.naming(
          SurfaceNames.LAMP, () -> light(lights.look(), landscape.matte("lights").at(pose), glass));
    }
  }

  private static void light(String look, MeshBuilder body, MeshBuilder glass) {
    Colour iron = GardenColours.IRON;
    Colour rock = GardenColours.ROCK;
    switch (look) {
      case "lamp" -> {
        body.lathe(
                iron, 8, 0.07, -0.1, 0.07, 0.06, 0.04, 0.1, 0.036, 0.4, 0.02, 0.46, 0.016, 1.4,
                0.06, 1.46, 0, 1.46)
            .lathe(iron, 6, 0, 1.66, 0.13, 1.66, 0.03, 1.76, 0, 1.84);
        glass.lathe(GLOW, 6, 0.055, 1.46, 0.095, 1.66);
      }
      case "lantern" -> {
        body.lathe(rock, 6, 0.13, -0.1, 0.13, 0.04, 0.055, 0.07, 0.05, 0.26, 0.13, 0.31, 0, 0.32)
            .lathe(rock, 6, 0, 0.42, 0.19, 0.42, 0.18, 0.45, 0.04, 0.52, 0.03, 0.57, 0, 0.6);
        glass.lathe(GLOW, 6, 0.075, 0.31, 0.075, 0.42);
      }
      default -> {
        body.lathe(iron, 8, 0.028, -0.1, 0.028, 0.27, 0, 0.27)
            .lathe(iron, 8, 0, 0.34, 0.055, 0.34, 0, 0.375);
        glass.lathe(GLOW, 8, 0.03, 0.27, 0.034, 0.34);
      }
    }
  }

  void arches(Feature arches) {
    OrganicShapes shapes = landscape.shapes("arches", arches);
    double half = arches.get(Feature.WIDTH) / 2;
    double height = Math.max(0.3, arches.get(Feature.HEIGHT));
    double rise = Math.min(half, 0.6 * height);
    for (Point place : arches.points()) {
      shapes.meshBuilder().at(poseOf(arches, place));
      List<Vector3> line = new ArrayList<>();
      for (int i = 0; i < 7; i++) {
        line.add(new Vector3(half, -0.3 + (height - rise + 0.3) * i / 7, 0));
      }
      for (int i = 0; i <= 11; i++) {
        line.add(
            new Vector3(
                half * Trig.cosDegrees(180.0 * i / 11),
                height - rise + rise * Trig.sinDegrees(180.0 * i / 11),
                0));
      }
      for (int i = 6; i >= 0; i--) {
        line.add(new Vector3(-half, line.get(i).y(), 0));
      }
      double cut =
          landscape.cutOpen() && !landscape.isOpen(place, 0.8) ? PIERS : Double.POSITIVE_INFINITY;
      if (arches.look().equals("stone")) {
        stoneArch(shapes, line, cut);
      } else {
        roseArch(shapes, line, cut);
      }
    }
  }

  void signs(Feature signs, Typeface typeface) {
    for (Point place : signs.points()) {
      Pose pose = poseOf(signs, place);
      MeshBuilder meshBuilder = landscape.matte("signs");
      boolean lectern = signs.look().equals("lectern");
      for (double x : lectern ? new double[] {0} : new double[] {-0.37, 0.37}) {
        meshBuilder
            .at(pose.moved(x, -0.2, -0.03))
            .box(GardenColours.OAK, 0.06, 0.06, lectern ? 0.9 : 1.15, 0.015);
      }
      Pose panel =
          pose.moved(0, lectern ? 0.74 : 0.68, 0)
              .carrying(
                  Pose.ORIGIN.turned(Rotation.about(Vector3.RIGHT, lectern ? 0.55 : Math.PI / 2)));
      MeshOutline frame = MeshOutline.rectangle(0.72, 0.42, -0.025);
      meshBuilder
          .at(panel)
          .prism(GardenColours.OAK, frame, 0.04, 0.008)
          .face(
              GardenColours.OAK, frame.corner(3), frame.corner(2), frame.corner(1), frame.corner(0))
          .face(BOARD, MeshOutline.rectangle(0.66, 0.36, 0.018));
      SignTextMesh.write(
          meshBuilder.at(panel.moved(0, 0.021, 0)),
          signs.text(),
          typeface,
          0.6,
          0.3,
          GardenColours.WHITE);
    }
  }

  void seats(Feature seats) {
    OrganicShapes shapes = landscape.shapes("seats", seats);
    MeshBuilder meshBuilder = shapes.meshBuilder();
    for (Point place : seats.points()) {
      Pose pose = poseOf(seats, place);
      switch (seats.look()) {
        case "stone" -> {
          meshBuilder
              .at(pose.moved(-0.33, -0.2, 0))
              .box(GardenColours.SANDSTONE.times(0.9), 0.14, 0.28, 0.54, 0);
          meshBuilder
              .at(pose.moved(0.33, -0.2, 0))
              .box(GardenColours.SANDSTONE.times(0.9), 0.14, 0.28, 0.54, 0);
          meshBuilder.at(pose.moved(0, 0.34, 0)).box(GardenColours.SANDSTONE, 1, 0.36, 0.08, 0.02);
        }
        case "table" -> {
          round(meshBuilder.at(pose), 0.34, 0.64);
          round(meshBuilder.at(pose.moved(-0.52, 0, 0)), 0.16, 0.4);
          round(meshBuilder.at(pose.moved(0.52, 0, 0)), 0.16, 0.4);
        }
        default -> meshBuilder.naming(SurfaceNames.TIMBER, () -> bench(shapes, pose));
      }
    }
  }

  private static void round(MeshBuilder meshBuilder, double radius, double height) {
    meshBuilder
        .lathe(
            GardenColours.IRON,
            8,
            0.6 * radius,
            -0.1,
            0.6 * radius,
            0.02,
            0.02,
            0.06,
            0.02,
            height - 0.03)
        .lathe(
            GardenColours.WHITE,
            14,
            0,
            height - 0.03,
            radius,
            height - 0.03,
            radius,
            height,
            0,
            height);
  }

  private static void bench(OrganicShapes shapes, Pose pose) {
    MeshBuilder meshBuilder = shapes.meshBuilder();
    for (double x : new double[] {-0.53, 0.53}) {
      meshBuilder.at(pose.moved(x, -0.2, -0.2)).box(GardenColours.OAK, 0.05, 0.05, 1, 0.01);
      meshBuilder.at(pose.moved(x, -0.2, 0.17)).box(GardenColours.OAK, 0.05, 0.05, 0.76, 0);
      meshBuilder.at(pose.moved(x, 0.56, 0)).box(GardenColours.OAK, 0.06, 0.44, 0.03, 0.008);
    }
    for (int slat = 0; slat < 4; slat++) {
      meshBuilder
          .at(pose.moved(0, 0.36, -0.13 + 0.095 * slat))
          .box(shapes.varied(GardenColours.OAK), 1.06, 0.08, 0.03, 0.006);
    }
    for (int slat = -4; slat <= 4; slat++) {
      meshBuilder
          .at(pose.moved(0.105 * slat, 0.44, -0.2))
          .box(shapes.varied(GardenColours.OAK), 0.05, 0.018, 0.28, 0);
    }
    meshBuilder.at(pose.moved(0, 0.41, -0.2)).box(GardenColours.OAK, 1.06, 0.03, 0.05, 0.005);
    meshBuilder.at(pose.moved(0, 0.71, -0.2)).box(GardenColours.OAK, 1.06, 0.035, 0.07, 0.01);
  }

  /** Block upon block along the line of its opening, with a climber over one shoulder. */
  private static void stoneArch(OrganicShapes shapes, List<Vector3> line, double cut) {
    MasonryMesh masonry = new MasonryMesh(shapes, MasonryMesh.Bond.STONE);
    for (int i = 1; i < line.size(); i++) {
      if (Math.max(line.get(i - 1).y(), line.get(i).y()) > cut) {
        continue;
      }
      double bulk = i == line.size() / 2 ? 1.3 : shapes.random().between(0.92, 1.08);
      MeshOutline from = joint(line, i - 1, bulk);
      MeshOutline to = joint(line, i, bulk);
      Colour colour = masonry.anyColour();
      shapes
          .meshBuilder()
          .naming(
              SurfaceNames.STONE,
              () ->
                  shapes
                      .meshBuilder()
                      .loft(colour.times(0.6), from, colour, to)
                      .face(colour, to)
                      .face(
                          colour, from.corner(3), from.corner(2), from.corner(1), from.corner(0)));
      if (i > 1 && i < 11) {
        Vector3 outside = to.corner(1).towards(to.corner(2), shapes.random().between(0, 1));
        shapes.bush(outside, 0.12, 0.15, GardenColours.LEAF, 22, 0.035);
        shapes.strew(outside, 0.13, 0.16, List.of(GardenColours.VIOLET.times(1.15)), 9, 0.035);
      }
    }
  }

  private static MeshOutline joint(List<Vector3> line, int index, double bulk) {
    Vector3 along =
        line.get(Math.min(line.size() - 1, index + 1)).minus(line.get(Math.max(0, index - 1)));
    Vector3 out = along.cross(Vector3.NEAR).unit().times(0.2 * bulk);
    Vector3 near = line.get(index).plus(Vector3.NEAR.times(0.12 * bulk));
    Vector3 far = line.get(index).minus(Vector3.NEAR.times(0.12 * bulk));
    return new MeshOutline(List.of(near, near.plus(out), far.plus(out), far));
  }

  private static void roseArch(OrganicShapes shapes, List<Vector3> line, double cut) {
    for (int i = 1; i < line.size(); i++) {
      if (Math.max(line.get(i - 1).y(), line.get(i).y()) > cut) {
        continue;
      }
      MeshOutline from = joint(line, i - 1, 1.3);
      MeshOutline to = joint(line, i, 1.3);
      shapes.limb(from.corner(0), to.corner(0), 0.012, 0.012, 4, GardenColours.WHITE);
      shapes.limb(from.corner(3), to.corner(3), 0.012, 0.012, 4, GardenColours.WHITE);
      shapes.limb(to.corner(0), to.corner(3), 0.008, 0.008, 4, GardenColours.WHITE);
      Vector3 middle =
          to.corner(0)
              .towards(to.corner(3), shapes.random().between(0.1, 0.9))
              .towards(to.corner(1), 0.3);
      shapes.bush(middle, 0.12, 0.13, GardenColours.DARK_LEAF.times(1.2), 16, 0.035);
      shapes.strew(
          middle, 0.135, 0.145, List.of(GardenColours.PINK, GardenColours.CRIMSON), 10, 0.035);
    }
  }

  private Pose poseOf(Feature feature, Point place) {
    return new Pose(
        landscape.at(place),
        Rotation.heading(feature.get(Feature.ANGLE)),
        feature.get(Feature.SIZE));
  }
}
