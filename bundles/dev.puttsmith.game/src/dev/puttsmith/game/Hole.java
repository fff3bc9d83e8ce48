package dev.puttsmith.game;

import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One hole, with all that its file and its course say of it.
 *
 * @param title the name when the file gives none
 * @param par empty when the suggested par is to be used
 * @param hint empty text when there is none
 * @param tileMetres the side of a tile
 * @param solution the designer's own route from the tee; empty when none is recorded
 */
public record Hole(
    String name,
    String title,
    OptionalInt par,
    String hint,
    PhysicsProfile physics,
    double tileMetres,
    TileMap map,
    List<Device> devices,
    List<Stroke> solution,
    Theme theme,
    Land land) {
  public Hole {
    devices = List.copyOf(devices);
    solution = List.copyOf(solution);
  }

  /** A hole with nothing but a map. */
  public static Hole of(String name, TileMap map) {
    return new Hole(
        name,
        name,
        OptionalInt.empty(),
        "",
        PhysicsProfile.TOY,
        1,
        map,
        List.of(),
        List.of(),
        Theme.TOY,
        Land.NONE);
  }

  /** The side of a tile in the profile's unit. */
  public double scale() {
    return physics.unit() == LengthUnit.TILE ? 1 : tileMetres;
  }

  /** Turns a position in tiles into one in the profile's unit. */
  public Point toScene(Point tiles) {
    return new Point(tiles.x() * scale(), tiles.y() * scale());
  }

  /** Turns a position in the profile's unit into one in tiles. */
  public Point toTiles(Point place) {
    return new Point(place.x() / scale(), place.y() / scale());
  }

  public Point centreOf(Cell cell) {
    return toScene(new Point(cell.column(), cell.row()));
  }

  /** Whether the map or the lanes have the tee and the cup without which it has no scene. */
  public boolean hasTeeAndCup() {
    return hasTee() && hasCup();
  }

  public boolean hasTee() {
    return map.first(Tile.TEE).isPresent()
        || !land.lanes().isEmpty() && !land.lanes().get(0).sections().isEmpty();
  }

  public boolean hasCup() {
    return map.first(Tile.CUP).isPresent() || land.lanes().stream().anyMatch(Lane::endsInGreen);
  }

  /** Lays its lanes anew; keep the result. */
  public Fairway fairway() {
    return Fairway.of(this);
  }

  /** The rectangle round its map and its lanes, in tiles; a point when it has neither. */
  public Bounds bounds() {
    Optional<Bounds> lanes = fairway().bounds();
    if (map.height() == 0) {
      return lanes.orElse(new Bounds(0, 0, 0, 0));
    }
    Bounds tiles = new Bounds(-0.5, -0.5, map.width() - 0.5, map.height() - 0.5);
    return lanes.map(tiles::with).orElse(tiles);
  }

  /** The ground, walls and fixtures of a hole that has a tee and a cup. */
  public HoleLayout layout() {
    return HoleLayoutBuilder.of(this);
  }

  /** The same of any hole or piece, with a missing tee or cup at (0, 0). It is not for play. */
  public HoleLayout unfinishedLayout() {
    return HoleLayoutBuilder.unfinished(this);
  }

  /** Builds the scene anew; keep it for more than one shot. */
  public PhysicsScene scene() {
    return new PhysicsScene(physics, layout());
  }

  public Hole withTitle(String newTitle) {
    return new Hole(
        name, newTitle, par, hint, physics, tileMetres, map, devices, solution, theme, land);
  }

  public Hole withPar(OptionalInt newPar) {
    return new Hole(
        name, title, newPar, hint, physics, tileMetres, map, devices, solution, theme, land);
  }

  public Hole withHint(String newHint) {
    return new Hole(
        name, title, par, newHint, physics, tileMetres, map, devices, solution, theme, land);
  }

  public Hole withPhysics(PhysicsProfile newPhysics) {
    return new Hole(
        name, title, par, hint, newPhysics, tileMetres, map, devices, solution, theme, land);
  }

  public Hole withTileMetres(double newSide) {
    return new Hole(name, title, par, hint, physics, newSide, map, devices, solution, theme, land);
  }

  public Hole withMap(TileMap newMap) {
    return new Hole(
        name, title, par, hint, physics, tileMetres, newMap, devices, solution, theme, land);
  }

  public Hole withDevices(List<Device> newDevices) {
    return new Hole(
        name, title, par, hint, physics, tileMetres, map, newDevices, solution, theme, land);
  }

  public Hole withSolution(List<Stroke> newSolution) {
    return new Hole(
        name, title, par, hint, physics, tileMetres, map, devices, newSolution, theme, land);
  }

  public Hole withName(String newName) {
    return new Hole(
        newName, title, par, hint, physics, tileMetres, map, devices, solution, theme, land);
  }

  public Hole withLand(Land newLand) {
    return new Hole(
        name, title, par, hint, physics, tileMetres, map, devices, solution, theme, newLand);
  }

  public Hole withTheme(Theme newTheme) {
    return new Hole(
        name, title, par, hint, physics, tileMetres, map, devices, solution, newTheme, land);
  }
}
