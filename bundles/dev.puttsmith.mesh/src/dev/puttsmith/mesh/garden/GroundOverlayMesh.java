package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/** Covers part of the ground with a mesh that follows it, and has a clean edge of any shape. */
final class GroundOverlayMesh {
  /**
   * A vertex of the overlay.
   *
   * @param beyond how far it is outside what is to be covered; less than 0 inside
   */
  record Corner(Vector3 place, Vector3 normal, Colour colour, double beyond) {
    private Corner edgeTowards(Corner other) {
      double share = beyond / (beyond - other.beyond);
      return new Corner(
          place.towards(other.place, share),
          normal.towards(other.normal, share).unit(),
          colour.towards(other.colour, share),
          0);
    }
  }

  /** Gives the corner in a column and a row of a grid. */
  interface CornerGrid {
    Corner at(int column, int row);
  }

  private final MeshBuilder meshBuilder;
  private final List<Vector3[]> hem = new ArrayList<>();

  GroundOverlayMesh(MeshBuilder meshBuilder) {
    this.meshBuilder = meshBuilder;
  }

  /** Columns run to the right and rows down, or are turned as one. */
  GroundOverlayMesh over(int columns, int rows, CornerGrid grid) {
    Corner[] above = null;
    for (int row = 0; row <= rows; row++) {
      Corner[] below = new Corner[columns + 1];
      for (int column = 0; column <= columns; column++) {
        below[column] = grid.at(column, row);
        if (row > 0 && column > 0) {
          addClipped(above[column - 1], below[column - 1], below[column]);
          addClipped(above[column - 1], below[column], above[column]);
        }
      }
      above = below;
    }
    return this;
  }

  /** The pieces of its edge, each from left to right as seen from outside. */
  List<Vector3[]> edgeSegments() {
    return hem;
  }

  /** Places on its edge that are at least so far apart. */
  List<Point> edgePoints(double spacing) {
    List<Point> places = new ArrayList<>();
    for (Vector3[] piece : hem) {
      Point place = piece[0].onMap();
      if (places.stream().allMatch(other -> other.distanceTo(place) >= spacing)) {
        places.add(place);
      }
    }
    return places;
  }

  private void addClipped(Corner... corners) {
    List<Corner> kept = new ArrayList<>(4);
    Vector3[] cut = new Vector3[2];
    for (int i = 0; i < 3; i++) {
      Corner here = corners[i];
      Corner next = corners[(i + 1) % 3];
      if (here.beyond < 0) {
        kept.add(here);
      }
      if (here.beyond < 0 != next.beyond < 0) {
        kept.add(here.edgeTowards(next));
        cut[here.beyond < 0 ? 0 : 1] = kept.get(kept.size() - 1).place;
      }
    }
    if (cut[0] != null) {
      hem.add(cut);
    }
    for (int i = 2; i < kept.size(); i++) {
      Corner a = kept.get(0);
      Corner b = kept.get(i - 1);
      Corner c = kept.get(i);
      if (b.place.minus(a.place).cross(c.place.minus(a.place)).length() > 1e-7) {
        meshBuilder.smoothTriangle(
            new Vector3[] {a.place, b.place, c.place},
            new Vector3[] {a.normal, b.normal, c.normal},
            new Colour[] {a.colour, b.colour, c.colour});
      }
    }
  }
}
