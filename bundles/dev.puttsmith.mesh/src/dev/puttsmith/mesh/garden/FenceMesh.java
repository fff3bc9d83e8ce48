package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;

/** Fences: iron estate railings, or timber posts and rails. */
record FenceMesh(LandscapeBuilder landscape) {
  private static final double BAY = 0.9;

  /** Its height counts from what it guards: any hole or path that is this near. */
  private static final double BESIDE = 0.25;

  void fence(Feature fence) {
    OrganicShapes shapes = landscape.shapes("fences", fence);
    boolean timber = fence.look().equals("timber");
    shapes
        .meshBuilder()
        .naming(timber ? SurfaceNames.TIMBER : "", () -> build(shapes, fence, timber));
  }

  private void build(OrganicShapes shapes, Feature fence, boolean timber) {
    Colour colour = timber ? GardenColours.OAK : GardenColours.IRON;
    double post = fence.get(Feature.WIDTH) * (timber ? 0.6 : 0.2);
    double height = fence.get(Feature.HEIGHT);
    int rails = timber ? 2 : 4;
    Vector3 before = null;
    for (Point place : FeatureRegion.of(fence).stepped(BAY)) {
      Vector3 base = Vector3.of(place, landscape.terrain().levelNear(place, BESIDE));
      shapes.limb(
          landscape.at(place).raised(-0.1), base.raised(height + 0.02), post, post, 4, colour);
      shapes.limb(base.raised(height + 0.02), base.raised(height + 0.05), post, 0, 4, colour);
      for (int rail = 1; before != null && rail <= rails; rail++) {
        double up = height * rail / rails - post;
        double radius = post * (rail == rails ? 0.8 : 0.45);
        shapes.limb(before.raised(up), base.raised(up), radius, radius, 4, colour);
      }
      before = base;
    }
  }
}
