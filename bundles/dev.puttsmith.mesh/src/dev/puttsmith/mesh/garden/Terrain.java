package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.sites.Lattice;
import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/** The ground itself: lawn, the bare earth of hollows, and the cut sides of the whole. */
final class Terrain {
  /** A grid point of the ground, and whether grass is mown there. */
  private record Knot(Vector place, Vector normal, Colour colour, boolean mown, boolean hidden) {}

  private final Yard yard;
  private final Hillside hillside;
  private final Lattice ground;

  Terrain(Yard yard) {
    this.yard = yard;
    hillside = yard.hillside();
    ground = hillside.ground();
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

  private Knot[] row(int row) {
    Knot[] knots = new Knot[ground.columns() + 1];
    for (int column = 0; column < knots.length; column++) {
      Point place = ground.knot(column, row);
      Vector normal = Yard.normalOf(ground::at, place);
      knots[column] =
          new Knot(
              Vector.of(place, ground.get(column, row)),
              normal,
              yard.grassAt(place, normal),
              hillside.roomAt(place) > 0.1 && normal.y() > 0.55 && yard.isLawn(place),
              hillside.isCovered(place));
    }
    return knots;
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
    clay.skin(Tints.EARTH.times(1.45), bottom, Tints.EARTH, sod)
        .skin(yard.grass().times(0.75), sod, top);
  }
}
