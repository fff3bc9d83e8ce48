package dev.puttsmith.mesh;

/** Flat chevrons, arrows and halos. Those with a direction point to the far side. */
final class MarkerShapes {
  private MarkerShapes() {}

  /** A chevron two units wide, with its middle on the origin. */
  static MeshBuilder chevron(MeshBuilder meshBuilder, Colour colour) {
    Vector3 tip = new Vector3(0, 0, -0.7);
    Vector3 notch = new Vector3(0, 0, -0.05);
    return meshBuilder
        .face(colour, tip, new Vector3(-1, 0, 0.1), new Vector3(-1, 0, 0.7), notch)
        .face(colour, tip, notch, new Vector3(1, 0, 0.7), new Vector3(1, 0, 0.1));
  }

  /** An arrow two units long, with its middle on the origin. */
  static MeshBuilder arrow(MeshBuilder meshBuilder, Colour colour) {
    return arrowhead(meshBuilder, colour)
        .face(colour, MeshOutline.rectangle(0.56, 1, 0).moved(Vector3.NEAR.times(0.5)));
  }

  /** A triangle one unit long, whose base is on the origin. */
  static MeshBuilder arrowhead(MeshBuilder meshBuilder, Colour colour) {
    return meshBuilder.face(
        colour, new Vector3(-0.75, 0, 0), new Vector3(0.75, 0, 0), new Vector3(0, 0, -1));
  }

  /** A colour that fades away from a circle round the origin. */
  static MeshBuilder halo(MeshBuilder meshBuilder, Colour colour, double inner, double outer) {
    return meshBuilder.loft(
        colour.withAlpha(0),
        MeshOutline.circle(TeeAndCupMesh.ROUND, outer, 0),
        colour,
        MeshOutline.circle(TeeAndCupMesh.ROUND, inner, 0));
  }
}
