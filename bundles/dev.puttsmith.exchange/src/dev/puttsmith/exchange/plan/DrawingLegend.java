package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.CellRange;
import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.drawing.MapShapes;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.ShapeBuilder;
import dev.puttsmith.drawing.SymbolShapes;
import dev.puttsmith.drawing.TileShapes;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What the colours and the symbols of a drawing mean; only those that it has. */
final class DrawingLegend {
  private static final double ROW = 5.2;
  private static final double COLUMN = 39;
  private static final Bounds SWATCH = new Bounds(-3.6, -1.8, 3.6, 1.8);

  private final Map<String, XmlElement> samples = new LinkedHashMap<>();
  private final ColourTable colours;
  private final SvgPainter painter = new SvgPainter("key", DrawingPrimitives.HAIRLINE);

  DrawingLegend(List<HoleMeasurements> holes, List<Feature> features, ColourTable colours) {
    this.colours = colours;
    swatch(LaneFinish.TURF);
    holes.stream()
        .map(hole -> hole.hole().map())
        .flatMap(
            map -> new MapShapes(map, CellRange.of(map), colours).cellsByTile().keySet().stream())
        .sorted(Comparator.comparing(TileShapes::hasSymbol).thenComparing(TileShapes::tile))
        .forEach(tile -> nameOf(tile).ifPresent(name -> add(name, sampleOf(tile), SWATCH)));
    holes.stream()
        .flatMap(hole -> hole.holeFootprint().patches().stream())
        .map(HoleFootprint.Patch::finish)
        .distinct()
        .sorted()
        .forEach(this::swatch);
    Bounds rail = new Bounds(SWATCH.left(), -0.5, SWATCH.right(), 0.5);
    add("Rail", new ShapeBuilder().boxes(colours.rail(), rail).build(), rail);
    samples.put("Tee", SvgElements.circle("badge", new Point(0, 0), 1.8));
    add("Cup", SymbolShapes.cup(new Point(0, 0), 1), SWATCH.grown(-0.5));
    features.stream()
        .sorted(Comparator.comparing(Feature::kind).thenComparing(Feature::look))
        .forEach(feature -> add(FeatureShapes.nameOf(feature), sampleOf(feature), SWATCH));
  }

  /** In columns, which shrink if there are more than the room holds. */
  XmlElement in(Bounds room) {
    int columns = (int) (room.width() / COLUMN);
    int rows = Math.max(3, (samples.size() + columns - 1) / columns);
    XmlElement key =
        new XmlElement("g", "key")
            .set(
                "transform",
                "translate("
                    + XmlElement.numbers(room.left(), room.top())
                    + ") scale("
                    + XmlElement.numbers(Math.min(1, room.height() / (rows * ROW)))
                    + ")");
    int index = 0;
    for (Map.Entry<String, XmlElement> sample : samples.entrySet()) {
      String at =
          XmlElement.numbers(4 + COLUMN * Math.floorDiv(index, rows), ROW * (index % rows + 0.5));
      key.add(
          new XmlElement("g")
              .set("transform", "translate(" + at + ")")
              .add(
                  sample.getValue(),
                  DrawingPrimitives.fitted(
                      "plain", new Point(6, 0.9), sample.getKey(), 2.6, COLUMN - 10)));
      index++;
    }
    return key;
  }

  /** Adds shapes that lie round the origin, as large as fits a room. */
  private void add(String name, List<PlanShape> shapes, Bounds room) {
    Bounds box = PlanShape.boundsOf(shapes).orElseThrow();
    double scale = Math.min(room.width() / box.width(), room.height() / box.height());
    samples.computeIfAbsent(
        name,
        absent ->
            painter.group(
                PlanShape.moved(shapes, at -> new Point(scale * at.x(), scale * at.y()))));
  }

  private void swatch(LaneFinish finish) {
    String name =
        switch (finish) {
          case TURF -> "Turf";
          case DECK -> "Deck";
          case STONE -> "Stepping stone";
          case RAMP -> "Lane ramp";
          case TUNNEL -> "Tunnel";
          case NET -> "Net";
        };
    add(name, new ShapeBuilder().boxes(colours.of(finish), SWATCH).build(), SWATCH);
  }

  /** As the table of obstacles calls it; empty for those that the key shows in another way. */
  private static Optional<String> nameOf(TileShapes tile) {
    return tile.own()
        .map(OwnTile::title)
        .or(() -> HoleMeasurements.obstacleOf(tile.tile()))
        .or(
            () ->
                Optional.of(tile.tile())
                    .filter(ground -> ground != Tile.GREEN && !ground.unique())
                    .map(Tile::label));
  }

  /** A floor fills the swatch with two cells. */
  private static List<PlanShape> sampleOf(TileShapes tile) {
    return tile.hasSymbol()
        ? tile.picture(false)
        : List.of(
            new PlanShape.Repeated(
                tile.picture(false), List.of(new Point(-0.5, 0), new Point(0.5, 0))));
  }

  private List<PlanShape> sampleOf(Feature feature) {
    List<Point> points =
        feature.kind().form() == Feature.Form.PLACES
            ? List.of(new Point(0, 0))
            : List.of(new Point(-0.15, 0), new Point(0.15, 0));
    Feature sample = Feature.of(feature.kind(), points).withStyle(feature.look());
    if (points.size() > 1) {
      sample = sample.with(Feature.WIDTH, feature.kind() == FeatureKind.WALL ? 0.12 : 0.24);
    }
    return List.of(FeatureShapes.of(sample, colours));
  }
}
