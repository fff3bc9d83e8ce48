package dev.puttsmith.mesh;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.physics.Slider;
import java.util.List;

/** The parts of one device. What moves brings its own shadow, so that the sun's can stay still. */
final class Machines implements Device.Visitor<List<Part>> {
  private final Plot plot;
  private final Layers layers;
  private final int number;

  Machines(Plot plot, Layers layers, int number) {
    this.plot = plot;
    this.layers = layers;
    this.number = number;
  }

  @Override
  public List<Part> gate(Gate gate) {
    Slider slider = gate.fixtureOn(plot.hole());
    double length = slider.length();
    double thickness = slider.thickness();
    double bevel = Math.min(Math.min(length, thickness), slider.top()) / 5;

    Pose track = Pose.at(Vector.of(slider.centre(), 0)).turned(Rotation.heading(slider.angle()));
    layers
        .veil()
        .at(track)
        .face(
            Palette.SHADE.withAlpha(0.2),
            Outline.rectangle(2 * slider.reach(), 0.3 * thickness, plot.film()));

    Clay bar =
        new Clay(Material.GLOSSY).box(Palette.ORANGE, length, thickness, slider.top(), bevel);
    for (int stripe = -1; stripe <= 1; stripe += 2) {
      bar.at(Vector.RIGHT.times(0.3 * stripe * length))
          .box(
              Palette.CREAM,
              0.1 * length,
              thickness + plot.film(),
              slider.top() + plot.film(),
              Math.min(bevel, 0.02 * length));
    }

    Outline foot = Outline.rectangle(length, thickness, 2 * plot.film());
    double blur = 1.1 * slider.top();
    Clay shadow =
        new Clay(Material.VEIL)
            .skin(
                Palette.SHADE.withAlpha(0),
                Outline.rectangle(length + blur, thickness + blur, 2 * plot.film()),
                Palette.SHADE.withAlpha(0.4),
                foot);

    Motion slide = new Motion.Slide(slider);
    return List.of(
        new Part("gate-" + number, bar.mesh(), slide),
        new Part("gate-" + number + "-shadow", shadow.mesh(), slide));
  }
}
