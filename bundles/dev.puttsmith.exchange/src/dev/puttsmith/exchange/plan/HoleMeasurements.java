package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A hole of a course where it lies, measured in metres. */
record HoleMeasurements(int number, HoleFootprint holeFootprint, HoleLayout layout) {
  /** A hole that the site does not place lies on its origin. */
  static List<HoleMeasurements> allOf(Course course) {
    Site site = Site.of(course);
    List<HoleMeasurements> all = new ArrayList<>();
    for (Hole hole : course.holes()) {
      PlacedHole placed =
          site.placementOf(hole.name())
              .map(placement -> new PlacedHole(hole, placement))
              .orElseGet(() -> PlacedHole.alone(hole));
      all.add(new HoleMeasurements(all.size() + 1, HoleFootprint.of(placed), hole.layout()));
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

  /** At the same level, but heading another way. */
  HoleMeasurements turnedTo(double heading) {
    HolePlacement placement = holeFootprint.placed().placement();
    HolePlacement turned =
        new HolePlacement(
            placement.hole(),
            placement.at(),
            placement.dials().with(HolePlacementDials.HEADING, heading));
    return new HoleMeasurements(number, HoleFootprint.of(new PlacedHole(hole(), turned)), layout);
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
    if (hole().isLanesAlone()) {
      return holeFootprint.placed().metres(holeFootprint.fairway().railLength());
    }
    return metres(
        layout.walls().stream()
            .filter(wall -> wall.kind() == Wall.Kind.RAIL)
            .mapToDouble(wall -> wall.leg().length())
            .sum());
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
    return !(device instanceof Area || device instanceof Tee || device instanceof Cup);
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
