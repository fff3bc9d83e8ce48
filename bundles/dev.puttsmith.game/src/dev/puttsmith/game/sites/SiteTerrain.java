package dev.puttsmith.game.sites;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SpotDials;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
  private final List<PlacedFeature> features;
  private final List<TunnelHill> knolls = new ArrayList<>();
  private final HoleGroundConstraints constraints;
  private final HeightField ground;
  private final Optional<HeightField> surveyed;

  private SiteTerrain(Bounds bounds, List<HoleFootprint> plats, List<PlacedFeature> written) {
    this.bounds = bounds;
    this.plats = plats;
    features = new ArrayList<>(written);
    List<Feature> stated = features();
    for (HoleFootprint holeFootprint : plats) {
      ObstacleLandforms.missingFrom(stated, holeFootprint)
          .forEach(own -> features.add(new PlacedFeature(own, holeFootprint.hole().name(), -1)));
      knolls.addAll(TunnelHill.allOf(holeFootprint));
    }
    double grain = Math.max(GRAIN, Math.sqrt(bounds.width() * bounds.height() / SQUARES));
    constraints =
        new HoleGroundConstraints(
            plats,
            stated.stream().flatMap(feature -> Walkway.of(feature).stream()).toList(),
            bounds,
            grain);
    ground = new HeightField(bounds, grain, 0);
    List<Point3> spotLevels = spotLevelsOf(stated);
    BaseSlope baseSlope = new BaseSlope(plats, spotLevels);
    HeightField coarse = new HeightField(bounds, 2 * grain, 0);
    coarse.change(bounds, (knot, height) -> baseSlope.heightAt(knot));
    ground.change(bounds, (knot, height) -> coarse.at(knot));
    surveyed = spotLevels.isEmpty() ? Optional.empty() : Optional.of(ground.copy());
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
    List<HoleFootprint> plats =
        PlacedHole.allOf(course.withSite(site)).stream().map(HoleFootprint::of).toList();
    Bounds bounds = room.stream().reduce(site.bounds(), Bounds::with);
    for (HoleFootprint holeFootprint : plats) {
      bounds = holeFootprint.bounds().map(own -> own.grown(0.3)).map(bounds::with).orElse(bounds);
    }
    return new SiteTerrain(bounds, plats, PlacedFeature.allOf(site.features(), plats));
  }

  /** A patch of ground for a hole by itself, with its own features. */
  public static SiteTerrain around(Hole hole) {
    HoleFootprint holeFootprint = HoleFootprint.of(PlacedHole.alone(hole));
    List<PlacedFeature> features = PlacedFeature.allOf(List.of(), List.of(holeFootprint));
    Bounds bounds = holeFootprint.bounds().orElse(new Bounds(0, 0, 0, 0)).grown(SURROUND);
    for (PlacedFeature placed : features) {
      bounds = bounds.with(FeatureRegion.of(placed.feature()).bounds().grown(0.9));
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
    return features.stream().map(PlacedFeature::feature).toList();
  }

  /** The same, with where each is written. */
  public List<PlacedFeature> placedFeatures() {
    return Collections.unmodifiableList(features);
  }

  /**
   * The ground before any work, if spot levels tell of it. It has the lattice of {@link #ground}.
   */
  public Optional<HeightField> surveyed() {
    return surveyed;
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

  /** The level of the highest hole or built path within a reach, or else of the ground. */
  public double levelNear(Point place, double reach) {
    Stream<HoleFootprint.Patch> paths =
        features().stream()
            .flatMap(feature -> Walkway.of(feature).stream())
            .filter(path -> path.region().distanceTo(place) < reach)
            .flatMap(path -> path.patches().stream());
    return Stream.concat(plats.stream().flatMap(hole -> hole.patches().stream()), paths)
        .filter(patch -> patch.nearestTo(place).distanceTo(place) < reach)
        .mapToDouble(patch -> patch.plane().heightAt(patch.nearestTo(place)))
        .reduce(heightAt(place), Math::max);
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
          placed ->
              placed.feature().kind() == kind
                  ? placed.with(works.shapeGroundFor(placed.feature()))
                  : placed);
    }
  }

  public static List<Point3> spotLevelsOf(List<Feature> features) {
    return features.stream()
        .filter(feature -> feature.kind() == FeatureKind.SPOT)
        .flatMap(
            spot ->
                spot.points().stream()
                    .map(at -> new Point3(at.x(), at.y(), spot.get(SpotDials.LEVEL))))
        .toList();
  }
}
