package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.HeightField;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/** The ground itself: lawn, the bare earth of hollows, and the cut sides of the whole. */
final class TerrainMesh {
  /** A grid point of the ground, and whether grass is mown there. */
  private record Knot(Vector3 place, Vector3 normal, Colour colour, boolean mown, boolean hidden) {}

  private final LandscapeBuilder landscape;
  private final SiteTerrain terrain;
  private final HeightField ground;

  TerrainMesh(LandscapeBuilder landscape) {
    this.landscape = landscape;
    terrain = landscape.terrain();
    ground = terrain.ground();
  }

  void build() {
    MeshBuilder lawn = landscape.matte(LandscapeBuilder.LAWN);
    MeshBuilder rest = landscape.matte(LandscapeBuilder.TERRAIN);
    lawn.naming(SurfaceNames.LAWN, () -> rest.naming(SurfaceNames.LAWN, () -> surface(lawn, rest)));
    rest.naming(SurfaceNames.SOIL, () -> sides(rest));
  }

  private void surface(MeshBuilder lawn, MeshBuilder rest) {
    Knot[] above = row(0);
    for (int row = 1; row <= ground.rows(); row++) {
      Knot[] below = row(row);
      for (int column = 0; column < ground.columns(); column++) {
        lay(lawn, rest, above[column], below[column], below[column + 1]);
        lay(lawn, rest, above[column], below[column + 1], above[column + 1]);
      }
      above = below;
    }
  }

  private Knot[] row(int row) {
    Knot[] knots = new Knot[ground.columns() + 1];
    for (int column = 0; column < knots.length; column++) {
      Point place = ground.vertex(column, row);
      Vector3 normal = LandscapeBuilder.normalOf(ground::at, place);
      knots[column] =
          new Knot(
              Vector3.of(place, ground.get(column, row)),
              normal,
              landscape.grassAt(place, normal),
              terrain.roomAt(place) > 0.1 && normal.y() > 0.55 && landscape.isLawn(place),
              terrain.isCovered(place));
    }
    return knots;
  }

  /** Nothing is laid under turf, where it would show in the cup. */
  private static void lay(MeshBuilder lawn, MeshBuilder rest, Knot a, Knot b, Knot c) {
    if (!(a.hidden && b.hidden && c.hidden)) {
      (a.mown && b.mown && c.mown ? lawn : rest)
          .smoothTriangle(
              new Vector3[] {a.place, b.place, c.place},
              new Vector3[] {a.normal, b.normal, c.normal},
              new Colour[] {a.colour, b.colour, c.colour});
    }
  }

  private void sides(MeshBuilder meshBuilder) {
    List<Vector3> rim = new ArrayList<>();
    int columns = ground.columns();
    int rows = ground.rows();
    for (int i = 0; i < 2 * (columns + rows); i++) {
      int column = Math.max(0, Math.min(columns, Math.min(i, 2 * columns + rows - i)));
      int row = Math.min(rows, Math.max(columns + rows - i, i - 2 * columns - rows));
      row = Math.max(0, row);
      rim.add(Vector3.of(ground.vertex(column, row), ground.get(column, row)));
    }
    double foot = Double.POSITIVE_INFINITY;
    for (int i = 0; i < (columns + 1) * (rows + 1); i++) {
      foot = Math.min(foot, ground.get(i % (columns + 1), i / (columns + 1)) - 0.3);
    }
    MeshOutline top = new MeshOutline(rim);
    MeshOutline sod = top.raised(-0.06);
    double base = foot;
    MeshOutline bottom =
        new MeshOutline(rim.stream().map(at -> Vector3.of(at.onMap(), base)).toList());
    meshBuilder
        .loft(GardenColours.EARTH.times(1.45), bottom, GardenColours.EARTH, sod)
        .loft(landscape.grass().times(0.75), sod, top);
  }
}
