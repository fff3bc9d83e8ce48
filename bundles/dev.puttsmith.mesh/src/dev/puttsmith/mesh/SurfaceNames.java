package dev.puttsmith.mesh;

/** The names of the surfaces that exports give a material of their own, besides those of tiles. */
public final class SurfaceNames {
  public static final String TURF = "turf";
  public static final String STONE = "stone";
  public static final String TIMBER = "timber";
  public static final String GRAVEL = "gravel";
  public static final String WATER = "water";
  public static final String GLASS = "glass";
  public static final String LAWN = "lawn";
  public static final String SOIL = "soil";

  /** Thin, and seen from both sides. */
  public static final String LEAF = "leaf";

  /** What shines in a garden light. */
  public static final String LAMP = "lamp";

  private SurfaceNames() {}
}
