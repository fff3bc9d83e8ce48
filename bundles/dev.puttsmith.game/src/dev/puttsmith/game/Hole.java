package dev.puttsmith.game;

import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.LengthUnit;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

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
    Land land,
    PropertyMap properties,
    ParGoals goals) {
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
        Land.NONE,
        PropertyMap.NONE,
        ParGoals.NONE);
  }

  /** The side of a tile in the profile's unit. */
  public double scale() {
    return physics.unit() == LengthUnit.TILE ? 1 : tileMetres;
  }

  /** Turns a position in tiles into one in the profile's unit. */
  public Point toScene(Point tiles) {
    return new Point(tiles.x() * scale(), tiles.y() * scale());
  }

  public PathLeg toScene(PathLeg tiles) {
    return new PathLeg(toScene(tiles.from()), toScene(tiles.to()), tiles.turn());
  }

  /** Turns a position in the profile's unit into one in tiles. */
  public Point toTiles(Point place) {
    return new Point(place.x() / scale(), place.y() / scale());
  }

  public Point centreOf(Cell cell) {
    return toScene(new Point(cell.column(), cell.row()));
  }

  /** Whether it has lanes and no map. It is then measured in metres, and is about a tile wide. */
  public boolean isLanesAlone() {
    return map.height() == 0 && !land.lanes().isEmpty();
  }

  /** Whether it has the tee and the cup without which it has no scene. */
  public boolean hasTeeAndCup() {
    return hasTee() && hasCup();
  }

  public boolean hasTee() {
    return map.first(Tile.TEE).isPresent()
        || !all(Tee.class).isEmpty()
        || !land.lanes().isEmpty() && !land.lanes().get(0).sections().isEmpty();
  }

  public boolean hasCup() {
    return map.first(Tile.CUP).isPresent()
        || !all(Cup.class).isEmpty()
        || land.lanes().stream().anyMatch(Lane::endsInGreen);
  }

  /** In tiles: that of its map or else its lanes, and then those that are devices. */
  public List<Point> tees() {
    return places(Tile.TEE, Fairway::tee, Tee.class);
  }

  /** Likewise. */
  public List<Point> cups() {
    return places(Tile.CUP, Fairway::cup, Cup.class);
  }

  private List<Point> places(
      Tile tile, Function<Fairway, Optional<Point3>> ofLanes, Class<? extends Device> kind) {
    List<Point> places = new ArrayList<>();
    map.first(tile).ifPresent(cell -> places.add(new Point(cell.column(), cell.row())));
    if (places.isEmpty() && !land.lanes().isEmpty()) {
      ofLanes.apply(fairway()).ifPresent(place -> places.add(new Point(place.x(), place.y())));
    }
    all(kind).forEach(device -> places.add(device.at()));
    return places;
  }

  /** Its devices of one kind. */
  public <T extends Device> List<T> all(Class<T> kind) {
    return devices.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** The device with a name. */
  public Optional<Device> named(String wanted) {
    return devices.stream()
        .filter(device -> device.name().equals(wanted) && !wanted.isEmpty())
        .findFirst();
  }

  /** Its devices without its entities: all that the ball can meet. */
  public List<Device> obstacles() {
    return devices.stream().filter(device -> !(device instanceof Entity)).toList();
  }

  /** Lays its lanes anew; keep the result. */
  public Fairway fairway() {
    return Fairway.of(this);
  }

  /** The rectangle round its map, its lanes and its areas, in tiles; a point when it has none. */
  public Bounds bounds() {
    Optional<Bounds> others =
        land.lanes().isEmpty()
            ? all(Area.class).stream()
                .filter(area -> area.like() != Tile.VOID)
                .flatMap(area -> area.legs().stream())
                .map(PathLeg::bounds)
                .reduce(Bounds::with)
            : fairway().bounds();
    if (map.height() == 0) {
      return others.orElse(new Bounds(0, 0, 0, 0));
    }
    Bounds tiles = new Bounds(-0.5, -0.5, map.width() - 0.5, map.height() - 0.5);
    return others.map(tiles::with).orElse(tiles);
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
        name,
        newTitle,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withPar(OptionalInt newPar) {
    return new Hole(
        name,
        title,
        newPar,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withHint(String newHint) {
    return new Hole(
        name,
        title,
        par,
        newHint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withPhysics(PhysicsProfile newPhysics) {
    return new Hole(
        name,
        title,
        par,
        hint,
        newPhysics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withTileMetres(double newSide) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        newSide,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withMap(TileMap newMap) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        newMap,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withDevices(List<Device> newDevices) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        newDevices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withSolution(List<Stroke> newSolution) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        newSolution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withName(String newName) {
    return new Hole(
        newName,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        goals);
  }

  public Hole withLand(Land newLand) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        newLand,
        properties,
        goals);
  }

  public Hole withTheme(Theme newTheme) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        newTheme,
        land,
        properties,
        goals);
  }

  public Hole withProperties(PropertyMap newProperties) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        newProperties,
        goals);
  }

  public Hole withGoals(ParGoals newGoals) {
    return new Hole(
        name,
        title,
        par,
        hint,
        physics,
        tileMetres,
        map,
        devices,
        solution,
        theme,
        land,
        properties,
        newGoals);
  }
}
