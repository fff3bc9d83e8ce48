package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One continuous ground round holes, in a site's metres. It meets their edges, never shows through
 * them, and is lowered and raised for the features. Making one takes a moment; keep it.
 */
public final class SiteTerrain {
  /** The finest and the most squares of its lattice. */
  private static final double GRAIN = 0.08;

  private static final int SQUARES = 24_000;

  /** How much ground a hole by itself has around it. */
  private static final double SURROUND = 1.6;

  private final Bounds bounds;
  private final List<HoleFootprint> plats;
  private final List<Feature> features;
  private final List<TunnelHill> knolls = new ArrayList<>();
  private final HoleGroundConstraints constraints;
  private final HeightField ground;

  private SiteTerrain(Bounds bounds, List<HoleFootprint> plats, List<Feature> stated) {
    this.bounds = bounds;
    this.plats = plats;
    features = new ArrayList<>(stated);
    for (HoleFootprint holeFootprint : plats) {
      features.addAll(ObstacleLandforms.missingFrom(stated, holeFootprint));
      knolls.addAll(TunnelHill.allOf(holeFootprint));
    }
    double grain = Math.max(GRAIN, Math.sqrt(bounds.width() * bounds.height() / SQUARES));
    constraints = new HoleGroundConstraints(plats, bounds, grain);
    ground = new HeightField(bounds, grain, 0);
    BaseSlope baseSlope = new BaseSlope(plats);
    HeightField coarse = new HeightField(bounds, 2 * grain, 0);
    coarse.change(bounds, (knot, height) -> baseSlope.heightAt(knot));
    ground.change(bounds, (knot, height) -> coarse.at(knot));
    moveEarth(FeatureEarthworks.HEAPED);
    ground.change(bounds, constraints::raisedToHoles);
    moveEarth(FeatureEarthworks.DUG);
    ground.change(bounds, constraints::loweredBelowHoles);
  }

  /** Of the course's site, which for a course without one has its holes in rows. */
  public static SiteTerrain of(Course course) {
    return of(course, List.of());
  }

  /** The same, grown if need be to take in more ground. */
  public static SiteTerrain of(Course course, List<Bounds> room) {
    Site site = Site.of(course);
    Course sited =
        new Course(
            course.name(), course.title(), course.holes(), Optional.of(site), course.standards());
    List<HoleFootprint> plats = PlacedHole.allOf(sited).stream().map(HoleFootprint::of).toList();
    List<Feature> features = new ArrayList<>(site.features());
    plats.forEach(holeFootprint -> features.addAll(holeFootprint.placed().features()));
    Bounds bounds = room.stream().reduce(site.bounds(), Bounds::with);
    for (HoleFootprint holeFootprint : plats) {
      bounds = holeFootprint.bounds().map(own -> own.grown(0.3)).map(bounds::with).orElse(bounds);
    }
    return new SiteTerrain(bounds, plats, whole(features));
  }

  /** A patch of ground for a hole by itself, with its own features. */
  public static SiteTerrain around(Hole hole) {
    HoleFootprint holeFootprint = HoleFootprint.of(PlacedHole.alone(hole));
    List<Feature> features = whole(holeFootprint.placed().features());
    Bounds bounds = holeFootprint.bounds().orElse(new Bounds(0, 0, 0, 0)).grown(SURROUND);
    for (Feature feature : features) {
      bounds = bounds.with(FeatureRegion.of(feature).bounds().grown(0.9));
    }
    return new SiteTerrain(bounds, List.of(holeFootprint), features);
  }

  public Bounds bounds() {
    return bounds;
  }

  /** Its holes, in the order of play. */
  public List<HoleFootprint> holeFootprints() {
    return plats;
  }

  /**
   * The site's, the holes', and those that obstacles bring, all in the site's terms. Each pond and
   * terrace states its level.
   */
  public List<Feature> features() {
    return Collections.unmodifiableList(features);
  }

  public List<TunnelHill> knolls() {
    return Collections.unmodifiableList(knolls);
  }

  /** The heights of the ground, which runs on under the holes and under the knolls. */
  public HeightField ground() {
    return ground;
  }

  /** The height of what is under the open sky, but for the holes themselves. */
  public double heightAt(Point place) {
    double height = ground.at(place);
    for (TunnelHill hill : knolls) {
      height = hill.raise(place, height, constraints.roomInTheOpenAt(place));
    }
    return height;
  }

  /** How far the nearest hole is, a tunnel too; never more than 0.9. */
  public double roomAt(Point place) {
    return constraints.roomAt(place);
  }

  /** Whether turf lies on the ground at a knot of its lattice. */
  public boolean isCovered(Point knot) {
    return constraints.isCovered(knot) && headroomAt(knot) < 0.2;
  }

  /** How much higher the ground could be before it showed through a hole. */
  public double headroomAt(Point place) {
    return constraints.ceilingAt(place) - ground.at(place);
  }

  public boolean contains(Point place) {
    return place.x() >= bounds.left()
        && place.x() <= bounds.right()
        && place.y() >= bounds.top()
        && place.y() <= bounds.bottom();
  }

  private void moveEarth(List<FeatureKind> kinds) {
    FeatureEarthworks works = new FeatureEarthworks(ground, constraints);
    for (FeatureKind kind : kinds) {
      features.replaceAll(
          feature -> feature.kind() == kind ? works.shapeGroundFor(feature) : feature);
    }
  }

  /** Leaves out what is still being typed. */
  private static List<Feature> whole(List<Feature> features) {
    return features.stream()
        .filter(feature -> feature.points().size() >= feature.kind().leastPoints())
        .toList();
  }
}
