package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Surface;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** The quantities of material to order, as CSV. */
final class QuantitiesCsv {
  /** Without this mark, Excel takes the file for one in a local code page. */
  private static final String UTF_8 = "\ufeff";

  private QuantitiesCsv() {}

  static String ofHoles(List<HoleMeasurements> holes) {
    StringBuilder csv =
        new StringBuilder(
            UTF_8
                + "Hole,Title,Par,Length (m),Drop (m),Turf (m2),Sand (m2),Water (m2),Rails (m),Obstacles,Kinds of obstacle\r\n");
    holes.forEach(
        hole ->
            csv.append(row(Integer.toString(hole.number()), hole.hole().title(), List.of(hole))));
    return csv.append(row("", "Total", holes)).toString();
  }

  static String ofFeatures(List<Feature> features) {
    StringBuilder csv = new StringBuilder(UTF_8 + "Feature,Style,Count,Length (m),Area (m2)\r\n");
    features.stream()
        .collect(
            Collectors.groupingBy(
                feature -> feature.kind().label() + "," + feature.look(),
                TreeMap::new,
                Collectors.toList()))
        .forEach((name, alike) -> csv.append(name + "," + amounts(alike, features) + "\r\n"));
    return csv.toString();
  }

  private static String row(String number, String title, List<HoleMeasurements> holes) {
    StringJoiner row = new StringJoiner(",", "", "\r\n").add(number).add(text(title));
    row.add(Integer.toString(holes.stream().mapToInt(HoleMeasurements::par).sum()));
    List<ToDoubleFunction<HoleMeasurements>> measures =
        List.of(
            hole -> hole.holeFootprint().length(),
            hole -> hole.holeFootprint().drop(),
            HoleMeasurements::turfArea,
            hole -> hole.areaOf(Surface.SAND),
            hole -> hole.areaOf(Surface.WATER),
            HoleMeasurements::railLength);
    measures.forEach(
        measure -> row.add(DrawingPrimitives.figure(holes.stream().mapToDouble(measure).sum())));
    Map<String, Integer> obstacles = new TreeMap<>();
    holes.forEach(
        hole ->
            hole.obstacles()
                .forEach((label, count) -> obstacles.merge(label, count, Integer::sum)));
    row.add(Integer.toString(obstacles.values().stream().mapToInt(count -> count).sum()));
    return row.add(
            text(
                obstacles.entrySet().stream()
                    .map(kind -> kind.getKey() + " × " + kind.getValue())
                    .collect(Collectors.joining(", "))))
        .toString();
  }

  private static String amounts(List<Feature> alike, List<Feature> all) {
    Feature.Form form = alike.get(0).kind().form();
    if (form == Feature.Form.PLACES) {
      return alike.stream().mapToInt(feature -> feature.points().size()).sum() + ",,";
    }
    double length = alike.stream().map(FeatureRegion::of).mapToDouble(FeatureAreas::lengthOf).sum();
    return alike.size()
        + ","
        + (form == Feature.Form.LINE ? DrawingPrimitives.figure(length) : "")
        + ","
        + DrawingPrimitives.figure(FeatureAreas.of(alike, all));
  }

  /** An apostrophe keeps a spreadsheet from taking a text for a formula. */
  private static String text(String text) {
    boolean formula = text.matches("(?s)\\s*[=+\\-@].*");
    return '"' + (formula ? "'" : "") + text.replace("\"", "\"\"") + '"';
  }
}
