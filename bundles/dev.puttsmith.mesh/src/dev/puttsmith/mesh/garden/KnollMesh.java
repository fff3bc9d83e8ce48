package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.HeightField;
import dev.puttsmith.game.sites.TunnelHill;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import java.util.List;

/** The hills over tunnels: turf on top, a stone face at each end, and darkness within. */
record KnollMesh(LandscapeBuilder landscape) {
  private static final double STEP = 0.07;
  private static final int MOST_STEPS = 80;

  /** How much of the roof is left at each mouth of a hill that is cut open. */
  private static final double LINTEL = 0.28;

  private static final Colour GLOOM = Colour.of(0x2b2722);

  void build(TunnelHill hill) {
    double first = hill.left() - TunnelHill.FLANK;
    double width = hill.right() + TunnelHill.FLANK - first;
    int columns = Math.min(MOST_STEPS, 1 + (int) (width / STEP));
    int rows = Math.min(MOST_STEPS, 1 + (int) (hill.length() / STEP));
    MeshBuilder lawn = landscape.matte(LandscapeBuilder.LAWN);
    GroundOverlayMesh turf = new GroundOverlayMesh(lawn);
    lawn.naming(
        SurfaceNames.LAWN,
        () ->
            turf.over(
                columns,
                rows,
                (column, row) ->
                    corner(
                        hill,
                        hill.length() * (rows - row) / rows,
                        first + width * column / columns)));
    MasonryMesh masonry = new MasonryMesh(landscape.shapes("tunnels", 3), MasonryMesh.Bond.STONE);
    for (Vector3[] piece : turf.edgeSegments()) {
      Point place = piece[0].onMap();
      double ground = landscape.terrain().ground().at(place);
      boolean overLane = landscape.terrain().roomAt(place) < 0.05;
      if (piece[0].y() > ground + 0.1) {
        masonry.face(piece[0], piece[1], overLane ? ground + TunnelHill.HEADROOM : ground);
      }
    }
    portal(masonry, hill, 0, first, width);
    portal(masonry, hill, hill.length(), first + width, -width);
    if (!landscape.cutOpen()) {
      line(masonry.shapes().meshBuilder(), hill);
    }
  }

  private GroundOverlayMesh.Corner corner(TunnelHill hill, double ahead, double aside) {
    Point place = hill.placeAt(ahead, aside);
    Vector3 top = landscape.at(place);
    double beyond = landscape.terrain().ground().at(place) + 0.002 - top.y();
    if (landscape.cutOpen()) {
      double inside = Math.min(ahead, hill.length() - ahead) - LINTEL;
      beyond = Math.max(beyond, Math.min(inside, 0.1 - landscape.terrain().roomAt(place)));
    }
    double clear =
        Math.max(LandscapeBuilder.NUDGE, Math.min(hill.length() - LandscapeBuilder.NUDGE, ahead));
    Vector3 normal =
        landscape.normalAt(
            hill.placeAt(clear + Math.signum(clear - ahead) * LandscapeBuilder.NUDGE, aside));
    return new GroundOverlayMesh.Corner(top, normal, landscape.grassAt(place, normal), beyond);
  }

  /**
   * A wall across the hill's end, which spans the lane. It runs from left to right as it is seen.
   */
  private void portal(
      MasonryMesh masonry, TunnelHill hill, double ahead, double first, double width) {
    int bays = Math.min(MOST_STEPS, 1 + (int) (Math.abs(width) / 0.17));
    Vector3 out =
        Vector3.of(new Point(0, 0).towards(hill.heading(), -Math.signum(width) * 0.05, 0), 0);
    for (int bay = 0; bay < bays; bay++) {
      Vector3 left = landscape.at(hill.placeAt(ahead, first + width * bay / bays));
      Vector3 right = landscape.at(hill.placeAt(ahead, first + width * (bay + 1) / bays));
      HeightField ground = landscape.terrain().ground();
      double foot = Math.min(ground.at(left.onMap()), ground.at(right.onMap()));
      double room =
          Math.min(
              landscape.terrain().roomAt(left.onMap()), landscape.terrain().roomAt(right.onMap()));
      if (Math.max(left.y(), right.y()) > foot + 0.05) {
        masonry.face(
            left.plus(out),
            right.plus(out),
            room < 0.03 ? hill.floorAt(ahead) + TunnelHill.HEADROOM : foot - 0.05);
        masonry.slab(
            0.04,
            left.plus(out.times(1.4)),
            right.plus(out.times(1.4)),
            right.minus(out),
            left.minus(out));
      }
    }
  }

  /** A ceiling and two walls, so that no sky shows through the hill from within. */
  private static void line(MeshBuilder meshBuilder, TunnelHill hill) {
    meshBuilder.loft(GLOOM, section(hill, hill.length()), section(hill, 0));
  }

  private static MeshOutline section(TunnelHill hill, double ahead) {
    Point left = hill.placeAt(ahead, hill.left() - 0.08);
    Point right = hill.placeAt(ahead, hill.right() + 0.08);
    double floor = hill.floorAt(ahead) - 0.2;
    double roof = hill.floorAt(ahead) + TunnelHill.HEADROOM;
    return new MeshOutline(
        List.of(
            Vector3.of(left, floor),
            Vector3.of(left, roof),
            Vector3.of(right, roof),
            Vector3.of(right, floor)));
  }
}
