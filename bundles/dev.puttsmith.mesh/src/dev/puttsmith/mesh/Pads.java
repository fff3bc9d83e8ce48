package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Launcher;
import java.util.Optional;

/** Discs with an arrow. Chevrons leave each the way that a ball does, into the air if it lifts. */
record Pads(Plot plot, Kit kit) {
  private static final int CHEVRONS = 2;

  void build(Launcher pad, Optional<Art> art, String name) {
    Pose pose = plot.levels().leaning(pad.centre(), pad.angle()).scaled(pad.radius());
    Colour colour = pad.lift() > 0 ? Palette.PINK : Palette.GOLD;
    Colour rim = pad.lift() > 0 ? Palette.PLUM : Palette.ORANGE;
    double top = (plot.film() + 0.1 * plot.get(Constant.BALL_RADIUS)) / pad.radius();
    Clay disc = kit.layersUnder(art, pose.raised(2 * plot.film()).scaled(2), false).glossy();
    disc.at(pose)
        .turned(rim.times(0.8), Furniture.ROUND, 1, 0, 0.96, top)
        .turned(rim, Furniture.ROUND, 0.96, top, 0.8, top)
        .turned(colour, Furniture.ROUND, 0.8, top, 0, top);
    Pose face = pose.moved(0, top, -0.04).raised(plot.film());
    Marks.arrow(disc.at(face.scaled(0.62)), rim.times(0.6));
    Marks.halo(kit.layers().veil().at(pose.raised(plot.film())), colour.withAlpha(0.5), 1, 1.3);

    Pose start = face.carrying(Pose.ORIGIN.turned(tilt(pad))).moved(0, 0, -0.8).scaled(0.5);
    Vector way = start.rotation().apply(Vector.NEAR).times(-2.2 * pad.radius());
    Mesh chevron =
        kit.shared(() -> Marks.chevron(new Clay(Material.VEIL), colour).mesh(), "chevron", colour);
    for (int i = 0; i < CHEVRONS; i++) {
      kit.add(
          name + "-chevron-" + i, chevron, new Motion.Drift(start, way, 1, (i + 0.5) / CHEVRONS));
    }
  }

  /** Never so steep that the chevrons are seen from below. */
  private static Rotation tilt(Launcher pad) {
    return Rotation.about(Vector.RIGHT, Math.toRadians(Math.min(35, pad.lift())));
  }
}
