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
public final class Hillside {
  /** The finest and the most squares of its lattice. */
  private static final double GRAIN = 0.08;

  private static final int SQUARES = 24_000;

  /** How much ground a hole by itself has around it. */
  private static final double SURROUND = 1.6;

  private final Bounds bounds;
  private final List<Plat> plats;
  private final List<Feature> features;
  private final List<Knoll> knolls = new ArrayList<>();
  private final Verges verges;
  private final Lattice ground;

  private Hillside(Bounds bounds, List<Plat> plats, List<Feature> stated) {
    this.bounds = bounds;
    this.plats = plats;
    features = new ArrayList<>(stated);
    for (Plat plat : plats) {
      features.addAll(Landforms.missingFrom(stated, plat));
      knolls.addAll(Knoll.allOf(plat));
    }
    double grain = Math.max(GRAIN, Math.sqrt(bounds.width() * bounds.height() / SQUARES));
    verges = new Verges(plats, bounds, grain);
    ground = new Lattice(bounds, grain, 0);
    Relief relief = new Relief(plats);
    Lattice coarse = new Lattice(bounds, 2 * grain, 0);
    coarse.change(bounds, (knot, height) -> relief.heightAt(knot));
    ground.change(bounds, (knot, height) -> coarse.at(knot));
    moveEarth(Earthworks.HEAPED);
    ground.change(bounds, verges::carried);
    moveEarth(Earthworks.DUG);
    ground.change(bounds, verges::cleared);
  }

  /** Of the course's site, which for a course without one has its holes in rows. */
  public static Hillside of(Course course) {
    return of(course, List.of());
  }

  /** The same, grown if need be to take in more ground. */
  public static Hillside of(Course course, List<Bounds> room) {
    Site site = Site.of(course);
    Course sited =
        new Course(
            course.name(), course.title(), course.holes(), Optional.of(site), course.standards());
    List<Plat> plats = PlacedHole.allOf(sited).stream().map(Plat::of).toList();
    List<Feature> features = new ArrayList<>(site.features());
    plats.forEach(plat -> features.addAll(plat.placed().features()));
    Bounds bounds = room.stream().reduce(site.bounds(), Bounds::with);
    for (Plat plat : plats) {
      bounds = plat.bounds().map(own -> own.grown(0.3)).map(bounds::with).orElse(bounds);
    }
    return new Hillside(bounds, plats, whole(features));
  }

  /** A patch of ground for a hole by itself, with its own features. */
  public static Hillside around(Hole hole) {
    Plat plat = Plat.of(PlacedHole.alone(hole));
    List<Feature> features = whole(plat.placed().features());
    Bounds bounds = plat.bounds().orElse(new Bounds(0, 0, 0, 0)).grown(SURROUND);
    for (Feature feature : features) {
      bounds = bounds.with(Region.of(feature).bounds().grown(0.9));
    }
    return new Hillside(bounds, List.of(plat), features);
  }

  public Bounds bounds() {
    return bounds;
  }

  /** Its holes, in the order of play. */
  public List<Plat> plats() {
    return plats;
  }

  /**
   * The site's, the holes', and those that obstacles bring, all in the site's terms. Each pond and
   * terrace states its level.
   */
  public List<Feature> features() {
    return Collections.unmodifiableList(features);
  }

  public List<Knoll> knolls() {
    return Collections.unmodifiableList(knolls);
  }

  /** The heights of the ground, which runs on under the holes and under the knolls. */
  public Lattice ground() {
    return ground;
  }

  /** The height of what is under the open sky, but for the holes themselves. */
  public double heightAt(Point place) {
    double height = ground.at(place);
    for (Knoll knoll : knolls) {
      height = knoll.raise(place, height, verges.roomInTheOpenAt(place));
    }
    return height;
  }

  /** How far the nearest hole is, a tunnel too; never more than 0.9. */
  public double roomAt(Point place) {
    return verges.roomAt(place);
  }

  /** Whether turf lies on the ground at a knot of its lattice. */
  public boolean isCovered(Point knot) {
    return verges.isCovered(knot) && headroomAt(knot) < 0.2;
  }

  /** How much higher the ground could be before it showed through a hole. */
  public double headroomAt(Point place) {
    return verges.ceilingAt(place) - ground.at(place);
  }

  public boolean contains(Point place) {
    return place.x() >= bounds.left()
        && place.x() <= bounds.right()
        && place.y() >= bounds.top()
        && place.y() <= bounds.bottom();
  }

  private void moveEarth(List<Feature.Kind> kinds) {
    Earthworks works = new Earthworks(ground, verges);
    for (Feature.Kind kind : kinds) {
      features.replaceAll(feature -> feature.kind() == kind ? works.make(feature) : feature);
    }
  }

  /** Leaves out what is still being typed. */
  private static List<Feature> whole(List<Feature> features) {
    return features.stream()
        .filter(feature -> feature.points().size() >= feature.kind().leastPoints())
        .toList();
  }
}
