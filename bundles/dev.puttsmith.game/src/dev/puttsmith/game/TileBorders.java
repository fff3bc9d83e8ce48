package dev.puttsmith.game;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.SurfaceOverrides;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The seams and walls between a map's tiles, with those in line joined into one. */
final class TileBorders {
  private final Hole hole;
  private final TileGround ground;

  /**
   * A wall along a cell's side, over this part of it; 0 to 1 is all of it.
   *
   * @param foot the ground that its height is measured from
   */
  private record Face(
      Wall.Kind kind,
      GroundPlane foot,
      double height,
      double from,
      double to,
      SurfaceOverrides finish) {
    Face(Wall.Kind kind, GroundPlane foot, double height, double from, double to) {
      this(kind, foot, height, from, to, SurfaceOverrides.USUAL);
    }

    Wall along(Segment line) {
      return new Wall(
          line, kind, height, finish, foot.heightAt(line.from()), foot.heightAt(line.to()));
    }
  }

  /** Equal sides of cells in a line; {@code first} has the neighbour across its {@code side}. */
  private record Run<T>(T value, Cell first, Cell last, Direction side) {}

  TileBorders(Hole hole, TileGround ground) {
    this.hole = hole;
    this.ground = ground;
  }

  List<Segment> seams() {
    List<Segment> seams = new ArrayList<>();
    for (Direction side : List.of(Direction.UP, Direction.LEFT)) {
      for (Run<List<Floor>> run :
          runs(
              side,
              cell ->
                  ground.continues(cell, side)
                      ? Optional.empty()
                      : Optional.of(
                          List.of(ground.inside(cell, side), ground.beyond(cell, side))))) {
        seams.add(segment(run, 0, 1));
      }
    }
    seams.addAll(slants());
    return seams;
  }

  List<Wall> walls() {
    List<Wall> walls = new ArrayList<>();
    for (Direction side : Direction.values()) {
      for (Run<Face> run : runs(side, cell -> face(cell, side))) {
        Face face = run.value();
        if (face.from() == 0 && face.to() == 1) {
          walls.add(face.along(segment(run, 0, 1)));
          continue;
        }
        for (Cell cell = run.first();
            !cell.equals(run.last().step(side.clockwise()));
            cell = cell.step(side.clockwise())) {
          walls.add(face.along(segment(new Run<>(face, cell, cell, side), face.from(), face.to())));
        }
      }
      if (!hole.land().slopes().isEmpty()) {
        runs(side, cell -> levels(cell, side)).forEach(run -> step(run).ifPresent(walls::add));
      }
    }
    for (Segment slant : slants()) {
      Point middle =
          hole.toTiles(slant.from().towards(slant.from().angleTo(slant.to()), hole.scale() / 2, 0));
      GroundPlane foot = ground.at(Cell.at(middle.x(), middle.y())).plane();
      walls.add(
          new Face(Wall.Kind.BANK, foot, hole.physics().get(PhysicsConstant.BLOCK_HEIGHT), 0, 1)
              .along(slant));
    }
    return walls;
  }

  /** The ground of a cell and of its neighbour, where they differ and no other wall stands. */
  private Optional<List<GroundPlane>> levels(Cell cell, Direction side) {
    Floor here = ground.inside(cell, side);
    Floor there = ground.beyond(cell, side);
    return isPlain(here) && isPlain(there) && !here.plane().equals(there.plane())
        ? Optional.of(List.of(here.plane(), there.plane()))
        : Optional.empty();
  }

  private static boolean isPlain(Floor floor) {
    return floor.tile() != Tile.VOID
        && floor.tile() != Tile.BLOCK
        && floor.tile().rising().isEmpty();
  }

  /**
   * The face of a step, where it is too high to roll up. Its top is below the upper ground, so that
   * a ball up there meets nothing of it.
   */
  private Optional<Wall> step(Run<List<GroundPlane>> run) {
    GroundPlane lower = run.value().get(0);
    GroundPlane upper = run.value().get(1);
    Segment line = segment(run, 0, 1);
    double low = hole.physics().get(PhysicsConstant.BALL_RADIUS) / 2;
    double first = upper.heightAt(line.from()) - lower.heightAt(line.from()) - low;
    double last = upper.heightAt(line.to()) - lower.heightAt(line.to()) - low;
    if (first <= 0 && last <= 0) {
      return Optional.empty();
    }
    if (first < 0 || last < 0) {
      Point level =
          line.from()
              .towards(line.from().angleTo(line.to()), line.length() * first / (first - last), 0);
      line = first < 0 ? new Segment(level, line.to()) : new Segment(line.from(), level);
    }
    return Optional.of(new Face(Wall.Kind.RAMP, lower, low / 2, 0, 1).along(line));
  }

  /** The slanting faces of banks, with the green in front. */
  private List<Segment> slants() {
    List<Segment> slants = new ArrayList<>();
    for (Cell first : hole.map().cells()) {
      Floor bank = ground.at(first);
      if (bank.isBank()) {
        Corner end = bank.tile().corner().get().clockwise();
        Corner start = end.opposite();
        if (!ground.at(start.across(first)).equals(bank)) {
          Cell last = first;
          while (ground.at(end.across(last)).equals(bank)) {
            last = end.across(last);
          }
          slants.add(new Segment(hole.toScene(start.of(first)), hole.toScene(end.of(last))));
        }
      }
    }
    return slants;
  }

  /** The wall that a ball in a cell meets when it goes towards one side. */
  private Optional<Face> face(Cell cell, Direction side) {
    Tile here = ground.inside(cell, side).tile();
    Floor beyond = ground.beyond(cell, side);
    Tile there = beyond.tile();
    PhysicsProfile profile = hole.physics();
    if (here == Tile.VOID || here == Tile.BLOCK) {
      return Optional.empty();
    }
    if (there == Tile.VOID) {
      return Optional.of(
          new Face(
              Wall.Kind.RAIL,
              ground.at(cell).plane(),
              profile.get(PhysicsConstant.RAIL_HEIGHT),
              0,
              1));
    }
    if (there == Tile.BLOCK) {
      return Optional.of(
          new Face(
              Wall.Kind.BLOCK,
              beyond.plane(),
              profile.get(PhysicsConstant.BLOCK_HEIGHT),
              0,
              1,
              beyond.overrides().ofWall()));
    }
    boolean atGroundLevel = here.rising().map(rising -> rising == side.opposite()).orElse(true);
    return there
        .rising()
        .filter(
            rising ->
                atGroundLevel && rising != side && beyond.plane().equals(ground.at(cell).plane()))
        .map(rising -> rampFace(beyond.plane(), rising, side));
  }

  /** The back of a ramp is a wall, and so are its sides where they are too high to roll up. */
  private Face rampFace(GroundPlane foot, Direction rising, Direction side) {
    double rise = hole.physics().get(PhysicsConstant.RAMP_RISE);
    if (rising == side.opposite()) {
      return new Face(Wall.Kind.RAMP, foot, rise, 0, 1);
    }
    double low = Math.min(hole.physics().get(PhysicsConstant.BALL_RADIUS), rise) / 2;
    return rising == side.clockwise()
        ? new Face(Wall.Kind.RAMP, foot, low, low / rise, 1)
        : new Face(Wall.Kind.RAMP, foot, low, 0, 1 - low / rise);
  }

  /** Walks along the lines of cells, clockwise from a side, so that the cells are in front. */
  private <T> List<Run<T>> runs(Direction side, Function<Cell, Optional<T>> valueOf) {
    Direction along = side.clockwise();
    List<Run<T>> runs = new ArrayList<>();
    for (int row = 0; row <= hole.map().height(); row++) {
      for (int column = 0; column <= hole.map().width(); column++) {
        Cell first = new Cell(column, row);
        Optional<T> value = valueOf.apply(first);
        if (value.isPresent() && !value.equals(valueOf.apply(first.step(along.opposite())))) {
          Cell last = first;
          while (value.equals(valueOf.apply(last.step(along)))) {
            last = last.step(along);
          }
          runs.add(new Run<>(value.get(), first, last, side));
        }
      }
    }
    return runs;
  }

  private Segment segment(Run<?> run, double from, double to) {
    return new Segment(onSide(run.first(), run.side(), from), onSide(run.last(), run.side(), to));
  }

  private Point onSide(Cell cell, Direction side, double share) {
    Direction along = side.clockwise();
    return hole.toScene(
        new Point(
            cell.column() + side.dx() * 0.5 + along.dx() * (share - 0.5),
            cell.row() + side.dy() * 0.5 + along.dy() * (share - 0.5)));
  }
}
