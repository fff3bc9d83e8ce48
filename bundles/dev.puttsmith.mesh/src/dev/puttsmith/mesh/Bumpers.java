package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import java.util.Optional;

/** Red posts with cream tops. */
record Bumpers(Plot plot, Kit kit) {
  /** A copy of one that can be moved and scaled, with its foot on the origin. */
  static Mesh twinOf(Bumper bumper, Optional<Art> art) {
    return post(new Clay(Material.GLOSSY), bumper)
        .mesh()
        .standingInFor(art, Pose.ORIGIN.scaled(2 * bumper.radius()), true);
  }

  void tile(Cell cell) {
    build(
        new Bumper(
            plot.hole().centreOf(cell),
            plot.get(Constant.BUMPER_RADIUS),
            plot.get(Constant.BUMPER_HEIGHT)),
        Optional.empty());
  }

  void build(Bumper bumper, Optional<Art> art) {
    Pose foot = plot.levels().leaning(bumper.centre(), 0);
    double radius = bumper.radius();
    post(kit.layersUnder(art, foot.scaled(2 * radius), true).glossy().at(foot), bumper);
    Marks.halo(
        kit.layers().veil().at(foot.raised(plot.film())),
        Palette.SHADE.withAlpha(0.3),
        art.isPresent() ? 0 : radius,
        radius + Math.min(0.5 * radius, 0.2 * plot.trim()));
  }

  private static Clay post(Clay clay, Bumper bumper) {
    double r = bumper.radius();
    double h = bumper.top();
    int sides = r > h ? Furniture.ROUND : 16;
    return clay.turned(Palette.RED, sides, r, 0, r, 0.78 * h, 0.9 * r, 0.88 * h, 0.76 * r, 0.88 * h)
        .turned(Palette.CREAM, sides, 0.76 * r, 0.88 * h, 0.64 * r, h, 0, h);
  }
}
