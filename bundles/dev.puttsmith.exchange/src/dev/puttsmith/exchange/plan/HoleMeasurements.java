package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.Footing;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A hole of a course where it lies, measured in metres.
 *
 * @param terrain that of the site; or for a hole that is not on it, a patch of its own
 */
record HoleMeasurements(
    int number,
    HoleFootprint holeFootprint,
    HoleLayout layout,
    SiteTerrain terrain,
    List<BorderLeg> border,
    List<Footing> footings) {
  /** A hole that the site does not place lies on its origin. */
  static List<HoleMeasurements> allOf(Course course, SiteTerrain terrain) {
    Site site = Site.of(course);
    List<HoleMeasurements> all = new ArrayList<>();
    for (Hole hole : course.holes()) {
      PlacedHole placed =
          site.placementOf(hole.name())
              .map(placement -> new PlacedHole(hole, placement))
              .orElseGet(() -> PlacedHole.alone(hole));
      HoleFootprint footprint = HoleFootprint.of(placed);
      SiteTerrain around =
          site.placementOf(hole.name()).isPresent() ? terrain : SiteTerrain.around(hole);
      all.add(
          new HoleMeasurements(
              all.size() + 1,
              footprint,
              hole.layout(),
              around,
              BorderLeg.allOf(footprint),
              Footing.allOf(footprint, around)));
    }
    return all;
  }

  Hole hole() {
    return holeFootprint.hole();
  }

  int par() {
    return hole().par().orElseThrow();
  }

  Point3 tee() {
    return holeFootprint.tee().orElseThrow();
  }

  Point3 cup() {
    return holeFootprint.cup().orElseThrow();
  }

  /**
   * The heading on the site of the line from which it is set out: its longest straight, or the
   * longer side of its map.
   */
  double axis() {
    double ofMap = hole().bounds().height() > hole().bounds().width() ? 0 : 90;
    return holeFootprint.placed().heading()
        + holeFootprint.fairway().lanes().stream()
            .limit(hole().isLanesAlone() ? 1 : 0)
            .flatMap(lane -> lane.sections().stream())
            .filter(
                section ->
                    section.kind() != SectionKind.GREEN
                        && Math.abs(section.start().heading() - section.end().heading()) < 1e-6)
            .max(Comparator.comparingDouble(LaidSection::length))
            .map(section -> section.start().heading())
            .orElse(ofMap);
  }

  /** A place of the site, as so far along that line from the tee, and so far to its right. */
  UnaryOperator<Point> squared() {
    double turn = 90 - axis();
    return at -> new Point(0, 0).towards(turn, tee().y() - at.y(), at.x() - tee().x());
  }

  /** The level of its highest ground at a place of the site. */
  OptionalDouble levelAt(Point place) {
    OptionalDouble height = layout.groundAt(hole().toScene(holeFootprint.placed().toHole(place)));
    return height.isPresent()
        ? OptionalDouble.of(holeFootprint.placed().level() + metres(height.getAsDouble()))
        : height;
  }

  /** What that ground is made of. */
  Optional<Surface> surfaceAt(Point place) {
    return layout.facetAt(hole().toScene(holeFootprint.placed().toHole(place))).map(Facet::surface);
  }

  /** Of a length in the hole's unit. */
  double metres(double length) {
    return holeFootprint.placed().metres(length / hole().scale());
  }

  double turfArea() {
    return areaOf(Surface.GREEN) + areaOf(Surface.RAMP);
  }

  /** Measured along the slope. */
  double areaOf(Surface surface) {
    double area = 0;
    for (Facet facet : layout.facets()) {
      if (facet.surface() == surface) {
        area +=
            areaIn(facet.outline())
                * Math.sqrt(1 + facet.slopeX() * facet.slopeX() + facet.slopeY() * facet.slopeY());
      }
    }
    return metres(metres(area));
  }

  static double areaIn(List<Point> outline) {
    return Math.abs(
            Segment.around(outline).stream()
                .mapToDouble(
                    side -> side.from().x() * side.to().y() - side.to().x() * side.from().y())
                .sum())
        / 2;
  }

  /** Of the rails that are to be seen. */
  double railLength() {
    return lengthOf(BorderLeg.Kind::isRail);
  }

  double lengthOf(Predicate<BorderLeg.Kind> wanted) {
    return border.stream()
        .filter(leg -> wanted.test(leg.kind()))
        .mapToDouble(leg -> leg.face().length())
        .sum();
  }

  /** Along the middle of the banks that follow a path. */
  double bankLength() {
    return holeFootprint
        .placed()
        .metres(
            hole().all(Bank.class).stream()
                .flatMap(bank -> bank.legs().stream())
                .mapToDouble(PathLeg::length)
                .sum());
  }

  double footingLength() {
    return footings.stream().mapToDouble(footing -> footing.line().length()).sum();
  }

  /** How many there are of each, by what it is called. */
  Map<String, Integer> obstacles() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    hole().land().lanes().stream()
        .flatMap(lane -> lane.sections().stream())
        .map(Section::kind)
        .filter(SectionKind::obstacle)
        .forEach(kind -> counts.merge(kind.label(), 1, Integer::sum));
    hole().obstacles().stream()
        .filter(HoleMeasurements::isObstacle)
        .forEach(device -> counts.merge(device.label(), 1, Integer::sum));
    for (Cell cell : hole().map().cells()) {
      obstacleOf(hole().map().tileAt(cell))
          .ifPresent(label -> counts.merge(label, 1, Integer::sum));
    }
    return counts;
  }

  static boolean isObstacle(Device device) {
    return !(device instanceof Area area && !area.blocks()
        || device instanceof Tee
        || device instanceof Cup);
  }

  static Optional<String> obstacleOf(Tile tile) {
    if (tile.rising().isPresent()) {
      return Optional.of("Ramp");
    }
    if (tile.corner().isPresent()) {
      return Optional.of("Bank");
    }
    boolean counts =
        List.of(Tile.BLOCK, Tile.BUMPER, Tile.PURPLE_PORTAL, Tile.CYAN_PORTAL).contains(tile);
    return counts ? Optional.of(tile.label()) : Optional.empty();
  }
}
