package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes a DXF of release 12, which every CAD program reads. It is given a site's metres, with y
 * down, and writes the course's unit, with y up.
 */
final class DxfWriter {
  private static final int METRES = 6;
  private static final int FEET = 2;

  private final MeasureSystem units;
  private final Map<String, Integer> layers = new TreeMap<>();
  private final StringBuilder entities = new StringBuilder();
  private String layer = "0";

  DxfWriter(MeasureSystem units) {
    this.units = units;
  }

  /** What follows goes on this layer. Its colour is a number of AutoCAD's index. */
  DxfWriter on(String name, int colour) {
    layer = name.toUpperCase(Locale.ROOT).replaceAll("[^A-Z0-9]+", "-");
    layers.putIfAbsent(layer, colour);
    return this;
  }

  /** A polyline for each run, with true arcs. */
  void path(PlanPath path, double level) {
    List<PlanPath.Step> steps = path.steps();
    int first = 0;
    for (int end = 1; end <= steps.size(); end++) {
      if (end == steps.size() || path.startsRunAt(end)) {
        polyline(steps.subList(first, end), level);
        first = end;
      }
    }
  }

  void circle(Point centre, double radius, double level) {
    pairs(
        entities,
        0,
        "CIRCLE",
        8,
        layer,
        10,
        number(centre.x()),
        20,
        number(-centre.y()),
        30,
        number(level),
        40,
        number(radius));
  }

  void point(Point at, double level) {
    pairs(
        entities, 0, "POINT", 8, layer, 10, number(at.x()), 20, number(-at.y()), 30, number(level));
  }

  void text(Point at, double height, String text) {
    pairs(
        entities,
        0,
        "TEXT",
        8,
        layer,
        10,
        number(at.x()),
        20,
        number(-at.y()),
        30,
        0,
        40,
        number(height),
        1,
        escaped(text));
  }

  String file(Bounds extent) {
    StringBuilder file = new StringBuilder();
    pairs(file, 0, "SECTION", 2, "HEADER", 9, "$ACADVER", 1, "AC1009");
    pairs(file, 9, "$INSUNITS", 70, units == MeasureSystem.FEET ? FEET : METRES);
    pairs(file, 9, "$EXTMIN", 10, number(extent.left()), 20, number(-extent.bottom()), 30, 0);
    pairs(file, 9, "$EXTMAX", 10, number(extent.right()), 20, number(-extent.top()), 30, 0);
    pairs(file, 0, "ENDSEC", 0, "SECTION", 2, "TABLES", 0, "TABLE", 2, "LTYPE", 70, 1);
    pairs(file, 0, "LTYPE", 2, "CONTINUOUS", 70, 0, 3, "Solid", 72, 65, 73, 0, 40, 0);
    pairs(file, 0, "ENDTAB", 0, "TABLE", 2, "LAYER", 70, layers.size());
    layers.forEach(
        (name, colour) -> pairs(file, 0, "LAYER", 2, name, 70, 0, 62, colour, 6, "CONTINUOUS"));
    pairs(file, 0, "ENDTAB", 0, "ENDSEC", 0, "SECTION", 2, "ENTITIES");
    pairs(file.append(entities), 0, "ENDSEC", 0, "EOF");
    return file.toString();
  }

  private void polyline(List<PlanPath.Step> steps, double level) {
    Point last = steps.get(steps.size() - 1).to();
    boolean closed = steps.size() > 1 && last.distanceTo(steps.get(0).from()) < 1e-6;
    pairs(
        entities,
        0,
        "POLYLINE",
        8,
        layer,
        66,
        1,
        10,
        0,
        20,
        0,
        30,
        number(level),
        70,
        closed ? 1 : 0);
    steps.forEach(step -> vertex(step.from(), step.turn()));
    if (!closed) {
      vertex(last, 0);
    }
    pairs(entities, 0, "SEQEND", 8, layer);
  }

  /** A bulge is the tangent of a quarter of the turn, anticlockwise. */
  private void vertex(Point at, double turn) {
    pairs(
        entities,
        0,
        "VERTEX",
        8,
        layer,
        10,
        number(at.x()),
        20,
        number(-at.y()),
        42,
        MeasureWriter.decimals(StrictMath.tan(Math.toRadians(-turn / 4)), 8));
  }

  private String number(double metres) {
    return MeasureWriter.decimals(metres / units.metres(), 6);
  }

  /** A caret, a backslash and a doubled per cent sign would start codes, and the file is ASCII. */
  private static String escaped(String text) {
    StringBuilder escaped = new StringBuilder();
    text.replaceAll("\\p{Cc}", " ")
        .chars()
        .forEach(
            each ->
                escaped.append(
                    each > '~' || "\\^%".indexOf(each) >= 0
                        ? "\\U+%04X".formatted(each)
                        : Character.toString(each)));
    return escaped.toString();
  }

  /** Each code, and then its value. */
  private static void pairs(StringBuilder file, Object... lines) {
    for (Object line : lines) {
      file.append(line).append("\r\n");
    }
  }
}
