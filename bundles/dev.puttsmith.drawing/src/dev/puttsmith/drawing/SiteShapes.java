package dev.puttsmith.drawing;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The land of a site and its garden, in metres. */
public record SiteShapes(ColourTable colours) {

  public List<PlanShape> lawn(List<Point> outline) {
    return new ShapeBuilder()
        .outlined(colours.lawn(), ColourTable.SLATE, PlanPath.around(outline))
        .build();
  }

  /** Those that lie on the ground, and so under the holes. */
  public List<PlanShape> groundFeatures(List<Feature> features) {
    return all(features.stream().filter(feature -> feature.kind().form() != Feature.Form.PLACES));
  }

  public List<PlanShape> uprightFeatures(List<Feature> features) {
    return all(features.stream().filter(feature -> feature.kind().form() == Feature.Form.PLACES));
  }

  public List<PlanShape> contours(List<Contour> contours) {
    return new ShapeBuilder()
        .line(
            ColourTable.EARTH.darker(0.15).withAlpha(150),
            PlanPath.of(contours.stream().map(contour -> PlanPath.through(contour.line()))),
            0,
            1)
        .build();
  }

  private List<PlanShape> all(Stream<Feature> features) {
    return features
        .sorted(Comparator.comparing(Feature::kind))
        .map(feature -> FeatureShapes.of(feature, colours))
        .toList();
  }
}
