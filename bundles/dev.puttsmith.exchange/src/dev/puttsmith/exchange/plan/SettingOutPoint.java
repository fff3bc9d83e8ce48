package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/**
 * A point that a builder pegs out, on the site.
 *
 * @param name the hole's number and its own, such as "3.12"
 */
record SettingOutPoint(String name, String item, Point at, double level) {
  /** On a free curve, points are about this far apart. */
  private static final double SPACING = 0.18;

  /** A joint that turns by more degrees is a corner, and always has its point. */
  private static final double CORNER = 25;

  /** In tiles; more than the chords of an outline stray from its arcs. */
  private static final double VERGE = 0.01;

  static List<SettingOutPoint> allOf(HoleMeasurements hole, MeasureWriter measures) {
    List<SettingOutPoint> all = new ArrayList<>();
    PlacedHole placed = hole.holeFootprint().placed();
    BiConsumer<String, Point> onTurf =
        (item, tiles) -> add(all, hole, item, placed.toSite(tiles), levelNear(hole, tiles));
    hole.hole().tees().forEach(at -> onTurf.accept("Tee", at));
    hole.hole().cups().forEach(at -> onTurf.accept("Cup", at));
    hole.holeFootprint().fairway().lanes().stream()
        .flatMap(lane -> lane.sections().stream())
        .forEach(section -> ofSection(section, onTurf));
    hole.hole().obstacles().stream()
        .filter(device -> !(device instanceof Tee || device instanceof Cup))
        .forEach(device -> ofDevice(device, onTurf));
    addTiles(all, hole);
    addBorder(all, hole, measures);
    return all;
  }

  /**
   * That of the turf at a place or right beside it, since an edge is on the verge of it; else of
   * the ground.
   */
  private static double levelNear(HoleMeasurements hole, Point tiles) {
    PlacedHole placed = hole.holeFootprint().placed();
    return IntStream.rangeClosed(0, 8)
        .mapToObj(way -> placed.toSite(tiles.towards(45 * way, way == 0 ? 0 : VERGE, 0)))
        .filter(at -> hole.surfaceAt(at).filter(surface -> surface != Surface.BLOCK).isPresent())
        .findFirst()
        .map(at -> hole.levelAt(at).orElseThrow())
        .orElseGet(() -> hole.terrain().heightAt(placed.toSite(tiles)));
  }

  /** The centres of a map's obstacles, and the corners of its sand and water. */
  private static void addTiles(List<SettingOutPoint> all, HoleMeasurements hole) {
    TileMap map = hole.hole().map();
    GroundShapes shapes = new GroundShapes(hole.hole());
    for (Cell cell : map.cells()) {
      Tile tile = map.tileAt(cell);
      BiConsumer<String, Point> onCell =
          (item, at) -> {
            double height = hole.hole().land().planeAt(cell).heightAt(at);
            Point3 place =
                hole.holeFootprint()
                    .placed()
                    .toSite(shapes.lifted(new Point3(at.x(), at.y(), height)));
            add(all, hole, item, new Point(place.x(), place.y()), place.z());
          };
      if (tile == Tile.SAND || tile == Tile.WATER) {
        Corner.allOf(cell).stream()
            .filter(corner -> isPeggedFrom(cell, corner, map))
            .forEach(corner -> onCell.accept(BuilderTerms.of(tile.surface()) + ", corner", corner));
      } else if (tile != Tile.BLOCK
          && (HoleMeasurements.obstacleOf(tile).isPresent() || tile.partner().isPresent())) {
        onCell.accept(tile.label() + ", centre", new Point(cell.column(), cell.row()));
      }
    }
  }

  /**
   * Whether the outline of a cell's kind of ground turns at a corner, and it is the first of its
   * kind there.
   */
  private static boolean isPeggedFrom(Cell cell, Point corner, TileMap map) {
    List<Cell> alike =
        new Bounds(corner.x(), corner.y(), corner.x(), corner.y())
            .grown(0.5).corners().stream()
                .map(centre -> new Cell((int) centre.x(), (int) centre.y()))
                .filter(other -> map.tileAt(other) == map.tileAt(cell))
                .toList();
    return alike.size() % 2 == 1 && alike.get(0).equals(cell);
  }

  private static void addBorder(
      List<SettingOutPoint> all, HoleMeasurements hole, MeasureWriter measures) {
    BorderLeg before = null;
    Set<Point> pegged = new HashSet<>();
    for (BorderLeg leg : hole.border()) {
      boolean goesOn = before != null && before.face().to().distanceTo(leg.face().from()) < 1e-6;
      if (before != null && !goesOn && pegged.add(rounded(before.face().to()))) {
        add(all, hole, before.kind().label, before.face().to(), before.toLevel());
      }
      if (!(goesOn && isWithinACurve(before, leg, all.get(all.size() - 1).at))
          && (pegged.add(rounded(leg.face().from())) || leg.face().isArc())) {
        add(
            all,
            hole,
            leg.kind().label
                + (leg.face().isArc() ? ", R " + measures.fine(leg.face().radius()) : ""),
            leg.face().from(),
            leg.fromLevel());
      }
      before = leg;
    }
    if (before != null && pegged.add(rounded(before.face().to()))) {
      add(all, hole, before.kind().label, before.face().to(), before.toLevel());
    }
  }

  private static boolean isWithinACurve(BorderLeg before, BorderLeg leg, Point lastPeg) {
    return before.kind() == leg.kind()
        && !before.face().isArc()
        && !leg.face().isArc()
        && leg.face().length() < SPACING
        && lastPeg.distanceTo(leg.face().from()) < SPACING
        && Math.abs(Math.IEEEremainder(leg.face().headingAt(0) - before.face().headingAt(1), 360))
            < CORNER;
  }

  private static void ofSection(LaidSection section, BiConsumer<String, Point> pegs) {
    section
        .hoop()
        .ifPresent(
            loop -> {
              pegs.accept("Loop, way in", loop.entry().at());
              pegs.accept("Loop, way out", loop.exit().at());
            });
    section
        .centre()
        .ifPresent(centre -> pegs.accept(BuilderTerms.of(section.kind()) + ", centre", centre));
    for (LaneRibbon ribbon : section.ribbons()) {
      if (ribbon.finish() == LaneFinish.STONE || ribbon.finish() == LaneFinish.NET) {
        pegs.accept(
            BuilderTerms.of(ribbon.finish()) + ", centre",
            new Segment(ribbon.first().at(), ribbon.last().at()).middle());
      }
    }
    if (section.kind().obstacle()) {
      pegs.accept(section.kind().label() + ", start", section.start().at());
      pegs.accept(section.kind().label() + ", end", section.end().at());
    }
  }

  private static void ofDevice(Device device, BiConsumer<String, Point> pegs) {
    if (device instanceof SpanningDevice ends) {
      boolean leads = device instanceof PortalPair || device instanceof Pipe;
      pegs.accept(device.label() + (leads ? ", inlet" : ", end"), ends.at());
      pegs.accept(device.label() + (leads ? ", outlet" : ", end"), ends.to());
    } else if (device instanceof PathDevice line && !line.legs().isEmpty()) {
      String item = device instanceof Area area ? BuilderTerms.of(area) + ", edge" : device.label();
      for (PathLeg leg : line.legs()) {
        pegs.accept(item, leg.from());
        if (leg.isArc()) {
          pegs.accept(item + ", on the arc", leg.pointAt(0.5));
        }
      }
      if (device instanceof Bank) {
        pegs.accept(device.label(), line.legs().get(line.legs().size() - 1).to());
      }
    } else {
      pegs.accept(device.label() + ", centre", device.at());
    }
  }

  private static void add(
      List<SettingOutPoint> all, HoleMeasurements hole, String item, Point at, double level) {
    all.add(new SettingOutPoint(hole.number() + "." + (all.size() + 1), item, at, level));
  }

  private static Point rounded(Point at) {
    return new Point(Math.round(1000 * at.x()), Math.round(1000 * at.y()));
  }

  /** Without the hole's. */
  String number() {
    return name.substring(name.indexOf('.') + 1);
  }
}
