package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.CellRange;
import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.drawing.MapShapes;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.ShapeBuilder;
import dev.puttsmith.drawing.SymbolShapes;
import dev.puttsmith.drawing.TileShapes;
import dev.puttsmith.game.Area;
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
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What the colours and the symbols of a drawing mean; only those that it has. */
final class DrawingLegend {
  private static final double ROW = 5.2;
  private static final double COLUMN = 39;
  private static final Bounds SWATCH = new Bounds(-3.6, -1.8, 3.6, 1.8);

  private final Map<String, List<PlanShape>> samples = new LinkedHashMap<>();
  private final ColourTable colours;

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
    holes.stream()
        .flatMap(hole -> hole.hole().all(Area.class).stream())
        .filter(
            area ->
                area.like() != Tile.VOID && (area.tile().isPresent() || area.like() != Tile.GREEN))
        .forEach(
            area ->
                add(
                    area.tile().map(OwnTile::title).orElse(area.like().label()),
                    new ShapeBuilder()
                        .boxes(area.tile().map(colours::of).orElse(colours.of(area.like())), SWATCH)
                        .build(),
                    SWATCH));
    Bounds rail = new Bounds(SWATCH.left(), -0.5, SWATCH.right(), 0.5);
    Set<BorderLeg.Kind> border =
        holes.stream()
            .flatMap(hole -> hole.border().stream())
            .map(BorderLeg::kind)
            .collect(Collectors.toSet());
    Map<String, Rgba> lines =
        new LinkedHashMap<>(
            Map.of(
                border.contains(BorderLeg.Kind.STONE) ? BorderLeg.Kind.STONE.label : "Rail",
                colours.rail()));
    lines.put(
        BorderLeg.Kind.GLASS.label,
        border.contains(BorderLeg.Kind.GLASS) ? ColourTable.GLASS : null);
    lines.put(
        "Stone edging", border.contains(BorderLeg.Kind.EDGED_TIMBER) ? HoleDrawing.EDGING : null);
    lines.put(
        "Dry-stone footing",
        holes.stream().anyMatch(hole -> !hole.footings().isEmpty()) ? HoleDrawing.FOOTING : null);
    lines.values().removeIf(Objects::isNull);
    lines.forEach(
        (name, colour) -> add(name, new ShapeBuilder().boxes(colour, rail).build(), rail));
    samples.put(
        "Tee",
        new ShapeBuilder().fill(SheetCanvas.BAND, PlanPath.circle(new Point(0, 0), 1.8)).build());
    add("Cup", SymbolShapes.cup(new Point(0, 0), 1), SWATCH.grown(-0.5));
    features.stream()
        .sorted(Comparator.comparing(Feature::kind).thenComparing(Feature::look))
        .forEach(feature -> add(BuilderTerms.of(feature), sampleOf(feature), SWATCH));
  }

  /** In columns, which shrink if there are more than the room holds. */
  void draw(SheetCanvas canvas, Bounds room) {
    int columns = (int) (room.width() / COLUMN);
    int rows = Math.max(3, (samples.size() + columns - 1) / columns);
    SheetCanvas key = new SheetCanvas();
    int index = 0;
    for (Map.Entry<String, List<PlanShape>> sample : samples.entrySet()) {
      Point at = new Point(4 + COLUMN * Math.floorDiv(index, rows), ROW * (index % rows + 0.5));
      key.add(PlanShape.moved(sample.getValue(), place -> place.plus(at.x(), at.y())))
          .add(
              SheetText.of(SheetText.Style.PLAIN, at.plus(6, 0.9), sample.getKey())
                  .within(COLUMN - 8));
      index++;
    }
    canvas.add(key, new Point(room.left(), room.top()), Math.min(1, room.height() / (rows * ROW)));
  }

  /** Adds shapes that lie round the origin, as large as fits a room. */
  private void add(String name, List<PlanShape> shapes, Bounds room) {
    Bounds box = PlanShape.boundsOf(shapes).orElseThrow();
    double scale = Math.min(room.width() / box.width(), room.height() / box.height());
    samples.computeIfAbsent(
        name, absent -> PlanShape.moved(shapes, at -> new Point(scale * at.x(), scale * at.y())));
  }

  private void swatch(LaneFinish finish) {
    add(
        BuilderTerms.of(finish),
        new ShapeBuilder().boxes(colours.of(finish), SWATCH).build(),
        SWATCH);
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
