package dev.puttsmith.game;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/**
 * The eight ways to lay a map down: mirrored left to right or not, and then turned clockwise. A
 * turned hole plays as the first one does, with its shots turned too.
 */
public enum Orientation {
  AS_DRAWN,
  QUARTER,
  HALF,
  THREE_QUARTERS,
  /** Left becomes right. */
  MIRRORED,
  MIRRORED_QUARTER,
  /** Top becomes bottom. */
  MIRRORED_HALF,
  MIRRORED_THREE_QUARTERS;

  public static Orientation of(int quarters, boolean mirrored) {
    return values()[(quarters & 3) + (mirrored ? 4 : 0)];
  }

  /** Those that are left when turning or mirroring may be forbidden. */
  public static List<Orientation> allowed(boolean turns, boolean mirrors) {
    List<Orientation> allowed = new ArrayList<>();
    for (Orientation each : values()) {
      if ((turns || each.quarters() == 0) && (mirrors || !each.mirrored())) {
        allowed.add(each);
      }
    }
    return allowed;
  }

  public int quarters() {
    return ordinal() % 4;
  }

  public boolean mirrored() {
    return ordinal() >= 4;
  }

  /** This, and then another. */
  public Orientation then(Orientation next) {
    return of(
        next.quarters() + (next.mirrored() ? -quarters() : quarters()),
        mirrored() != next.mirrored());
  }

  public Orientation inverse() {
    return mirrored() ? this : of(-quarters(), false);
  }

  /** What becomes of an aim; from 0 up to 360 degrees. */
  public double ofBearing(double bearing) {
    double turned = ((mirrored() ? -bearing : bearing) + 90 * quarters()) % 360;
    return turned < 0 ? turned + 360 : turned + 0.0;
  }

  public Direction of(Direction way) {
    return Direction.values()[((mirrored() ? -way.ordinal() : way.ordinal()) + quarters()) & 3];
  }

  public Corner of(Corner corner) {
    int first = mirrored() ? 1 - corner.ordinal() : corner.ordinal();
    return Corner.values()[(first + quarters()) & 3];
  }

  public Tile of(Tile tile) {
    if (tile.rising().isPresent()) {
      return Tile.ramp(of(tile.rising().get()));
    }
    return tile.corner().isPresent() ? Tile.bank(of(tile.corner().get())) : tile;
  }

  /** Where a place on a map of this size is on the turned map. */
  public Point of(Point place, int width, int height) {
    double fromRight = width - 1 - place.x();
    double x = mirrored() ? fromRight : place.x();
    double otherX = mirrored() ? place.x() : fromRight;
    return switch (quarters()) {
      case 0 -> new Point(x, place.y());
      case 1 -> new Point(height - 1 - place.y(), x);
      case 2 -> new Point(otherX, height - 1 - place.y());
      default -> new Point(place.y(), otherX);
    };
  }

  /** Without a map, places turn about the origin. */
  public Point of(Point place, TileMap map) {
    return of(place, Math.max(1, map.width()), Math.max(1, map.height()));
  }

  public Cell of(Cell cell, TileMap map) {
    Point turned = of(new Point(cell.column(), cell.row()), map);
    return Cell.at(turned.x(), turned.y());
  }

  public TileMap of(TileMap map) {
    boolean upright = quarters() % 2 == 0;
    int[][] glyphs =
        new int[upright ? map.height() : map.width()][upright ? map.width() : map.height()];
    for (Cell cell : map.cells()) {
      Cell turned = of(cell, map);
      Tile tile = map.tileAt(cell);
      glyphs[turned.row()][turned.column()] =
          of(tile) == tile ? map.glyphAt(cell) : of(tile).glyph();
    }
    List<String> rows = new ArrayList<>();
    for (int[] row : glyphs) {
      rows.add(new String(row, 0, row.length));
    }
    return map.withRows(rows);
  }

  /** A device of this map, as it stands on the turned map. */
  public Device of(Device device, TileMap map) {
    return device.turned(this, place -> of(place, map));
  }

  /** Some dials, with the one that is an aim turned. */
  public Dials of(Dials dials, Dial aim) {
    double turned = ofBearing(dials.get(aim));
    return turned == dials.get(aim) ? dials : dials.with(aim, turned);
  }

  /** The land of this map, as it lies on the turned map. */
  public Land of(Land land, TileMap map) {
    return new Land(
        land.lanes().stream().map(lane -> lane.turned(this, map)).toList(),
        land.slopes().stream().map(slope -> slope.turned(this, map)).toList(),
        land.features().stream().map(feature -> of(feature, map)).toList());
  }

  private Feature of(Feature feature, TileMap map) {
    Dials dials = feature.dials();
    for (Dial dial : feature.kind().dials()) {
      dials = dial.keyword().equals(DirectedGadgetDials.ANGLE.keyword()) ? of(dials, dial) : dials;
    }
    List<Point> points = feature.points().stream().map(place -> of(place, map)).toList();
    return new Feature(feature.kind(), feature.style(), feature.text(), points, dials);
  }

  /** A hole with its map, its land, its devices and its solution turned. */
  public Hole of(Hole hole) {
    List<Device> devices = new ArrayList<>();
    for (Device device : hole.devices()) {
      Device turned = of(device, hole.map());
      devices.add(
          turned instanceof Area area && area.tile().isPresent()
              ? area.madeOf(area.tile().get().turned(this))
              : turned);
    }
    List<Stroke> solution = new ArrayList<>();
    for (Stroke stroke : hole.solution()) {
      solution.add(new Stroke(ofBearing(stroke.angle()), stroke.speed(), stroke.time()));
    }
    return hole.withMap(
            of(hole.map())
                .withOwnTiles(hole.map().ownTiles().stream().map(own -> own.turned(this)).toList()))
        .withLand(of(hole.land(), hole.map()))
        .withDevices(devices)
        .withSolution(solution);
  }

  /** A device turned about its own place. */
  public Device onTheSpot(Device device) {
    Point at = device.at();
    return device.turned(
        this, place -> of(place.plus(-at.x(), -at.y()), 1, 1).plus(at.x(), at.y()));
  }
}
