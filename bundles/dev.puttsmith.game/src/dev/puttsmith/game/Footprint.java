package dev.puttsmith.game;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The ground that something covers, in tiles. Things that only touch do not overlap. */
public record Footprint(List<Part> parts) {
  public static final Footprint NONE = new Footprint(List.of());

  /** Overlaps that are shallower than this are rounding. */
  private static final double TOUCH = 1e-6;

  /**
   * All within a radius of a point, a line or a convex polygon.
   *
   * @param corners clockwise on the map
   */
  public record Part(List<Point> corners, double radius) {
    public Part {
      corners = List.copyOf(corners);
    }

    /** The room between two parts; when they overlap, less than 0 by about the depth. */
    double gapTo(Part other) {
      double apart = Math.max(beyondSides(other), other.beyondSides(this));
      boolean crossing = apart < -TOUCH && apart > Double.NEGATIVE_INFINITY;
      double gap = crossing ? apart : Math.min(nearest(other), other.nearest(this));
      return gap - radius - other.radius;
    }

    /** How far all of another part's corners are outside one side, for the best such side. */
    private double beyondSides(Part other) {
      double best = Double.NEGATIVE_INFINITY;
      for (Segment side : Segment.around(corners)) {
        if (side.length() > 0) {
          double least = Double.POSITIVE_INFINITY;
          for (Point corner : other.corners) {
            least = Math.min(least, -side.inFrontBy(corner));
          }
          best = Math.max(best, least);
        }
      }
      return best;
    }

    private double nearest(Part other) {
      double least = Double.POSITIVE_INFINITY;
      for (Segment side : Segment.around(corners)) {
        for (Point corner : other.corners) {
          least = Math.min(least, side.distanceTo(corner));
        }
      }
      return least;
    }
  }

  public Footprint {
    parts = List.copyOf(parts);
  }

  public static Footprint disc(Point centre, double radius) {
    return new Footprint(List.of(new Part(List.of(centre), radius)));
  }

  public static Footprint line(Point from, Point to, double radius) {
    return new Footprint(List.of(new Part(List.of(from, to), radius)));
  }

  /** All within a radius of some legs. */
  public static Footprint along(List<PathLeg> legs, double radius) {
    return new Footprint(
        legs.stream()
            .flatMap(leg -> leg.chords(PathDevice.TOLERANCE).stream())
            .map(line -> new Part(List.of(line.from(), line.to()), radius))
            .toList());
  }

  /** A convex polygon whose corners go clockwise on the map. */
  public static Footprint polygon(List<Point> corners) {
    return new Footprint(List.of(new Part(corners, 0)));
  }

  public static Footprint of(Cell cell) {
    return polygon(Corner.allOf(cell));
  }

  /** What a cell of a map has of block, bank or void. */
  public static Footprint solidOf(TileMap map, Cell cell) {
    Tile tile = map.tileAt(cell);
    if (tile.corner().isPresent()) {
      return polygon(tile.corner().get().triangleOf(cell));
    }
    return tile == Tile.BLOCK || tile == Tile.VOID ? of(cell) : NONE;
  }

  public Footprint and(Footprint other) {
    List<Part> both = new ArrayList<>(parts);
    both.addAll(other.parts);
    return new Footprint(both);
  }

  public Footprint grown(double margin) {
    List<Part> grown = new ArrayList<>();
    for (Part part : parts) {
      grown.add(new Part(part.corners, part.radius + margin));
    }
    return new Footprint(grown);
  }

  /** The room between the two: less than 0 when they overlap, infinite when one is nothing. */
  public double gapTo(Footprint other) {
    double least = Double.POSITIVE_INFINITY;
    for (Part mine : parts) {
      for (Part theirs : other.parts) {
        least = Math.min(least, mine.gapTo(theirs));
      }
    }
    return least;
  }

  /** Less than 0 inside. */
  public double distanceTo(Point place) {
    return gapTo(disc(place, 0));
  }

  public boolean overlaps(Footprint other) {
    return gapTo(other) < -TOUCH;
  }

  /** The upright rectangle round a footprint that has parts. */
  public Bounds bounds() {
    Bounds all = null;
    for (Part part : parts) {
      Bounds own = Bounds.around(part.corners).grown(part.radius);
      all = all == null ? own : all.with(own);
    }
    return all;
  }

  /** The cells that it overlaps, on the map or off it; part by part, and row by row. */
  public List<Cell> cells() {
    Set<Cell> cells = new LinkedHashSet<>();
    for (Part part : parts) {
      Footprint one = new Footprint(List.of(part));
      Bounds box = one.bounds();
      Cell first = Cell.at(box.left(), box.top());
      Cell last = Cell.at(box.right(), box.bottom());
      for (int row = first.row(); row <= last.row(); row++) {
        for (int column = first.column(); column <= last.column(); column++) {
          Cell cell = new Cell(column, row);
          if (one.overlaps(of(cell))) {
            cells.add(cell);
          }
        }
      }
    }
    return new ArrayList<>(cells);
  }
}
