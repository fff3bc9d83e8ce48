package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Capitals drawn with a few strokes each, for signs. */
final class Letters {
  private static final String GLYPHS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,:!?'-+/()&";

  /** For each glyph, lines through points (across 0 to 4, up 0 to 6); a comma lifts the pen. */
  private static final String[] STROKES =
      ("002640,1232 00063645443303,3342413000 4536160501103041 00062644422000 46060040,0333"
              + " 460600,0333 45361605011030414323 0006,4046,0343 1636,2620,1030 3631201001"
              + " 0006,4602,1340 060040 0006234640 00064046 100105163645413010 00063645443303"
              + " 100105163645413010,2240 00063645443303,2340 453616050413334241301001 0646,2620"
              + " 060110304146 062046 0610243046 0046,0640 062346,2320 06460040"
              + " 100105163645413010 152620,1030 05163645440040 05163645443323,334241301001"
              + " 30360242 460604344341301001 36160501103041423303 064610"
              + " 13040516364544331302011030414233 10304145361605041343 2021 2110 2122,2425"
              + " 2622,2120 05163645442322,2120 2624 1333 0343,2125 1036 36252130 16252110"
              + " 401526350201102042")
          .split(" ");

  private static final String ACCENTED = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝ’–";
  private static final String PLAIN = "AAAAAACEEEEIIIINOOOOOOUUUUY'-";

  /** In the units of the points: from one letter to the next, and from one line to the next. */
  private static final double PITCH = 5.6;

  private static final double LEADING = 9;
  private static final double PEN = 0.42;

  private Letters() {}

  /** Lays a text flat round the origin, wrapped and as large as fits. Unknown signs are blank. */
  static void write(Clay clay, String text, double width, double height, Colour colour) {
    String[] words = text.trim().toUpperCase(Locale.ROOT).split(" ");
    List<String> lines = List.of();
    double unit = 0;
    for (int most = 1; most <= Math.min(80, text.length()); most++) {
      List<String> tried = wrapped(words, most);
      int longest = tried.stream().mapToInt(String::length).max().orElse(0);
      double fits =
          Math.min(width / (PITCH * Math.max(1, longest)), height / (LEADING * tried.size()));
      if (fits > unit) {
        unit = fits;
        lines = tried;
      }
    }
    for (int row = 0; row < lines.size(); row++) {
      String line = lines.get(row);
      for (int i = 0; i < line.length(); i++) {
        Vector corner =
            new Vector(
                PITCH * (i - (line.length() - 1) / 2.0) - 2,
                0,
                LEADING * (row - (lines.size() - 1) / 2.0) + 3);
        glyph(clay, line.charAt(i), corner, unit, colour);
      }
    }
  }

  private static List<String> wrapped(String[] words, int most) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : words) {
      if (!line.isEmpty() && line.length() + 1 + word.length() > most) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? word : line + " " + word;
    }
    lines.add(line);
    return lines;
  }

  private static void glyph(Clay clay, char letter, Vector corner, double unit, Colour colour) {
    int accent = ACCENTED.indexOf(letter);
    int index = GLYPHS.indexOf(accent < 0 ? letter : PLAIN.charAt(accent));
    for (String stroke : index < 0 ? new String[0] : STROKES[index].split(",")) {
      for (int i = 2; i < stroke.length(); i += 2) {
        // Strokes overlap at their ends, where they must not lie in one plane.
        Vector from = corner.plus(pointOf(stroke, i - 2)).raised(0.002 * i).times(unit);
        Vector to = corner.plus(pointOf(stroke, i)).raised(0.002 * i).times(unit);
        Vector along = to.minus(from).unit().times(PEN * unit);
        Vector left = Vector.UP.cross(along);
        Vector start = from.minus(along.times(0.6));
        Vector end = to.plus(along.times(0.6));
        clay.face(colour, start.plus(left), start.minus(left), end.minus(left), end.plus(left));
      }
    }
  }

  private static Vector pointOf(String stroke, int index) {
    return new Vector(stroke.charAt(index) - '0', 0, '0' - stroke.charAt(index + 1));
  }
}
