package dev.puttsmith.mesh;

/** Flat chevrons, arrows and halos. Those with a direction point to the far side. */
final class Marks {
  private Marks() {}

  /** A chevron two units wide, with its middle on the origin. */
  static Clay chevron(Clay clay, Colour colour) {
    Vector tip = new Vector(0, 0, -0.7);
    Vector notch = new Vector(0, 0, -0.05);
    return clay.face(colour, tip, new Vector(-1, 0, 0.1), new Vector(-1, 0, 0.7), notch)
        .face(colour, tip, notch, new Vector(1, 0, 0.7), new Vector(1, 0, 0.1));
  }

  /** An arrow two units long, with its middle on the origin. */
  static Clay arrow(Clay clay, Colour colour) {
    return arrowhead(clay, colour)
        .face(colour, Outline.rectangle(0.56, 1, 0).moved(Vector.NEAR.times(0.5)));
  }

  /** A triangle one unit long, whose base is on the origin. */
  static Clay arrowhead(Clay clay, Colour colour) {
    return clay.face(colour, new Vector(-0.75, 0, 0), new Vector(0.75, 0, 0), new Vector(0, 0, -1));
  }

  /** A colour that fades away from a circle round the origin. */
  static Clay halo(Clay clay, Colour colour, double inner, double outer) {
    return clay.skin(
        colour.withAlpha(0),
        Outline.circle(Furniture.ROUND, outer, 0),
        colour,
        Outline.circle(Furniture.ROUND, inner, 0));
  }
}
