package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.sites.Lattice;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;

/** The ground itself: lawn, the bare earth of hollows, and the cut sides of the whole. */
final class Terrain {
  private static final Colour EARTH = Colour.of(0x5e4630);
  private static final Colour ROCK = Colour.of(0x8a857a);

  /** A knot of the ground, and whether grass is mown there. */
  private record Knot(Vector place, Vector normal, Colour colour, boolean mown, boolean hidden) {}

  private final Yard yard;
  private final Hillside hillside;
  private final Lattice ground;
  private final List<Region> unmown = new ArrayList<>();
  private final List<Bounds> unmownBounds = new ArrayList<>();

  Terrain(Yard yard) {
    this.yard = yard;
    hillside = yard.hillside();
    ground = hillside.ground();
    for (Feature feature : hillside.features()) {
      if (feature.kind().form() != Feature.Form.PLACES
          && feature.kind() != Feature.Kind.HILL
          && !feature.look().equals("lawn")
          && !feature.look().equals("grass")
          && !feature.look().equals("wildflowers")) {
        Region region = Region.of(feature);
        unmown.add(region);
        unmownBounds.add(region.bounds());
      }
    }
  }

  void build() {
    Clay lawn = yard.matte(Yard.LAWN);
    Clay rest = yard.matte(Yard.TERRAIN);
    Knot[] above = row(0);
    for (int row = 1; row <= ground.rows(); row++) {
      Knot[] below = row(row);
      for (int column = 0; column < ground.columns(); column++) {
        lay(lawn, rest, above[column], below[column], below[column + 1]);
        lay(lawn, rest, above[column], below[column + 1], above[column + 1]);
      }
      above = below;
    }
    sides(rest);
  }

  /** Lawn is never quite even. */
  static Colour grassAt(Yard yard, Point place) {
    double x = place.x();
    double y = place.y();
    double patchy = Trig.sin(1.7 * x + 2 * Trig.sin(1.1 * y)) * Trig.sin(2.1 * y + 0.6 * x);
    return yard.grass().times(1 + 0.05 * patchy);
  }

  private Knot[] row(int row) {
    Knot[] knots = new Knot[ground.columns() + 1];
    Point step = ground.knot(1, 1).plus(-hillside.bounds().left(), -hillside.bounds().top());
    for (int column = 0; column < knots.length; column++) {
      Point place = ground.knot(column, row);
      double height = ground.get(column, row);
      Vector normal =
          new Vector(
                  (ground.get(column - 1, row) - ground.get(column + 1, row)) / (2 * step.x()),
                  1,
                  (ground.get(column, row - 1) - ground.get(column, row + 1)) / (2 * step.y()))
              .unit();
      double room = hillside.roomAt(place);
      double steep = Region.eased((0.62 - normal.y()) / 0.2);
      Colour colour =
          grassAt(yard, place)
              .times(0.82 + 0.18 * Region.eased(room / 0.35))
              .times(0.7 + 0.3 * normal.y())
              .towards(EARTH.towards(ROCK, 0.35), 0.8 * steep);
      boolean mown = room > 0.1 && steep < 0.5 && !isUnmown(place);
      boolean hidden = hillside.isCovered(place);
      knots[column] = new Knot(Vector.of(place, height), normal, colour, mown, hidden);
    }
    return knots;
  }

  private boolean isUnmown(Point place) {
    for (int i = 0; i < unmown.size(); i++) {
      Bounds box = unmownBounds.get(i);
      if (Math.abs(2 * place.x() - box.left() - box.right()) < box.width()
          && Math.abs(2 * place.y() - box.top() - box.bottom()) < box.height()
          && unmown.get(i).distanceTo(place) < 0) {
        return true;
      }
    }
    return false;
  }

  /** Nothing is laid under turf, where it would show in the cup. */
  private static void lay(Clay lawn, Clay rest, Knot a, Knot b, Knot c) {
    if (!(a.hidden && b.hidden && c.hidden)) {
      (a.mown && b.mown && c.mown ? lawn : rest)
          .smooth(
              new Vector[] {a.place, b.place, c.place},
              new Vector[] {a.normal, b.normal, c.normal},
              new Colour[] {a.colour, b.colour, c.colour});
    }
  }

  private void sides(Clay clay) {
    List<Vector> rim = new ArrayList<>();
    int columns = ground.columns();
    int rows = ground.rows();
    for (int i = 0; i < 2 * (columns + rows); i++) {
      int column = Math.max(0, Math.min(columns, Math.min(i, 2 * columns + rows - i)));
      int row = Math.min(rows, Math.max(columns + rows - i, i - 2 * columns - rows));
      row = Math.max(0, row);
      rim.add(Vector.of(ground.knot(column, row), ground.get(column, row)));
    }
    double foot = Double.POSITIVE_INFINITY;
    for (int i = 0; i < (columns + 1) * (rows + 1); i++) {
      foot = Math.min(foot, ground.get(i % (columns + 1), i / (columns + 1)) - 0.3);
    }
    Outline top = new Outline(rim);
    Outline sod = top.raised(-0.06);
    double base = foot;
    Outline bottom = new Outline(rim.stream().map(at -> Vector.of(at.onMap(), base)).toList());
    clay.skin(EARTH.times(1.45), bottom, EARTH, sod).skin(yard.grass().times(0.75), sod, top);
  }
}
