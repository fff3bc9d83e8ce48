package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Spinner;
import java.util.Optional;

/** Stones, pinwheels and bells. */
record Posts(Plot plot, Kit kit) {
  private static final Colour ROCK = Colour.of(0x9a968c);
  private static final int SIDES = 9;

  void stone(Bumper stone, Optional<Art> art) {
    double r = stone.radius();
    double h = stone.top();
    clayAt(stone.centre(), r, art).turned(ROCK, SIDES, r, 0, r, 0.5 * h, 0.7 * r, 0.9 * h, 0, h);
  }

  void pinwheel(Spinner spinner, Optional<Art> art, String name) {
    double r = spinner.post();
    double h = 1.5 * spinner.top();
    clayAt(spinner.centre(), spinner.reach(), art)
        .turned(Palette.CREAM, SIDES, r, 0, r, h, 0, h + r);
    Clay arms = new Clay(Material.GLOSSY);
    for (int arm = 0; arm < spinner.arms(); arm++) {
      Pose pose = Pose.ORIGIN.turned(Rotation.heading(360.0 * arm / spinner.arms()));
      arms.at(pose.carrying(Pose.at(new Vector(0, 0, -spinner.reach() / 2))))
          .box(
              arm % 2 == 0 ? Palette.RED : Palette.GOLD,
              spinner.thickness(),
              spinner.reach(),
              spinner.top(),
              0);
    }
    kit.add(
        name + "-arms",
        kit.shared(
            () -> arms.mesh().givingWayTo(art), "arms", spinner.reach(), spinner.arms(), art),
        new Motion.Spin(Pose.on(spinner.centre(), 0), Vector.UP, time -> -spinner.turnAt(time)));
  }

  void bell(Bell bell, Optional<Art> art) {
    double r = bell.radius();
    double h = bell.top();
    clayAt(bell.centre(), h / 4, art)
        .turned(Palette.NAVY, SIDES, r, 0, r, 0.75 * h)
        .turned(
            Palette.GOLD,
            SIDES,
            0,
            0.75 * h,
            4 * r,
            0.72 * h,
            2.4 * r,
            0.82 * h,
            2 * r,
            0.95 * h,
            0,
            h);
  }

  private Clay clayAt(Point place, double radius, Optional<Art> art) {
    Pose foot = Pose.on(place, 0);
    return kit.layersUnder(art, foot.scaled(2 * radius), true).glossy().at(foot);
  }
}
