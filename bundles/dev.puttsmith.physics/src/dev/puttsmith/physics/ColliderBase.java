package dev.puttsmith.physics;

/**
 * The plane that a collider stands on.
 *
 * @param base its height at the origin
 * @param cellar a ball that is more than this below the plane passes underneath
 * @param attic one that is more than this above it is on other ground
 */
record ColliderBase(double base, double slopeX, double slopeY, double cellar, double attic) {
  /** How far above the plane a ball is. */
  double below(double x, double y, double z) {
    return z - (base + slopeX * x + slopeY * y);
  }

  /**
   * Whether what has this footing, or none, acts at a point of a patch. It does not on ground that
   * passes over or under its own.
   */
  static boolean actsOn(ColliderBase colliderBase, GroundPatch patch, double x, double y) {
    return colliderBase == null
        || !patch.stacked
        || Math.abs(colliderBase.below(x, y, patch.heightAt(x, y))) <= colliderBase.cellar;
  }

  boolean isOnItsLevel(double height) {
    return height >= -cellar && height <= attic;
  }
}
