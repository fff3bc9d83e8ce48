package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The garden's features from above. */
record GardenDrawing(PaperTransform view) {
  private static final Map<String, Integer> BLOOMS =
      Map.of(
          "flowers",
          0xe8833a,
          "roses",
          0xd94f70,
          "lavender",
          0x8a74c9,
          "ferns",
          0x3f7d4e,
          "moss",
          0x87a23c,
          "alpines",
          0xffffff,
          "tulips",
          0xd8322f,
          "wildflowers",
          0xf2c230,
          "grasses",
          0xb09a5b,
          "shrubs",
          0x2f5d43);

  static String nameOf(Feature feature) {
    return feature.kind().label() + (feature.look().isEmpty() ? "" : ", " + feature.look());
  }

  /** What lies on the ground, and so under the holes. */
  MarkupElement groundFeatures(List<Feature> features) {
    return all(features.stream().filter(feature -> feature.kind().form() != Feature.Form.PLACES));
  }

  MarkupElement uprightFeatures(List<Feature> features) {
    return all(features.stream().filter(feature -> feature.kind().form() == Feature.Form.PLACES));
  }

  private MarkupElement all(Stream<Feature> features) {
    return new MarkupElement("g")
        .add(
            features
                .sorted(Comparator.comparing(Feature::kind))
                .map(this::of)
                .toArray(MarkupElement[]::new));
  }

  MarkupElement of(Feature feature) {
    String look =
        feature.look().isEmpty() ? "" : " " + feature.kind().keyword() + "-" + feature.look();
    MarkupElement group =
        new MarkupElement("g", "f-" + feature.kind().keyword() + look)
            .tip(feature.text().isEmpty() ? nameOf(feature) : feature.text());
    if (feature.kind().form() == Feature.Form.PLACES) {
      feature.points().forEach(place -> group.add(symbol(feature, place)));
      return group;
    }
    FeatureRegion region = FeatureRegion.of(feature);
    String steps = view.through(region.line()) + (region.closed() ? "Z" : "h0");
    double width = view.length(2 * region.reach());
    group.add(
        MarkupElement.path("edge", steps).set("stroke-width", width + 0.4),
        MarkupElement.path(region.closed() ? "body closed" : "body", steps)
            .set("stroke-width", width));
    if (feature.kind() == Feature.Kind.BED) {
      String dots =
          region.filled(view.metres(2.1)).stream()
              .filter(at -> region.distanceTo(at) < -view.metres(0.5))
              .map(at -> view.through(List.of(at)) + "h0")
              .collect(Collectors.joining());
      group.add(
          MarkupElement.path("blooms", dots)
              .coloured(BLOOMS.getOrDefault(feature.look(), 0xffffff)));
    } else if (List.of(
            Feature.Kind.WALL, Feature.Kind.STEPS, Feature.Kind.PATH, Feature.Kind.WATERFALL)
        .contains(feature.kind())) {
      group.add(MarkupElement.path("joints", steps).set("stroke-width", width));
    }
    return group;
  }

  private MarkupElement symbol(Feature feature, Point place) {
    double size = feature.get(Feature.SIZE);
    return switch (feature.kind()) {
      case TREE ->
          new MarkupElement("g")
              .add(
                  lobed(place, 0.5 * size, 11, 0.9),
                  MarkupElement.circle("inked", view.place(place), 0.45));
      case ROCK ->
          new MarkupElement("g")
              .add(
                  lobed(place.plus(0.12 * size, 0.08 * size), 0.13 * size, 3, 0.85),
                  lobed(place.plus(-0.04 * size, -0.03 * size), 0.19 * size, 4, 0.8));
      case ARCH -> oblong(feature, place, feature.get(Feature.WIDTH) + 0.3, 0.25);
      case SIGN -> oblong(feature, place, 0.6 * size, 0.08 * size);
      case SEAT -> oblong(feature, place, 1.2 * size, 0.45 * size);
      default -> MarkupElement.circle("symbol", view.place(place), 1);
    };
  }

  private MarkupElement lobed(Point centre, double radius, int lobes, double dent) {
    List<Point> corners =
        IntStream.range(0, 2 * lobes)
            .mapToObj(
                i -> centre.towards(20 + 180.0 * i / lobes, i % 2 == 0 ? radius : dent * radius, 0))
            .toList();
    return MarkupElement.path("symbol", view.through(corners) + "Z");
  }

  private MarkupElement oblong(Feature feature, Point centre, double width, double depth) {
    return MarkupElement.path(
        "symbol",
        view.through(
                centre.oblong(
                    feature.get(Feature.ANGLE), -depth / 2, depth / 2, -width / 2, width / 2))
            + "Z");
  }
}
