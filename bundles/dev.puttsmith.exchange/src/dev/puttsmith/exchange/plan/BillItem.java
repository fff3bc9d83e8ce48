package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Footing;
import dev.puttsmith.game.sites.Walkway;
import dev.puttsmith.physics.Surface;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A line of the bill of quantities.
 *
 * @param power 0 for a count, and 1, 2 or 3 for metres, square metres or cubic metres
 */
record BillItem(String trade, String item, double quantity, int power) {

  /** All that is built, without what there is none of. */
  static List<BillItem> allOf(CourseWorks works) {
    List<BillItem> all = new ArrayList<>();
    all.add(new BillItem("Earthworks", "Cut", works.earthMoved(-1), 3));
    all.add(new BillItem("Earthworks", "Fill", works.earthMoved(1), 3));
    List<HoleMeasurements> holes =
        works.holes().stream()
            .collect(
                Collectors.toMap(
                    hole -> hole.hole().name(),
                    hole -> hole,
                    (first, again) -> first,
                    LinkedHashMap::new))
            .values()
            .stream()
            .toList();
    all.add(ofHoles("Artificial turf", holes, HoleMeasurements::turfArea, 2));
    Stream.of(Surface.SAND, Surface.WATER, Surface.NET)
        .forEach(
            surface ->
                all.add(ofHoles(BuilderTerms.of(surface), holes, hole -> hole.areaOf(surface), 2)));
    all.add(ofHoles("Free-standing bank", holes, HoleMeasurements::bankLength, 1));
    Stream.of(BorderLeg.Kind.STONE, BorderLeg.Kind.TIMBER, BorderLeg.Kind.GLASS)
        .forEach(
            kind ->
                all.add(
                    ofHoles(
                        kind.label,
                        holes,
                        hole -> hole.lengthOf(other -> other.label.equals(kind.label)),
                        1)));
    all.add(
        ofHoles(
            "Stone edging behind rails",
            holes,
            hole -> hole.lengthOf(BorderLeg.Kind.EDGED_TIMBER::equals),
            1));
    all.add(ofHoles("Dry-stone footing, length", holes, HoleMeasurements::footingLength, 1));
    all.add(
        ofHoles(
            "Dry-stone footing, face",
            holes,
            hole -> hole.footings().stream().mapToDouble(Footing::area).sum(),
            2));
    all.add(ofHoles("Tee mat", holes, hole -> hole.hole().tees().size(), 0));
    all.add(ofHoles("Cup and flag", holes, hole -> hole.hole().cups().size(), 0));
    QuantitiesCsv.obstaclesOf(holes)
        .forEach((label, count) -> all.add(new BillItem("Obstacles", label, count, 0)));
    works.garden().groups().forEach(alike -> all.addAll(ofGarden(alike, works)));
    return all.stream()
        .filter(each -> each.quantity >= 0.005)
        .sorted(
            Comparator.comparing(
                each ->
                    List.of(
                            "Earthworks",
                            "Holes",
                            "Obstacles",
                            "Hard landscape",
                            "Water",
                            "Planting")
                        .indexOf(each.trade)))
        .toList();
  }

  String amount(MeasureWriter measures) {
    return power == 0 ? Long.toString(Math.round(quantity)) : measures.amount(quantity, power);
  }

  String unit(MeasureWriter measures) {
    return power == 0 ? "no." : measures.unit(power);
  }

  private static BillItem ofHoles(
      String item,
      List<HoleMeasurements> holes,
      ToDoubleFunction<HoleMeasurements> measure,
      int power) {
    return new BillItem("Holes", item, holes.stream().mapToDouble(measure).sum(), power);
  }

  private static List<BillItem> ofGarden(List<Feature> alike, CourseWorks works) {
    String name = BuilderTerms.of(alike.get(0));
    Function<String, BillItem> area =
        trade -> new BillItem(trade, name, works.garden().areaOf(alike), 2);
    Function<String, BillItem> length =
        trade -> new BillItem(trade, name, FeatureAreas.lengthOf(alike), 1);
    Function<String, BillItem> count =
        trade -> new BillItem(trade, name, FeatureAreas.countOf(alike), 0);
    String hard = "Hard landscape";
    return switch (alike.get(0).kind()) {
      case GULLY, RAVINE, HILL -> List.of(area.apply("Earthworks"));
      case POND -> List.of(area.apply("Water"));
      case STREAM -> List.of(length.apply("Water"));
      case WATERFALL -> List.of(count.apply("Water"));
      case BED -> List.of(area.apply("Planting"));
      case HEDGE -> List.of(length.apply("Planting"));
      case TREE -> List.of(count.apply("Planting"));
      case TERRACE -> List.of(area.apply(hard));
      case WALL, FENCE -> List.of(length.apply(hard));
      case STEPS ->
          List.of(
              area.apply(hard),
              new BillItem(
                  hard,
                  name + ": risers",
                  alike.stream().mapToInt(steps -> Walkway.risersOf(steps, works.terrain())).sum(),
                  0));
      case PATH ->
          List.of(
              area.apply(hard),
              new BillItem(
                  hard,
                  name + ": edging",
                  List.of("gravel", "bark").contains(alike.get(0).look())
                      ? 2 * FeatureAreas.lengthOf(alike)
                      : 0,
                  1),
              new BillItem(
                  hard,
                  name + ": walling below",
                  alike.stream()
                      .flatMap(path -> Walkway.of(path).stream())
                      .mapToDouble(path -> path.wallingOn(works.terrain()))
                      .sum(),
                  2));
      case ROCK, LIGHT, ARCH, SIGN, SEAT, BOUNDARY, SPOT -> List.of(count.apply(hard));
    };
  }
}
