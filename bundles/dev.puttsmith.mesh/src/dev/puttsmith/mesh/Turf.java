package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.game.lanes.Slab;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/**
 * The ground of lanes, exactly where the ball rolls: mown in stripes, planked, or of stone.
 *
 * @param cup where it is to be cut
 */
record Turf(Plot plot, Clay clay, Optional<Point> cup) {
  /** In tiles. */
  private static final double STRIPE = 0.28;

  private static final double PLANK = 0.075;

  void lay() {
    Fairway fairway = plot.levels().fairway();
    Paints paints = plot.paints();
    for (Slab slab : fairway.slabs()) {
      Outline outline = plot.levels().toScene(slab.outline());
      LaidLane lane = fairway.lanes().get(slab.lane());
      clay.at(Pose.ORIGIN).over(slab.plane().scaled(plot.tile()));
      switch (slab.finish()) {
        case TURF, TUNNEL ->
            bands(
                outline,
                lane.lane().start().heading() + 45,
                STRIPE,
                band ->
                    band % 2 == 0 ? paints.of(Paint.GREEN) : paints.shade(Paint.GREEN, 0x62d16c));
        case DECK, RAMP ->
            bands(
                outline,
                lane.sections().get(slab.section()).start().heading(),
                PLANK,
                band ->
                    paints
                        .darkWood()
                        .towards(
                            paints.wood(), 0.35 * (band & 1) + new Dice(band).between(0, 0.4)));
        case STONE -> clay.face(Palette.LIMESTONE, outline);
        default -> {}
      }
    }
    clay.over(Plane.GROUND);
  }

  /**
   * Cuts an outline across a heading. The bands are counted from the origin, so neighbours agree.
   */
  private void bands(Outline outline, double heading, double tiles, IntFunction<Colour> colourOf) {
    Vector step = Outline.spoke(90 - heading).times(tiles * plot.tile());
    Vector right = Outline.spoke(-heading);
    double first = Double.POSITIVE_INFINITY;
    double last = Double.NEGATIVE_INFINITY;
    for (Vector corner : outline.corners()) {
      first = Math.min(first, corner.dot(step) / step.dot(step));
      last = Math.max(last, corner.dot(step) / step.dot(step));
    }
    for (int band = (int) Math.floor(first); band < last; band++) {
      Vector near = step.times(band);
      Vector far = step.times(band + 1);
      for (Outline piece :
          withoutCup(outline.leftOf(near, near.plus(right)).leftOf(far.plus(right), far))) {
        clay.face(colourOf.apply(band), piece);
      }
    }
  }

  private List<Outline> withoutCup(Outline piece) {
    if (cup.isEmpty()) {
      return List.of(piece);
    }
    Vector centre = Vector.of(cup.get(), 0);
    Outline rim = Outline.circle(Furniture.ROUND, plot.get(Constant.CUP_RADIUS), 0).moved(centre);
    return piece.size() < 3 || rim.within(piece).size() == 0
        ? List.of(piece)
        : piece.without(rim, centre);
  }
}
