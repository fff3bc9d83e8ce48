package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Theme;
import java.util.List;

/** A theme's colours, and the shades that go with them. */
record Paints(Theme theme) {
  Colour of(Paint paint) {
    return Colour.of(theme.colour(paint));
  }

  Colour wood() {
    return of(Paint.WOOD);
  }

  Colour darkWood() {
    return shade(Paint.WOOD, 0xc9854c);
  }

  /** Of a tee's mat and a ramp. */
  Colour mat() {
    return shade(Paint.GREEN, 0x238a4c);
  }

  Colour earth() {
    return shade(Paint.WOOD, 0xa9744a);
  }

  Colour leaves() {
    return shade(Paint.LAWN, 0x3fae62);
  }

  /** The last is of a tree in blossom. */
  List<Colour> crowns() {
    return List.of(
        leaves(),
        shade(Paint.LAWN, 0x6cc551),
        shade(Paint.LAWN, 0x2f9e6b),
        shade(Paint.HORIZON, 0xffa9bd));
  }

  /** What is to the theme's paint as this colour is to the toy look's. */
  Colour shade(Paint paint, int inToyLook) {
    Colour shade = Colour.of(inToyLook);
    Colour standard = Colour.of(paint.standard());
    Colour chosen = of(paint);
    return new Colour(
        Math.min(1, shade.red() * (chosen.red() / standard.red())),
        Math.min(1, shade.green() * (chosen.green() / standard.green())),
        Math.min(1, shade.blue() * (chosen.blue() / standard.blue())),
        1);
  }
}
