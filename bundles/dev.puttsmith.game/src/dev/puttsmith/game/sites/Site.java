package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A hillside, in metres from its top left corner.
 *
 * @param dials of {@link #DIALS}
 */
public record Site(
    Dials dials, List<HolePlacement> berths, List<Feature> features, Optional<Survey> survey) {

  /** The room between holes that are set in rows. */
  private static final double AISLE = 1.5;

  public Site {
    berths = List.copyOf(berths);
    features = List.copyOf(features);
  }

  public Site(Dials dials, List<HolePlacement> berths, List<Feature> features) {
    this(dials, berths, features, Optional.empty());
  }

  /** A course's own site, or else a level one with its holes in rows. */
  public static Site of(Course course) {
    return course.site().orElseGet(() -> inRows(course.holes()));
  }

  /** The rectangle of its width and depth, grown to hold its boundary. */
  public Bounds bounds() {
    return rectangle().with(Bounds.around(outline()));
  }

  /** The corners of the plot: those of its first boundary, or else of its rectangle. */
  public List<Point> outline() {
    return features.stream()
        .filter(feature -> feature.kind() == FeatureKind.BOUNDARY && feature.points().size() > 2)
        .map(Feature::points)
        .findFirst()
        .orElse(rectangle().corners());
  }

  public FeatureRegion plot() {
    return new FeatureRegion(outline(), true, 0);
  }

  public Site withBerths(List<HolePlacement> newBerths) {
    return new Site(dials, newBerths, features, survey);
  }

  public Site withFeatures(List<Feature> newFeatures) {
    return new Site(dials, berths, newFeatures, survey);
  }

  public Site withSurvey(Optional<Survey> newSurvey) {
    return new Site(dials, berths, features, newSurvey);
  }

  private Bounds rectangle() {
    return new Bounds(0, 0, dials.get(SiteDials.WIDTH), dials.get(SiteDials.DEPTH));
  }

  public Optional<HolePlacement> placementOf(String hole) {
    return berths.stream().filter(placement -> placement.hole().equals(hole)).findFirst();
  }

  private static Site inRows(List<Hole> holes) {
    int inRow = (int) Math.ceil(Math.sqrt(holes.size()));
    List<HolePlacement> berths = new ArrayList<>();
    Point next = new Point(AISLE, AISLE);
    double width = AISLE;
    double depth = AISLE;
    for (Hole hole : holes) {
      Bounds own = hole.bounds();
      double side = hole.tileMetres();
      berths.add(
          new HolePlacement(
              hole.name(), next.plus(-own.left() * side, -own.top() * side), Dials.NONE));
      next = next.plus(own.width() * side + AISLE, 0);
      width = Math.max(width, next.x());
      depth = Math.max(depth, next.y() + own.height() * side + AISLE);
      next = berths.size() % inRow == 0 ? new Point(AISLE, depth) : next;
    }
    return new Site(
        Dials.NONE.with(SiteDials.WIDTH, width).with(SiteDials.DEPTH, depth), berths, List.of());
  }
}
