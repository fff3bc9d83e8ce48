package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.HeightField;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.sites.TunnelHill;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.MeshRandom;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.ThemeMeshColours;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/** Holds the ground that features are built on, and a mesh builder for each group and material. */
final class LandscapeBuilder {
  static final String LAWN = "lawn";
  static final String TERRAIN = "terrain";

  /** The step over which slopes are measured. */
  static final double NUDGE = 0.05;

  /** How far a rail reaches beyond its hole's ground. */
  private static final double RAIL = 0.06;

  /** Gives the corner of an overlay at a grid point of the ground. */
  interface CornerFunction {
    GroundOverlayMesh.Corner at(Point place, Vector3 normal);
  }

  private final SiteTerrain terrain;
  private final FeatureOccupancy occupancy;
  private final boolean cutOpen;
  private final ThemeMeshColours paints;
  private final LandscapeParts parts = new LandscapeParts();
  private final boolean fine;

  LandscapeBuilder(SiteTerrain terrain, Theme theme, LandscapeModel.Use use) {
    cutOpen = use == LandscapeModel.Use.PLAY;
    fine = use == LandscapeModel.Use.EXPORT;
    occupancy = new FeatureOccupancy(terrain.features());
    this.terrain = terrain;
    paints = new ThemeMeshColours(theme);
  }

  SiteTerrain terrain() {
    return terrain;
  }

  /** Follows the theme's lawn, and is deeper than a toy's. */
  Colour grass() {
    return paints.shade(ThemeColour.LAWN, 0x6f9f45);
  }

  /** A group's mesh of a material, ready for shapes that are given where they stand. */
  MeshBuilder builderFor(String group, Material material) {
    return parts.builderFor(group, material);
  }

  /**
   * All that is added from now on belongs to this hole, or with empty text to the site. For play,
   * all is merged.
   */
  void workFor(String hole) {
    parts.workFor(fine ? hole : "");
  }

  /** Plants one of a bed's style: a copy in a fine model, and otherwise a part of these shapes. */
  void plant(OrganicShapes shapes, String style, double size, Point place, int drift) {
    if (fine) {
      int look = drift % BedPlantMesh.driftsOf(style);
      instance(
          "plants",
          style + "-" + (look + 1),
          Pose.at(at(place)).scaled(size * shapes.random().between(0.85, 1.2)),
          shapes.random(),
          own -> new BedPlantMesh(own, 1).plant(style, Vector3.ZERO, look));
    } else {
      new BedPlantMesh(shapes, size).plant(style, at(place), drift);
    }
  }

  /** Sets a copy of a plant, turned at random. The plant is made when its name is first used. */
  void instance(
      String group, String name, Pose pose, MeshRandom random, Consumer<OrganicShapes> maker) {
    parts.addCopy(
        group,
        name,
        new PartMotion.Still(pose.turned(Rotation.heading(random.between(0, 360)))),
        () -> {
          MeshBuilder builder = new MeshBuilder(Material.MATTE);
          builder.naming(
              SurfaceNames.LEAF,
              () ->
                  maker.accept(new OrganicShapes(builder, new MeshRandom(name.hashCode()), true)));
          return builder.build();
        });
  }

  LandscapeParts parts() {
    return parts;
  }

  OrganicShapes shapes(String group, int seed) {
    return new OrganicShapes(matte(group), new MeshRandom(seed), fine);
  }

  MeshBuilder matte(String group) {
    return builderFor(group, Material.MATTE);
  }

  /**
   * With a random seed that depends on the feature alone, so that no edit changes its neighbours.
   */
  OrganicShapes shapes(String group, Feature feature) {
    Point first = feature.points().get(0);
    return shapes(group, (int) (997 * first.x() + 7919 * first.y()));
  }

  /** Whether knolls and arches are cut open from above, so that they do not hide the ball. */
  boolean cutOpen() {
    return cutOpen;
  }

  /** Lawn is never quite even. It is darker beside a hole, and on a steep bank. */
  Colour grassAt(Point place, Vector3 normal) {
    double x = place.x();
    double y = place.y();
    double patchy = Trig.sin(1.7 * x + 2 * Trig.sin(1.1 * y)) * Trig.sin(2.1 * y + 0.6 * x);
    double shade =
        isOnKnoll(place) ? 1 : 0.84 + 0.16 * FeatureRegion.eased(terrain.roomAt(place) / 0.35);
    return grass()
        .times((1 + 0.05 * patchy) * shade * (0.85 + 0.15 * normal.y()))
        .towards(GardenColours.DARK_LEAF, 0.6 * FeatureRegion.eased((0.7 - normal.y()) / 0.3));
  }

  Vector3 normalAt(Point place) {
    return normalOf(terrain::heightAt, place);
  }

  /** Whether something of this radius is on the hillside, and clear of the holes. */
  boolean isOpen(Point place, double radius) {
    return terrain.contains(place)
        && (terrain.roomAt(place) > Math.min(0.8, RAIL + radius) || !cutOpen && isOnKnoll(place));
  }

  /** The same, or low enough to stand under a bridge. */
  boolean fits(Point place, double radius, double height) {
    return isOpen(place, radius)
        || terrain.contains(place) && terrain.headroomAt(place) > height + 0.08;
  }

  FeatureOccupancy occupancy() {
    return occupancy;
  }

  /** Whether a plant can root here. */
  boolean isSoil(Point place) {
    return !occupancy.isOccupied(FeatureOccupancy.PAVED, place)
        && !occupancy.isOccupied(FeatureOccupancy.WET, place);
  }

  boolean isLawn(Point place) {
    return isSoil(place) && !occupancy.isOccupied(FeatureOccupancy.PLANTED, place);
  }

  /** Places all over a region, not quite in rows, and about so far apart along the ground. */
  List<Point> scatterOver(FeatureRegion region, double spacing, MeshRandom random) {
    List<Point> places = new ArrayList<>();
    for (Point knot : region.filled(spacing)) {
      Vector3 normal = normalAt(knot);
      int count = Math.min(4, (int) (1 / normal.y() + random.between(0, 0.9)));
      Vector3 downhill = count > 1 ? Vector3.of(normal.onMap(), 0).unit() : Vector3.ZERO;
      for (int i = 0; i < count; i++) {
        Vector3 shift =
            downhill
                .times((i + 0.5) / count - 0.5)
                .plus(MeshOutline.spoke(random.between(0, 360)).times(random.between(0, 0.3)));
        places.add(knot.plus(spacing * shift.x(), spacing * shift.z()));
      }
    }
    return places;
  }

  /** Spreads soil or gravel over a region, so far above the ground. */
  GroundOverlayMesh cover(
      OrganicShapes shapes, FeatureRegion region, String surface, Colour colour, double lift) {
    List<GroundOverlayMesh> made = new ArrayList<>();
    shapes
        .meshBuilder()
        .naming(
            surface,
            () ->
                made.add(
                    overlay(
                        shapes.meshBuilder(),
                        region.bounds(),
                        (place, normal) ->
                            new GroundOverlayMesh.Corner(
                                Vector3.of(place, terrain.ground().at(place) + lift),
                                normal,
                                colour.times(shapes.random().between(0.95, 1.05)),
                                Math.max(
                                    region.distanceTo(place),
                                    terrain.headroomAt(place) > 0.1
                                        ? -1
                                        : 0.02 - terrain.roomAt(place))))));
    return made.get(0);
  }

  /** Over the ground's own grid points, so that the two never cut through each other. */
  GroundOverlayMesh overlay(MeshBuilder meshBuilder, Bounds part, CornerFunction cornerAt) {
    HeightField ground = terrain.ground();
    int left = ground.columnAt(part.left() - NUDGE);
    int top = ground.rowAt(part.top() - NUDGE);
    int right = Math.min(ground.columns(), ground.columnAt(part.right() + NUDGE) + 1);
    int bottom = Math.min(ground.rows(), ground.rowAt(part.bottom() + NUDGE) + 1);
    return new GroundOverlayMesh(meshBuilder)
        .over(
            right - left,
            bottom - top,
            (column, row) -> {
              Point knot = ground.vertex(left + column, top + row);
              return cornerAt.at(knot, normalOf(ground::at, knot));
            });
  }

  static Vector3 normalOf(ToDoubleFunction<Point> height, Point place) {
    return new Vector3(
            height.applyAsDouble(place.plus(-NUDGE, 0))
                - height.applyAsDouble(place.plus(NUDGE, 0)),
            2 * NUDGE,
            height.applyAsDouble(place.plus(0, -NUDGE))
                - height.applyAsDouble(place.plus(0, NUDGE)))
        .unit();
  }

  private boolean isOnKnoll(Point place) {
    return terrain.heightAt(place) > terrain.ground().at(place) + TunnelHill.HEADROOM;
  }

  /** On the ground. */
  Vector3 at(Point place) {
    return Vector3.of(place, terrain.heightAt(place));
  }

  LandscapeModel build() {
    return parts.build(terrain.bounds());
  }
}
