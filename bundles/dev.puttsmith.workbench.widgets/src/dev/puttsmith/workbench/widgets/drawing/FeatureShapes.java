package dev.puttsmith.workbench.widgets.drawing;

import static dev.puttsmith.workbench.widgets.drawing.TileColours.colour;
import static dev.puttsmith.workbench.widgets.drawing.TileColours.mix;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Disc;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Line;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Polygon;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.graphics.Color;

/** The drawing of each feature of a garden, in metres. It is paler than what the ball meets. */
public final class FeatureShapes {
  private static final Color WHITE = colour(0xffffff);
  private static final Color BLACK = colour(0x000000);

  /** However small it is, it can be taken from this far away. */
  private static final double GRASP = 0.06;

  private final Feature feature;
  private final Color colour;
  private final List<PlanShape> shapes = new ArrayList<>();

  private FeatureShapes(Feature feature) {
    this.feature = feature;
    colour = colourOf(feature);
  }

  static List<PlanShape> of(Feature feature) {
    FeatureShapes art = new FeatureShapes(feature);
    if (feature.kind().form() == Feature.Form.PLACES) {
      feature.points().forEach(art::standing);
    } else if (!feature.points().isEmpty()) {
      art.lying(FeatureRegion.of(feature));
    }
    return art.shapes;
  }

  /** Whether a place is on what is drawn of it. */
  public static boolean covers(Feature feature, Point place) {
    if (feature.kind().form() == Feature.Form.PLACES) {
      return feature.points().stream()
          .anyMatch(at -> at.distanceTo(place) <= radiusOf(feature) + GRASP);
    }
    return !feature.points().isEmpty() && FeatureRegion.of(feature).distanceTo(place) <= GRASP;
  }

  private void lying(FeatureRegion region) {
    Color rim = mix(colour, BLACK, 0.2);
    if (region.closed()) {
      shapes.add(new Polygon(colour, region.line()));
      shapes.add(new Line(rim, region.line(), true, 0.03, 1));
    } else {
      shapes.add(new Line(rim, region.line(), false, 2 * region.reach(), 2));
      shapes.add(new Line(colour, region.line(), false, Math.max(0, 2 * region.reach() - 0.05), 1));
    }
    if (feature.kind() == Feature.Kind.BED) {
      Color bloom = bloomOf(feature.look());
      region
          .filled(Math.max(0.2, region.bounds().width() / 30))
          .forEach(at -> shapes.add(new Disc(bloom, at, 0.055)));
    } else if (feature.kind() == Feature.Kind.STEPS) {
      double aim = region.line().get(0).angleTo(region.line().get(region.line().size() - 1));
      for (Point at : region.stepped(0.25)) {
        shapes.add(
            new Line(
                rim,
                List.of(at.towards(aim, 0, -region.reach()), at.towards(aim, 0, region.reach())),
                false,
                0.02,
                1));
      }
    }
  }

  private void standing(Point at) {
    double radius = radiusOf(feature);
    if (feature.kind().dials().contains(Feature.ANGLE)) {
      double depth = feature.kind() == Feature.Kind.SEAT ? 0.4 * radius : 0.07;
      List<Point> corners = at.oblong(feature.get(Feature.ANGLE), -depth, depth, -radius, radius);
      shapes.add(new Polygon(colour, corners));
      shapes.add(new Line(mix(colour, BLACK, 0.3), corners, true, 0.02, 1));
    } else {
      shapes.add(new Disc(mix(colour, BLACK, 0.2), at, radius));
      shapes.add(new Disc(colour, at.plus(-0.06 * radius, -0.06 * radius), 0.86 * radius));
      shapes.add(
          new Disc(
              mix(colour, WHITE, 0.25), at.plus(-0.25 * radius, -0.25 * radius), 0.4 * radius));
    }
  }

  private static double radiusOf(Feature feature) {
    double size = feature.get(Feature.SIZE);
    return switch (feature.kind()) {
      case ARCH -> feature.get(Feature.WIDTH) / 2;
      case TREE, SEAT -> 0.45 * size;
      case LIGHT -> 0.08 * size;
      default -> 0.22 * size;
    };
  }

  private static Color colourOf(Feature feature) {
    return colour(
        switch (feature.kind()) {
          case GULLY -> 0xa9bf92;
          case RAVINE -> 0x9c9485;
          case HILL -> 0xbdd49a;
          case TERRACE -> feature.look().equals("lawn") ? 0xc6dfad : 0xddd6c4;
          case WALL, SEAT, SIGN -> feature.look().equals("stone") ? 0xaaa69c : 0xc2a078;
          case PATH -> 0xe6dab9;
          case STEPS, ARCH -> 0xcfcabd;
          case POND, STREAM -> 0x8cc6ea;
          case WATERFALL -> 0xc9e7f8;
          case BED -> 0x9db982;
          case HEDGE -> 0x5c8a5b;
          case TREE ->
              switch (feature.look()) {
                case "maple" -> 0xcf8565;
                case "cherry" -> 0xeab5c6;
                default -> 0x74a36c;
              };
          case ROCK -> 0xa8a8a2;
          case LIGHT -> 0xffd970;
        });
  }

  private static Color bloomOf(String plant) {
    return colour(
        switch (plant) {
          case "roses", "tulips" -> 0xe2708a;
          case "lavender" -> 0x9c86d6;
          case "flowers", "alpines" -> 0xfaeef2;
          case "wildflowers", "grasses" -> 0xf0dc82;
          default -> 0x668f57;
        });
  }
}
