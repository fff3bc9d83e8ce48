package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A beating heart over a ring, all in one mesh so that nothing is left when the pickup is taken. */
record Hearts(Plot plot, Kit kit) {
  private static final int SIDES = 24;

  Part build(Prize prize, Optional<Art> art, String name) {
    Pose rest =
        plot.levels().leaning(prize.centre(), 0).raised(2 * plot.film()).scaled(prize.radius());
    Mesh mesh =
        kit.shared(() -> heart().standingInFor(art, Pose.ORIGIN.scaled(2), true), "heart", art);
    return new Part(name, mesh, new Motion.Beat(new Motion.Sway(rest, 0.45, 1.8)));
  }

  private static Mesh heart() {
    Clay clay = new Clay(Material.GLOSSY).turned(Palette.CREAM, SIDES, 1, 0, 0.84, 0);
    clay.at(Pose.at(new Vector(0, 1.15, 0)).turned(Rotation.about(Vector.RIGHT, 0.85)));
    Colour red = Colour.of(0xff4470);
    Colour pale = red.towards(Colour.WHITE, 0.3);
    return clay.skin(red.times(0.8), outline(0, -0.35), outline(1, -0.08))
        .skin(Colour.WHITE, outline(1, -0.08), outline(1, 0.04))
        .skin(Colour.WHITE, outline(1, 0.04), outline(0.87, 0.08))
        .skin(red, outline(0.87, 0.08), outline(0.62, 0.28))
        .skin(red, outline(0.62, 0.28), pale, outline(0, 0.38))
        .mesh();
  }

  /** The classic curve, lying flat with its point to the near side. */
  private static Outline outline(double size, double height) {
    List<Vector> corners = new ArrayList<>();
    for (int side = 0; side < SIDES; side++) {
      double t = -360.0 * side / SIDES;
      double sine = Trig.sinDegrees(t);
      double up =
          13 * Trig.cosDegrees(t)
              - 5 * Trig.cosDegrees(2 * t)
              - 2 * Trig.cosDegrees(3 * t)
              - Trig.cosDegrees(4 * t);
      corners.add(new Vector(sine * sine * sine, 0, -(up + 1) / 16).times(size).raised(height));
    }
    return new Outline(corners);
  }
}
