package dev.puttsmith.mesh;

import java.util.List;

/** The trees, clumps and flowers of the toy garden. Each stands on the origin, and a tree is about one unit across. */
record Plants(Paints paints) {
  private static final List<Colour> PETALS =
      List.of(Colour.WHITE, Palette.GOLD, Colour.of(0xff8fa8));

  void tree(Clay clay, Dice dice) {
    clay.turned(paints.earth(), 5, 0.13, 0, 0.09, 0.6);
    if (dice.between(0, 1) < 0.45) {
      clay.turned(paints.leaves().times(0.9), 7, 0.62, 0.4, 0.25, 1.05)
          .turned(paints.leaves(), 7, 0.47, 0.95, 0, 1.85);
    } else {
      clay.turned(
          dice.oneOf(paints.crowns()), 7, 0, 0.45, 0.42, 0.55, 0.62, 0.95, 0.44, 1.38, 0, 1.55);
    }
  }

  /** A bush or a boulder. */
  void clump(Clay clay, Dice dice) {
    Colour colour = dice.oneOf(List.of(Palette.STONE, paints.leaves(), paints.crowns().get(1)));
    clay.turned(colour, 6, 0.3, 0, 0.36, 0.16, 0.22, 0.36, 0, 0.42);
  }

  void flower(Clay clay, Dice dice) {
    clay.turned(paints.leaves(), 3, 0.05, 0, 0, 0.14)
        .face(dice.oneOf(PETALS), Outline.circle(5, 0.09, 0.14));
  }
}
