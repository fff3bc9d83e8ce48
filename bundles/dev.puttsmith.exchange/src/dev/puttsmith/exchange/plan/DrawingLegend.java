package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Surface;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What the colours and the symbols of a drawing mean; only those that it has. */
final class DrawingLegend {
  private static final double ROW = 5.2;
  private static final double COLUMN = 39;

  private final Map<String, MarkupElement> samples = new LinkedHashMap<>();

  DrawingLegend(List<HoleMeasurements> holes, List<Feature> features) {
    for (Surface surface : Surface.values()) {
      if (holes.stream().anyMatch(hole -> hole.areaOf(surface) > 0)) {
        swatch(
            surface == Surface.GREEN ? "Turf" : capital(DataBuilder.word(surface)),
            DataBuilder.word(surface));
      }
    }
    for (LaneFinish finish : List.of(LaneFinish.DECK, LaneFinish.STONE, LaneFinish.TUNNEL)) {
      if (holes.stream()
          .flatMap(hole -> hole.holeFootprint().patches().stream())
          .anyMatch(patch -> patch.finish() == finish)) {
        swatch(
            finish == LaneFinish.STONE ? "Stepping stone" : capital(DataBuilder.word(finish)),
            "on-" + DataBuilder.word(finish));
      }
    }
    Map<Tile, String> discs =
        new EnumMap<>(
            Map.of(
                Tile.BUMPER,
                "bumper",
                Tile.PURPLE_PORTAL,
                "portal",
                Tile.CYAN_PORTAL,
                "portal cyan"));
    discs
        .keySet()
        .removeIf(tile -> holes.stream().allMatch(hole -> hole.hole().map().first(tile).isEmpty()));
    discs.forEach(
        (tile, styleClass) ->
            samples.put(tile.label(), MarkupElement.circle(styleClass, new Point(0, 0), 1.8)));
    samples.put("Rail", DrawingPrimitives.line("rail", -3.5, 0, 3.5, 0).set("stroke-width", 1));
    samples.put("Tee", MarkupElement.circle("badge", new Point(0, 0), 1.8));
    samples.put("Cup", MarkupElement.circle("cup", new Point(0, 0), 1));
    features.stream()
        .sorted(Comparator.comparing(Feature::kind).thenComparing(Feature::look))
        .forEach(feature -> samples.putIfAbsent(GardenDrawing.nameOf(feature), sampleOf(feature)));
  }

  /** In columns, which shrink if there are more than the room holds. */
  MarkupElement in(Bounds room) {
    int columns = (int) (room.width() / COLUMN);
    int rows = Math.max(3, (samples.size() + columns - 1) / columns);
    MarkupElement key =
        new MarkupElement("g", "key")
            .set(
                "transform",
                "translate("
                    + MarkupElement.numbers(room.left(), room.top())
                    + ") scale("
                    + MarkupElement.numbers(Math.min(1, room.height() / (rows * ROW)))
                    + ")");
    int index = 0;
    for (Map.Entry<String, MarkupElement> sample : samples.entrySet()) {
      String at =
          MarkupElement.numbers(
              4 + COLUMN * Math.floorDiv(index, rows), ROW * (index % rows + 0.5));
      key.add(
          new MarkupElement("g")
              .set("transform", "translate(" + at + ")")
              .add(sample.getValue(), MarkupElement.label("plain", 6, 0.9, sample.getKey())));
      index++;
    }
    return key;
  }

  private void swatch(String name, String styleClass) {
    samples.put(name, MarkupElement.rect(styleClass, -4, -1.8, 8, 3.6));
  }

  private static String capital(String word) {
    return Character.toUpperCase(word.charAt(0)) + word.substring(1);
  }

  private static MarkupElement sampleOf(Feature feature) {
    Point origin = new Point(0, 0);
    if (feature.kind().form() == Feature.Form.PLACES) {
      int scale =
          feature.kind() == Feature.Kind.ROCK || feature.kind() == Feature.Kind.SIGN ? 100 : 220;
      return new GardenDrawing(new PaperTransform(scale, origin))
          .of(Feature.of(feature.kind(), List.of(origin)).withStyle(feature.look()));
    }
    Feature band = Feature.of(feature.kind(), List.of(origin.plus(-0.25, 0), origin.plus(0.25, 0)));
    return new GardenDrawing(new PaperTransform(100, origin))
        .of(
            band.withStyle(feature.look())
                .with(Feature.WIDTH, feature.kind() == Feature.Kind.WALL ? 0.2 : 0.36));
  }
}
