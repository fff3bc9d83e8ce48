package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.sites.Knoll;
import dev.puttsmith.game.sites.Lattice;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Dice;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Outline;
import dev.puttsmith.mesh.Paints;
import dev.puttsmith.mesh.Part;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/**
 * Holds the ground that features are built on, and a mesh builder for each group and material.
 */
final class Yard {
  static final String LAWN = "lawn";
  static final String TERRAIN = "terrain";

  /** The step over which slopes are measured. */
  static final double NUDGE = 0.05;

  /** How far a rail reaches beyond its hole's ground. */
  private static final double RAIL = 0.06;

  /** Gives the corner of an overlay at a grid point of the ground. */
  interface Cloth {
    Drape.Corner at(Point place, Vector normal);
  }

  private final Hillside hillside;
  private final Claims claims;
  private final boolean cutOpen;
  private final Paints paints;
  private final Map<String, Map<Material, Clay>> groups = new LinkedHashMap<>();

  Yard(Hillside hillside, Theme theme, boolean cutOpen) {
    this.cutOpen = cutOpen;
    claims = new Claims(hillside.features());
    this.hillside = hillside;
    paints = new Paints(theme);
  }

  Hillside hillside() {
    return hillside;
  }

  /** Follows the theme's lawn, and is deeper than a toy's. */
  Colour grass() {
    return paints.shade(Paint.LAWN, 0x6f9f45);
  }

  /** A group's mesh of a material, ready for shapes that are given where they stand. */
  Clay clay(String group, Material material) {
    return groups
        .computeIfAbsent(group, name -> new TreeMap<>())
        .computeIfAbsent(material, Clay::new)
        .at(Pose.ORIGIN);
  }

  Clay matte(String group) {
    return clay(group, Material.MATTE);
  }

  /** With a random seed that depends on the feature alone, so that no edit changes its neighbours. */
  Shapes shapes(String group, Feature feature) {
    Point first = feature.points().get(0);
    return new Shapes(matte(group), new Dice((int) (997 * first.x() + 7919 * first.y())));
  }

  /** Whether knolls and arches are cut open from above, so that they do not hide the ball. */
  boolean cutOpen() {
    return cutOpen;
  }

  /** Lawn is never quite even. It is darker beside a hole, and on a steep bank. */
  Colour grassAt(Point place, Vector normal) {
    double x = place.x();
    double y = place.y();
    double patchy = Trig.sin(1.7 * x + 2 * Trig.sin(1.1 * y)) * Trig.sin(2.1 * y + 0.6 * x);
    double shade = isOnKnoll(place) ? 1 : 0.84 + 0.16 * Region.eased(hillside.roomAt(place) / 0.35);
    return grass()
        .times((1 + 0.05 * patchy) * shade * (0.85 + 0.15 * normal.y()))
        .towards(Tints.DARK_LEAF, 0.6 * Region.eased((0.7 - normal.y()) / 0.3));
  }

  Vector normalAt(Point place) {
    return normalOf(hillside::heightAt, place);
  }

  /** Whether something of this radius is on the hillside, and clear of the holes. */
  boolean isOpen(Point place, double radius) {
    return hillside.contains(place)
        && (hillside.roomAt(place) > Math.min(0.8, RAIL + radius) || !cutOpen && isOnKnoll(place));
  }

  /** The same, or low enough to stand under a bridge. */
  boolean fits(Point place, double radius, double height) {
    return isOpen(place, radius)
        || hillside.contains(place) && hillside.headroomAt(place) > height + 0.08;
  }

  Claims claims() {
    return claims;
  }

  /** Whether a plant can root here. */
  boolean isSoil(Point place) {
    return !claims.has(Claims.PAVED, place) && !claims.has(Claims.WET, place);
  }

  boolean isLawn(Point place) {
    return isSoil(place) && !claims.has(Claims.PLANTED, place);
  }

  /** Places all over a region, not quite in rows, and about so far apart along the ground. */
  List<Point> sown(Region region, double spacing, Dice dice) {
    List<Point> places = new ArrayList<>();
    for (Point knot : region.filled(spacing)) {
      Vector normal = normalAt(knot);
      int count = Math.min(4, (int) (1 / normal.y() + dice.between(0, 0.9)));
      Vector downhill = count > 1 ? Vector.of(normal.onMap(), 0).unit() : Vector.ZERO;
      for (int i = 0; i < count; i++) {
        Vector shift =
            downhill
                .times((i + 0.5) / count - 0.5)
                .plus(Outline.spoke(dice.between(0, 360)).times(dice.between(0, 0.3)));
        places.add(knot.plus(spacing * shift.x(), spacing * shift.z()));
      }
    }
    return places;
  }

  /** Spreads soil or gravel over a region, so far above the ground. */
  Drape cover(Shapes shapes, Region region, Colour colour, double lift) {
    return drape(
        shapes.clay(),
        region.bounds(),
        (place, normal) ->
            new Drape.Corner(
                Vector.of(place, hillside.ground().at(place) + lift),
                normal,
                colour.times(shapes.dice().between(0.95, 1.05)),
                Math.max(region.distanceTo(place), 0.02 - hillside.roomAt(place))));
  }

  /** Over the ground's own grid points, so that the two never cut through each other. */
  Drape drape(Clay clay, Bounds part, Cloth cloth) {
    Lattice ground = hillside.ground();
    int left = ground.columnAt(part.left() - NUDGE);
    int top = ground.rowAt(part.top() - NUDGE);
    int right = Math.min(ground.columns(), ground.columnAt(part.right() + NUDGE) + 1);
    int bottom = Math.min(ground.rows(), ground.rowAt(part.bottom() + NUDGE) + 1);
    return new Drape(clay)
        .over(
            right - left,
            bottom - top,
            (column, row) -> {
              Point knot = ground.knot(left + column, top + row);
              return cloth.at(knot, normalOf(ground::at, knot));
            });
  }

  static Vector normalOf(ToDoubleFunction<Point> height, Point place) {
    return new Vector(
            height.applyAsDouble(place.plus(-NUDGE, 0))
                - height.applyAsDouble(place.plus(NUDGE, 0)),
            2 * NUDGE,
            height.applyAsDouble(place.plus(0, -NUDGE))
                - height.applyAsDouble(place.plus(0, NUDGE)))
        .unit();
  }

  private boolean isOnKnoll(Point place) {
    return hillside.heightAt(place) > hillside.ground().at(place) + Knoll.HEADROOM;
  }

  /** On the ground. */
  Vector at(Point place) {
    return Vector.of(place, hillside.heightAt(place));
  }

  Landscape landscape() {
    List<Landscape.Group> made = new ArrayList<>();
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    for (Map.Entry<String, Map<Material, Clay>> group : groups.entrySet()) {
      List<Part> parts = new ArrayList<>();
      for (Clay clay : group.getValue().values()) {
        Mesh mesh = clay.mesh();
        for (int i = 1; i < mesh.positions().length; i += 3) {
          lowest = Math.min(lowest, mesh.positions()[i]);
          highest = Math.max(highest, mesh.positions()[i]);
        }
        if (mesh.vertexCount() > 0) {
          parts.add(Part.still(group.getKey() + suffixOf(mesh.material()), mesh));
        }
      }
      if (!parts.isEmpty()) {
        made.add(new Landscape.Group(group.getKey(), group.getKey().equals(LAWN), parts));
      }
    }
    Bounds all = hillside.bounds();
    return new Landscape(
        made,
        new Box(
            new Vector(all.left(), lowest, all.top()),
            new Vector(all.right(), highest, all.bottom())));
  }

  private static String suffixOf(Material material) {
    return "-" + material.name().toLowerCase(Locale.ROOT);
  }
}
