package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import java.util.List;

/** A theme's colours, and the shades that go with them. */
public record ThemeMeshColours(Theme theme) {
  Colour of(ThemeColour paint) {
    return Colour.of(theme.colour(paint));
  }

  Colour wood() {
    return of(ThemeColour.WOOD);
  }

  Colour darkWood() {
    return shade(ThemeColour.WOOD, 0xc9854c);
  }

  /** Of a tee's mat and a ramp. */
  Colour mat() {
    return shade(ThemeColour.GREEN, 0x238a4c);
  }

  Colour earth() {
    return shade(ThemeColour.WOOD, 0xa9744a);
  }

  Colour leaves() {
    return foliage(0x3fae62);
  }

  /** The last is of a tree in blossom. */
  List<Colour> crowns() {
    return List.of(
        leaves(), foliage(0x6cc551), foliage(0x2f9e6b), shade(ThemeColour.HORIZON, 0xffa9bd));
  }

  /** What is to the theme's paint as this colour is to the toy look's. */
  public Colour shade(ThemeColour paint, int inToyLook) {
    Colour shade = Colour.of(inToyLook);
    Colour standard = Colour.of(paint.defaultColour());
    Colour chosen = of(paint);
    return clamped(
        shade.red() * (chosen.red() / standard.red()),
        shade.green() * (chosen.green() / standard.green()),
        shade.blue() * (chosen.blue() / standard.blue()));
  }

  /** Leaves follow the lawn only part of the way, so that trees on snow or sand are still green. */
  private Colour foliage(int inToyLook) {
    Colour leaves = Colour.of(inToyLook);
    Colour standard = Colour.of(ThemeColour.LAWN.defaultColour());
    Colour lawn = of(ThemeColour.LAWN);
    return clamped(
        leaves.red() + 0.55f * (lawn.red() - standard.red()),
        leaves.green() + 0.55f * (lawn.green() - standard.green()),
        leaves.blue() + 0.55f * (lawn.blue() - standard.blue()));
  }

  private static Colour clamped(float red, float green, float blue) {
    return new Colour(clamped(red), clamped(green), clamped(blue), 1);
  }

  private static float clamped(float channel) {
    return Math.max(0, Math.min(1, channel));
  }
}
