package dev.puttsmith.game.sites;

import java.util.ArrayList;
import java.util.List;

/**
 * A feature in a site's terms, and where it is written.
 *
 * @param hole the name of the hole that has it or brings it; empty text for one of the site's own
 * @param index among the features of that hole or site; -1 for one that an obstacle brings
 */
public record PlacedFeature(Feature feature, String hole, int index) {
  /** The site's, and then each hole's, without those that are still being typed. */
  static List<PlacedFeature> allOf(List<Feature> ofSite, List<HoleFootprint> holes) {
    List<PlacedFeature> all = new ArrayList<>();
    add(ofSite, "", all);
    holes.forEach(hole -> add(hole.placed().features(), hole.hole().name(), all));
    return all;
  }

  PlacedFeature with(Feature changed) {
    return new PlacedFeature(changed, hole, index);
  }

  private static void add(List<Feature> features, String hole, List<PlacedFeature> all) {
    for (int i = 0; i < features.size(); i++) {
      if (features.get(i).points().size() >= features.get(i).kind().leastPoints()) {
        all.add(new PlacedFeature(features.get(i), hole, i));
      }
    }
  }
}
