package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.DARK;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The drawing of one feature of a garden, in metres. */
public final class FeatureShapes {
  /** However small it is, it can be taken from this far away. */
  private static final double GRASP = 0.06;

  private static final double BLOOM_SPACING = 0.11;

  /** Across a bed, however large it is. */
  private static final int MOST_BLOOMS = 50;

  private final Feature feature;
  private final ColourTable colours;
  private final Rgba colour;
  private final Rgba rim;
  private final double rimWidth;
  private final ShapeBuilder shapes = new ShapeBuilder();

  private FeatureShapes(Feature feature, ColourTable colours) {
    this.feature = feature;
    this.colours = colours;
    colour = colours.of(feature);
    rim = colour.towards(DARK, colours.print() ? 0.5 : 0.3);
    rimWidth = colours.print() ? 0.008 : 0.025;
  }

  public static PlanShape of(Feature feature, ColourTable colours) {
    FeatureShapes drawn = new FeatureShapes(feature, colours);
    if (feature.kind().form() == Feature.Form.PLACES) {
      feature.points().forEach(drawn::upright);
    } else if (!feature.points().isEmpty()) {
      drawn.lying(FeatureRegion.of(feature));
    }
    return new PlanShape.Titled(
        feature.text().isEmpty() ? nameOf(feature) : feature.text(), drawn.shapes.build());
  }

  /** Its kind and its style, such as "Tree, maple". */
  public static String nameOf(Feature feature) {
    return feature.kind().label() + (feature.look().isEmpty() ? "" : ", " + feature.look());
  }

  /** Whether a place is on what is drawn of it. */
  public static boolean covers(Feature feature, Point place) {
    if (feature.kind().form() == Feature.Form.PLACES) {
      return feature.points().stream()
          .anyMatch(at -> at.distanceTo(place) <= radiusOf(feature) + GRASP);
    }
    double distance =
        feature.points().isEmpty()
            ? Double.POSITIVE_INFINITY
            : FeatureRegion.of(feature).distanceTo(place);
    return feature.kind() == FeatureKind.BOUNDARY && Double.isFinite(distance)
        ? FeatureRegion.of(feature).nearestTo(place).distanceTo(place) <= 2 * GRASP
        : distance <= GRASP;
  }

  private void lying(FeatureRegion region) {
    FeatureKind kind = feature.kind();
    if (kind == FeatureKind.BOUNDARY || kind == FeatureKind.FENCE) {
      shapes.line(
          colour,
          region.closed() ? PlanPath.around(region.line()) : PlanPath.through(region.line()),
          0.02,
          2);
      (kind == FeatureKind.FENCE ? region.stepped(0.9) : region.line())
          .forEach(post -> shapes.disc(colour, post, 0.04));
      return;
    } else if (region.closed()) {
      PlanPath outline = PlanPath.around(region.line());
      shapes.fill(colour, outline).line(rim, outline, rimWidth, 1);
    } else {
      PlanPath line = PlanPath.through(region.line());
      boolean round =
          kind != FeatureKind.WALL && kind != FeatureKind.STEPS && kind != FeatureKind.PATH;
      shapes.add(new PlanShape.Stroked(rim, line, 2 * region.reach() + rimWidth, 2, round));
      shapes.add(new PlanShape.Stroked(colour, line, 2 * region.reach() - rimWidth, 1, round));
    }
    if (kind == FeatureKind.BED) {
      blooms(region);
    } else if (kind == FeatureKind.WATERFALL
        || List.of("brick", "gabion").contains(feature.look())) {
      joints(region, 0.1);
    } else if (List.of("flagstone", "stone", "timber").contains(feature.look())) {
      joints(region, 0.2);
    }
  }

  private void blooms(FeatureRegion region) {
    double spacing = Math.max(BLOOM_SPACING, region.bounds().width() / MOST_BLOOMS);
    double radius = 0.27 * spacing;
    shapes.fill(
        colours.bloomsOf(feature),
        PlanPath.of(
            region.filled(spacing).stream()
                .filter(at -> region.distanceTo(at) < -radius)
                .map(at -> PlanPath.circle(at, radius))));
  }

  /** Lines across a band, so far apart along it. */
  private void joints(FeatureRegion region, double spacing) {
    List<PlanPath> joints = new ArrayList<>();
    double along = 0;
    for (int i = 1; i < region.line().size(); i++) {
      Point from = region.line().get(i - 1);
      Point to = region.line().get(i);
      double aim = from.angleTo(to);
      for (; along < from.distanceTo(to); along += spacing) {
        joints.add(
            PlanPath.through(
                List.of(
                    from.towards(aim, along, -region.reach()),
                    from.towards(aim, along, region.reach()))));
      }
      along -= from.distanceTo(to);
    }
    shapes.line(rim.withAlpha(150), PlanPath.of(joints.stream()), 0, 1);
  }

  private void upright(Point at) {
    double radius = radiusOf(feature);
    if (feature.kind() == FeatureKind.TREE) {
      PlanPath crown = PlanPath.around(ring(at, 0.9 * radius, 11, 1)).bent(110);
      shapes.outlined(colour.withAlpha(205), rim, crown).disc(rim, at, 0.08 * radius);
    } else if (feature.kind() == FeatureKind.SPOT) {
      shapes
          .line(colour, at.plus(-radius, 0), at.plus(radius, 0), 0.02)
          .line(colour, at.plus(0, -radius), at.plus(0, radius), 0.02);
    } else if (feature.kind() == FeatureKind.ROCK) {
      Point small = at.plus(0.5 * radius, 0.33 * radius);
      Point large = at.plus(-0.17 * radius, -0.12 * radius);
      shapes.outlined(colour, rim, PlanPath.around(ring(small, 0.54 * radius, 6, 0.85)));
      shapes.outlined(colour, rim, PlanPath.around(ring(large, 0.8 * radius, 8, 0.8)));
    } else if (feature.kind().dials().contains(Feature.ANGLE)) {
      boolean arch = feature.kind() == FeatureKind.ARCH;
      double depth = arch ? 0.125 : radius * (feature.kind() == FeatureKind.SEAT ? 0.375 : 0.133);
      List<Point> corners = at.oblong(feature.get(Feature.ANGLE), -depth, depth, -radius, radius);
      shapes.outlined(colour.withAlpha(arch ? 205 : 255), rim, PlanPath.around(corners));
    } else {
      shapes.outlined(colour, rim, PlanPath.circle(at, radius));
    }
  }

  /** Corners round a centre, with every second one drawn in to a share of the radius. */
  private static List<Point> ring(Point centre, double radius, int corners, double dent) {
    return IntStream.range(0, corners)
        .mapToObj(
            i -> centre.towards(20 + 360.0 * i / corners, radius * (i % 2 == 0 ? 1 : dent), 0))
        .toList();
  }

  /** Of one that stands at a place. */
  public static double radiusOf(Feature feature) {
    double size = feature.get(Feature.SIZE);
    return switch (feature.kind()) {
      case ARCH -> feature.get(Feature.WIDTH) / 2 + 0.15;
      case TREE -> 0.5 * size;
      case SEAT -> 0.6 * size;
      case SIGN -> 0.3 * size;
      case LIGHT -> 0.07 * size;
      case SPOT -> 0.1;
      default -> 0.24 * size;
    };
  }
}
