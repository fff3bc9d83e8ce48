package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.TextSplitter;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.Vector3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Latin, Greek and Cyrillic capitals of a few strokes each. They need no font, and so are the same
 * on every machine.
 */
final class StrokeFont {
  /** From one letter to the next, where the distance from one line to the next is 1. */
  static final double PITCH = 5.6 / 9;

  /** From one line to the next, in the units of the points. */
  private static final double LEADING = 9;

  private static final double PEN = 0.42;

  /**
   * Each glyph, and its lines through points: across from 0 to 4, and up from 0 to 6. A comma lifts
   * the pen, and {@code /} and {@code .} are -1 and -2.
   */
  private static final String GLYPHS =
      """
      A002640,1232 B00063645443303,3342413000 C4536160501103041 D00062644422000 E46060040,0333
      F460600,0333 G45361605011030414323 H0006,4046,0343 I1636,2620,1030 J3631201001
      K0006,4602,1340 L060040 M0006234640 N00064046 O100105163645413010 P00063645443303
      Q100105163645413010,2240 R00063645443303,2340 S453616050413334241301001 T0646,2620
      U060110304146 V062046 W0610243046 X0046,0640 Y062346,2320 Z06460040
      0100105163645413010 1152620,1030 205163645440040 305163645443323,334241301001
      430360242 5460604344341301001 636160501103041423303 7064610
      813040516364544331302011030414233 910304145361605041343 .2021 ,2110 :2122,2425 ;2425,2110
      !2622,2120 ¡2625,2420 ?05163645442322,2120 ¿41301001022324,2526 '2624 "1614,3634 -1333
      +0343,2125 =0242,0444 /1036 (36252130 )16252110 &401526350201102042 #1016,3036,0242,0444
      Б4606003041423303 Г460600 Д0/00404/,0012164640 Ж2026,0046,0640 И06004640 Л0011164640
      П00064640 У0622,461000 Ф2026,150402113142443515 Ц0600404/,3630 Ч06041343,4640
      Ш06004046,2620 Щ0600404/,2620,4640 Ъ0616103041423313 Ы06002031322303,4640
      Ь06003041423303 Э0516364541301001,2343 Ю0006,0313,201115263645413020
      Я40461605041343,2300 Є4536160501103041,0323 Ґ47460600
      Δ00264000 Θ100105163645413010,1333 Λ002640 Ξ0646,1333,0040 Σ4606230040
      Ψ2026,060413334446 Ω001011030516364543313040
      """;

  /** Strokes to add, the letters that have them, and the letters that those are made from. */
  private static final String DERIVED =
      """
      , АВЕЗКМНОРСТХІЈЅΑΒΓΕΖΗΙΚΜΝΟΠΡΤΥΦΧ‘’“”„–— ABE3KMHOPCTXIJSABГEZHIKMNOПPTYФX''""\"--
      2738 ÁĆÉÍĹŃÓŔŚÚÝŹΆΈΉΊΌΎΏ ACEILNORSUYZAEHIOYΩ
      1827 ÀÈÌÒÙ AEIOU
      172837 ÂÊÎÔÛŴŶ AEIOUWY
      07183748 ÃÑÕ ANO
      1718,3738 ÄËÏÖÜŸЁЇ AEIOUYEI
      2617283726 ÅŮ AU
      182738 ČĎĚŇŘŠŤŽ CDENRSTZ
      08173748 ĂĞЙЎ AGИУ
      1737 ĀĒĪŌŪ AEIOU
      2728 ĖİŻ EIZ
      1728,3748 ŐŰ OU
      202/1. ÇŞȘȚ CSST
      403/4. ĄĘ AE
      0046 Ø O
      /224 Ł L
      /323 ĐÐ DD
      """;

  private static final Map<Character, String> STROKES = strokes();

  private StrokeFont() {}

  static boolean has(char letter) {
    return STROKES.containsKey(letter);
  }

  /** Lays a line flat, with its middle so far towards the near side of the origin. */
  static void write(
      MeshBuilder meshBuilder, String line, double middle, double leading, Colour colour) {
    for (int i = 0; i < line.length(); i++) {
      double across = PITCH * (i - (line.length() - 1) / 2.0);
      Vector3 corner = new Vector3(LEADING * across - 2, 0, LEADING * middle / leading + 3);
      for (String stroke : TextSplitter.of(STROKES.get(line.charAt(i)), ",")) {
        draw(meshBuilder, stroke, corner, leading / LEADING, colour);
      }
    }
  }

  private static void draw(
      MeshBuilder meshBuilder, String stroke, Vector3 corner, double unit, Colour colour) {
    for (int i = 2; i < stroke.length(); i += 2) {
      // Strokes overlap at their ends, where they must not lie in one plane.
      Vector3 from = corner.plus(pointOf(stroke, i - 2)).raised(0.002 * i).times(unit);
      Vector3 to = corner.plus(pointOf(stroke, i)).raised(0.002 * i).times(unit);
      Vector3 along = to.minus(from).unit().times(PEN * unit);
      Vector3 left = Vector3.UP.cross(along);
      Vector3 start = from.minus(along.times(0.6));
      Vector3 end = to.plus(along.times(0.6));
      meshBuilder.face(
          colour, start.plus(left), start.minus(left), end.minus(left), end.plus(left));
    }
  }

  private static Vector3 pointOf(String stroke, int index) {
    return new Vector3(stroke.charAt(index) - '0', 0, '0' - stroke.charAt(index + 1));
  }

  private static Map<Character, String> strokes() {
    Map<Character, String> strokes = new HashMap<>();
    strokes.put(' ', "");
    for (String glyph : TextSplitter.of(GLYPHS, " \n")) {
      strokes.put(glyph.charAt(0), glyph.substring(1));
    }
    for (String row : TextSplitter.of(DERIVED, "\n")) {
      List<String> columns = TextSplitter.of(row, " ");
      for (int i = 0; i < columns.get(1).length(); i++) {
        String plain = strokes.get(columns.get(2).charAt(i));
        strokes.put(columns.get(1).charAt(i), plain + "," + columns.get(0));
      }
    }
    return strokes;
  }
}
