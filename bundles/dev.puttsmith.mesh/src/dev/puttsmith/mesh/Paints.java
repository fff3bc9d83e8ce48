package dev.puttsmith.mesh;

import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Theme;
import java.util.ArrayList;
import java.util.Comparator;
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

  /**
   * What is to the theme's paint as this colour is to the toy look's. The strongest channel of one
   * is matched with the strongest of the other, so that a shade keeps close to any hue.
   */
  Colour shade(Paint paint, int inToyLook) {
    float[] shade = channelsOf(inToyLook);
    float[] standard = channelsOf(paint.standard());
    float[] chosen = channelsOf(theme.colour(paint));
    List<Integer> ours = byStrength(standard);
    List<Integer> theirs = byStrength(chosen);
    for (int rank = 0; rank < 3; rank++) {
      int from = ours.get(rank);
      int to = theirs.get(rank);
      chosen[to] = Math.min(1, shade[from] * (chosen[to] / standard[from]));
    }
    return new Colour(chosen[0], chosen[1], chosen[2], 1);
  }

  private static float[] channelsOf(int rgb) {
    Colour colour = Colour.of(rgb);
    return new float[] {colour.red(), colour.green(), colour.blue()};
  }

  private static List<Integer> byStrength(float[] channels) {
    List<Integer> order = new ArrayList<>(List.of(0, 1, 2));
    order.sort(Comparator.comparingDouble(channel -> channels[channel]));
    return order;
  }
}
