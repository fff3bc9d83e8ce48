package dev.puttsmith.mesh;

import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaneSlab;
import dev.puttsmith.game.themes.ThemeColour;
import java.util.function.IntFunction;

/**
 * The ground of lanes, exactly where the ball rolls: mown in stripes, planked, or of stone.
 *
 * @param cup where it is to be cut
 */
record LaneSurfaceMesh(
    HoleDimensions dimensions, MeshBuilder meshBuilder, ShapedGroundMesh shaped) {
  /** In tiles. */
  private static final double STRIPE = 0.28;

  private static final double PLANK = 0.075;

  void build() {
    for (LaneSlab slab : dimensions.levels().fairway().slabs()) {
      String surface =
          switch (slab.finish()) {
            case DECK, RAMP -> "deck";
            case STONE -> "stone";
            default -> "turf";
          };
      meshBuilder.naming(surface, () -> lay(slab));
    }
    meshBuilder.over(GroundPlane.GROUND);
  }

  private void lay(LaneSlab slab) {
    Fairway fairway = dimensions.levels().fairway();
    ThemeMeshColours paints = dimensions.paints();
    MeshOutline outline = dimensions.levels().toScene(slab.outline());
    LaidLane lane = fairway.lanes().get(slab.lane());
    GroundPlane plane = slab.plane().scaled(dimensions.tile());
    meshBuilder.at(Pose.ORIGIN).over(plane);
    switch (slab.finish()) {
      case TURF, TUNNEL ->
          bands(
              outline,
              plane,
              lane.lane().start().heading() + 45,
              STRIPE,
              band ->
                  band % 2 == 0
                      ? paints.of(ThemeColour.GREEN)
                      : paints.shade(ThemeColour.GREEN, 0x62d16c));
      case DECK, RAMP ->
          bands(
              outline,
              plane,
              lane.sections().get(slab.section()).start().heading(),
              PLANK,
              band ->
                  paints
                      .darkWood()
                      .towards(
                          paints.wood(), 0.35 * (band & 1) + new MeshRandom(band).between(0, 0.4)));
      case STONE -> meshBuilder.face(FixedMeshColours.LIMESTONE, outline);
      default -> {}
    }
  }

  /**
   * Cuts an outline across a heading. The bands are counted from the origin, so neighbours agree.
   */
  private void bands(
      MeshOutline outline,
      GroundPlane plane,
      double heading,
      double tiles,
      IntFunction<Colour> colourOf) {
    Vector3 step = MeshOutline.spoke(90 - heading).times(tiles * dimensions.tile());
    Vector3 right = MeshOutline.spoke(-heading);
    double first = Double.POSITIVE_INFINITY;
    double last = Double.NEGATIVE_INFINITY;
    for (Vector3 corner : outline.corners()) {
      first = Math.min(first, corner.dot(step) / step.dot(step));
      last = Math.max(last, corner.dot(step) / step.dot(step));
    }
    for (int band = (int) Math.floor(first); band < last; band++) {
      Vector3 near = step.times(band);
      Vector3 far = step.times(band + 1);
      MeshOutline strip = outline.leftOf(near, near.plus(right)).leftOf(far.plus(right), far);
      if (strip.size() > 2) {
        shaped.lay(strip, plane, Tile.GREEN, colourOf.apply(band), band % 2 != 0);
      }
    }
  }
}
