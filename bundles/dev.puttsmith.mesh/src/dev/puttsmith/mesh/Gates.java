package dev.puttsmith.mesh;

import dev.puttsmith.physics.Slider;

/** Sliding bars. Each has a shadow mesh of its own, so that the shadow map need not be redrawn as it moves. */
record Gates(Plot plot, Kit kit) {
  void build(Slider slider, String name) {
    kit.layers()
        .veil()
        .at(plot.levels().leaning(slider.centre(), slider.angle()))
        .face(
            Palette.SHADE.withAlpha(0.2),
            Outline.rectangle(2 * slider.reach(), 0.3 * slider.thickness(), plot.film()));
    Motion slide = new Motion.Slide(slider, plot.levels().under(slider.centre()));
    kit.add(name, kit.shared(() -> bar(slider), "gate", slider.length()), slide);
    kit.add(name + "-shadow", kit.shared(() -> shadow(slider), "shadow", slider.length()), slide);
  }

  private Mesh bar(Slider slider) {
    double length = slider.length();
    double thickness = slider.thickness();
    double bevel = Math.min(Math.min(length, thickness), slider.top()) / 5;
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
    return bar.mesh();
  }

  private Mesh shadow(Slider slider) {
    Outline foot = Outline.rectangle(slider.length(), slider.thickness(), 2 * plot.film());
    return new Clay(Material.VEIL)
        .skin(
            Palette.SHADE.withAlpha(0),
            foot.inset(-0.55 * slider.top()),
            Palette.SHADE.withAlpha(0.4),
            foot)
        .mesh();
  }
}
