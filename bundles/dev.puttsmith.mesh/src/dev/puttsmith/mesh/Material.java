package dev.puttsmith.mesh;

/** How a mesh is shaded. Its colours are always those of its vertices. */
public enum Material {
  MATTE,
  /** Plastic, with a highlight. */
  GLOSSY,
  /** Opaque, and rippling where the renderer can do that. */
  WATER,
  /** Unlit and see-through: glows, contact shadows and marks. Drawn after all that is solid. */
  VEIL;

  public boolean solid() {
    return this != VEIL;
  }
}
