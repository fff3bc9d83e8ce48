package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.physics.Trig;
import java.util.List;
import java.util.Optional;

/** A theme's decorations. The largest are about two units across. */
record Landmarks(Paints paints, Kit kit) {
  /**
   * Those of a theme that states none: beside the far half of a long course, or behind a wide one.
   */
  static List<Decoration> usual(Box course) {
    Vector size = course.size();
    double bearing =
        size.x() <= size.z()
            ? Trig.bearing(size.x() + 2, -0.6 * size.z())
            : Trig.bearing(0.6 * size.x(), -size.z() - 2);
    return List.of(
        at(Decoration.Kind.WINDMILL, -bearing),
        at(Decoration.Kind.CASTLE, bearing),
        at(Decoration.Kind.FLAG, 115));
  }

  /** The radius of the ground that one of the usual size needs. */
  static double girthOf(Decoration decoration) {
    return halfWidthOf(decoration.kind())
        * Math.max(1, decoration.art().map(Art::size).orElse(1.0));
  }

  /** A little towards the player. */
  static Rotation facingOf(Decoration decoration) {
    return Rotation.heading(22 * Trig.sinDegrees(decoration.dials().get(Decoration.ANGLE)));
  }

  /** What stands still goes into the garden's mesh, unless art may take its place. */
  void build(Decoration decoration, Pose pose, Clay garden, int number) {
    Optional<Art> art = decoration.art();
    Pose whole = pose.scaled(2 * halfWidthOf(decoration.kind()));
    Clay clay = art.isPresent() ? kit.layersUnder(art, whole, true).matte() : garden;
    clay.at(pose);
    Runnable builder =
        switch (decoration.kind()) {
          case WINDMILL -> () -> windmill(clay, pose, art, number);
          case CASTLE -> () -> castle(clay, pose);
          case FLAG -> () -> flag(clay, pose, art, number);
          case TREE -> () -> new Plants(paints).tree(clay.at(pose.scaled(1.25)), new Dice(number));
        };
    builder.run();
  }

  private static Decoration at(Decoration.Kind kind, double bearing) {
    Dials dials = Dials.NONE.with(Decoration.ANGLE, bearing).with(Decoration.DISTANCE, 0);
    return new Decoration(kind, dials, Optional.empty());
  }

  private static double halfWidthOf(Decoration.Kind kind) {
    return switch (kind) {
      case WINDMILL, CASTLE -> 1.15;
      case TREE -> 0.85;
      case FLAG -> 0.65;
    };
  }

  private void windmill(Clay clay, Pose pose, Optional<Art> art, int number) {
    clay.turned(Palette.STONE, 8, 0.68, 0, 0.66, 0.2, 0.6, 0.2)
        .turned(Palette.CREAM, 8, 0.6, 0.2, 0.4, 1.5)
        .turned(Palette.RED, 8, 0.4, 1.5, 0.54, 1.5, 0.36, 1.9, 0, 2.15);
    clay.at(pose.moved(0, 0, 0.56)).box(paints.earth(), 0.28, 0.2, 0.56, 0.05);
    clay.at(pose.moved(0, 1.42, 0.45)).box(paints.darkWood(), 0.16, 0.5, 0.16, 0.03);
    kit.add(
        "decoration-" + number + "-sails",
        kit.shared(() -> sails().givingWayTo(art), "sails", art),
        new Motion.Spin(pose.moved(0, 1.5, 0.64), Vector.NEAR, 0.7));
  }

  private Mesh sails() {
    Clay sails = new Clay(Material.MATTE);
    for (int sail = 0; sail < 4; sail++) {
      sails
          .at(Pose.ORIGIN.turned(Rotation.about(Vector.NEAR, (sail + 0.4) * Math.PI / 2)))
          .box(paints.darkWood(), 0.07, 0.07, 1, 0.01)
          .sheet(
              Colour.WHITE,
              new Vector(0.03, 0.25, 0),
              new Vector(0.27, 0.25, 0),
              new Vector(0.34, 0.98, 0),
              new Vector(0.03, 0.98, 0));
    }
    return sails.mesh();
  }

  private void castle(Clay clay, Pose pose) {
    clay.box(Palette.STONE, 1, 0.8, 0.85, 0.02);
    for (int merlon = -1; merlon <= 1; merlon++) {
      clay.at(pose.moved(0.22 * merlon, 0.83, 0.33)).box(Palette.STONE, 0.13, 0.14, 0.16, 0.01);
    }
    clay.at(pose.moved(0, 0, 0.38)).box(paints.earth(), 0.32, 0.1, 0.52, 0.04);
    tower(clay, pose.moved(-0.55, 0, 0.3));
    tower(clay, pose.moved(0.55, 0, 0.3));
    tower(clay, pose.moved(0, 0, -0.2).scaled(1.35));
    clay.turned(Colour.WHITE, 4, 0.015, 1.5, 0.015, 1.95);
    Furniture.pennant(clay.at(pose.moved(0, 2.62, -0.2).scaled(0.45)), Palette.GOLD);
  }

  private static void tower(Clay clay, Pose pose) {
    clay.at(pose)
        .turned(Palette.STONE.times(1.1), 8, 0.25, 0, 0.22, 1.05)
        .turned(Palette.BLUE, 8, 0.22, 1.05, 0.31, 1.05, 0, 1.6);
  }

  private void flag(Clay clay, Pose pose, Optional<Art> art, int number) {
    clay.turned(Palette.STONE, 7, 0.2, 0, 0.15, 0.1, 0, 0.12)
        .turned(Colour.WHITE, 6, 0.025, 0, 0.025, 1.25)
        .turned(Palette.GOLD, 6, 0, 1.22, 0.055, 1.28, 0, 1.34);
    kit.add(
        "decoration-" + number + "-pennant",
        kit.shared(() -> bluePennant().givingWayTo(art), "pennant", art),
        new Motion.Sway(pose.moved(0, 1.2, 0).scaled(0.58), 0.25, 1.7 + 0.2 * (number % 4)));
  }

  private static Mesh bluePennant() {
    Clay cloth = new Clay(Material.MATTE);
    Furniture.pennant(cloth, Palette.BLUE);
    return cloth.mesh();
  }
}
