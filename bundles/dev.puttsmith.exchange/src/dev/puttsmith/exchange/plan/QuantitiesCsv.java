package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Surface;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** The quantities of material to order, and the points to peg out, as CSV. */
record QuantitiesCsv(CourseWorks works) {
  /** Without this mark, Excel takes the file for one in a local code page. */
  private static final String UTF_8 = "\ufeff";

  String ofHoles() {
    String heading =
        "Hole,Title,Par,Length (%1$s),Drop (%1$s),Turf (%2$s),Sand (%2$s),Water (%2$s),Rails (%1$s),Obstacles,Kinds of obstacle,Glass walls (%1$s),Edging (%1$s),Footings (%1$s)";
    return table(
        heading,
        Stream.concat(
            works.holes().stream()
                .map(
                    hole ->
                        row(Integer.toString(hole.number()), hole.hole().title(), List.of(hole))),
            Stream.of(row("", "Total", works.holes()))));
  }

  String ofFeatures() {
    MeasureWriter measures = works.measures();
    return table(
        "Feature,Style,Count,Length (%s),Area (%s)",
        works.garden().groups().stream()
            .map(
                alike -> {
                  Feature.Form form = alike.get(0).kind().form();
                  return String.join(
                      ",",
                      alike.get(0).kind().label(),
                      alike.get(0).look(),
                      Integer.toString(FeatureAreas.countOf(alike)),
                      form == Feature.Form.LINE
                          ? measures.amount(FeatureAreas.lengthOf(alike), 1)
                          : "",
                      form == Feature.Form.PLACES
                          ? ""
                          : measures.amount(works.garden().areaOf(alike), 2));
                }));
  }

  String of(List<BillItem> bill) {
    return table(
        "Trade,Item,Quantity,Unit",
        bill.stream()
            .map(
                item ->
                    String.join(
                        ",",
                        item.trade(),
                        text(item.item()),
                        item.amount(works.measures()),
                        item.unit(works.measures()))));
  }

  /** In decimal units, as a surveyor's instrument takes them. */
  String ofPoints(Stream<SettingOutPoint> points) {
    return table(
        "Hole,Point,Item,X (%1$s),Y (%1$s),Level (%1$s)",
        points.map(
            point ->
                point.name().replace('.', ',')
                    + ","
                    + text(point.item())
                    + DoubleStream.of(point.at().x(), point.at().y(), point.level())
                        .mapToObj(
                            value ->
                                "," + MeasureWriter.decimals(value / works.units().metres(), 3))
                        .collect(Collectors.joining())));
  }

  static Map<String, Integer> obstaclesOf(List<HoleMeasurements> holes) {
    Map<String, Integer> obstacles = new TreeMap<>();
    holes.forEach(
        hole ->
            hole.obstacles()
                .forEach((label, count) -> obstacles.merge(label, count, Integer::sum)));
    return obstacles;
  }

  /** The heading may name the units of length and of area. */
  private String table(String heading, Stream<String> rows) {
    return Stream.concat(
            Stream.of(
                heading.formatted(
                    works.measures().unit(1), works.measures().unit(2).replace('²', '2'))),
            rows)
        .collect(Collectors.joining("\r\n", UTF_8, "\r\n"));
  }

  private String row(String number, String title, List<HoleMeasurements> holes) {
    BiFunction<ToDoubleFunction<HoleMeasurements>, Integer, String> sum =
        (measure, power) ->
            works.measures().amount(holes.stream().mapToDouble(measure).sum(), power);
    Map<String, Integer> obstacles = obstaclesOf(holes);
    return String.join(
        ",",
        number,
        text(title),
        Integer.toString(holes.stream().mapToInt(HoleMeasurements::par).sum()),
        sum.apply(hole -> hole.holeFootprint().length(), 1),
        sum.apply(hole -> hole.holeFootprint().drop(), 1),
        sum.apply(HoleMeasurements::turfArea, 2),
        sum.apply(hole -> hole.areaOf(Surface.SAND), 2),
        sum.apply(hole -> hole.areaOf(Surface.WATER), 2),
        sum.apply(HoleMeasurements::railLength, 1),
        Integer.toString(obstacles.values().stream().mapToInt(count -> count).sum()),
        text(
            obstacles.entrySet().stream()
                .map(kind -> kind.getKey() + " × " + kind.getValue())
                .collect(Collectors.joining(", "))),
        sum.apply(hole -> hole.lengthOf(BorderLeg.Kind.GLASS::equals), 1),
        sum.apply(hole -> hole.lengthOf(BorderLeg.Kind.EDGED_TIMBER::equals), 1),
        sum.apply(HoleMeasurements::footingLength, 1));
  }

  /** An apostrophe keeps a spreadsheet from taking a text for a formula. */
  private static String text(String text) {
    boolean formula = text.matches("(?s)\\s*[=+\\-@].*");
    return '"' + (formula ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
