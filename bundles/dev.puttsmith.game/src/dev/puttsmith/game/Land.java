package dev.puttsmith.game;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import java.util.List;

/**
 * What a hole has beside its map, or in place of one.
 *
 * @param features its own planting, in its own coordinates
 */
public record Land(List<Lane> lanes, List<Slope> slopes, List<Feature> features) {
  public static final Land NONE = new Land(List.of(), List.of(), List.of());

  public Land {
    lanes = List.copyOf(lanes);
    slopes = List.copyOf(slopes);
    features = List.copyOf(features);
  }

  /** The ground of a cell of the map, in tiles. Of slopes that overlap, the last counts. */
  public GroundPlane planeAt(Cell cell) {
    for (int i = slopes.size() - 1; i >= 0; i--) {
      if (slopes.get(i).covers(cell)) {
        return slopes.get(i).plane();
      }
    }
    return GroundPlane.GROUND;
  }
}
