package dev.puttsmith.cli;

import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seeded holes that crowd shapes, surfaces and doors together. Not all of them are sound. */
final class ShapedHoleTexts {
  private static final String TILES =
      """
      tile Ice { glyph "i" friction 0.4 }
      tile Belt { glyph "b" push 3 angle 70 }
      tile Tar { glyph "t" like block bounce 0.2 grip 60% }
      tile Spring { like block kick 4 }
      tile Acid { glyph "a" like water penalty 0 returns shore }
      tile Bog { like sand drowns }
      tile Valve { glyph "u" like block oneway angle 0 }
      tile Brick { glyph "k" like block hits 2 }
      """;
  private static final List<String> SURFACES =
      List.of(
          "green", "sand", "water", "block", "void", "Ice", "Belt", "Tar", "Spring", "Acid", "Bog",
          "Valve", "Brick");
  private static final String GLYPHS = "##~z_F7O^ibtauk";

  private final Random random;
  private final int family;

  private ShapedHoleTexts(int seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
    family = seed % 4;
  }

  /** Seeds take turns: a map, a sloping map, areas alone, and a lane. */
  static String of(int seed) {
    ShapedHoleTexts texts = new ShapedHoleTexts(seed);
    String things =
        IntStream.range(0, 2 + texts.random.nextInt(6))
            .mapToObj(texts::thing)
            .collect(Collectors.joining("\n"));
    return TILES + "hole Shaped" + seed + " {\npar 3\n" + texts.ground() + "\n" + things + "\n}\n";
  }

  private String ground() {
    return switch (family) {
      case 0 -> map();
      case 1 ->
          map()
              + "\nslope (0, 3) to (7, 5) rise "
              + number(-0.4, 0.4)
              + " ease "
              + random.nextInt(2);
      case 2 ->
          "area green at (0, 2) via (3.5, -1) to (7, 2) to (7, 8) via (3.5, 10) to (0, 8)\ntee at (3.5, 9)\ncup at (3.5, 0)";
      default ->
          "physics toy\nlane at (3.5, 10) width 7 rail 0.4 {\nstraight length 4\nstraight length 4 drop 0.3 ease 1\ngreen radius 3.6\n}";
    };
  }

  private String map() {
    StringBuilder rows = new StringBuilder("map {\n...H....\n");
    for (int cell = 0; cell < 64; cell++) {
      rows.append(random.nextInt(6) == 0 ? GLYPHS.charAt(random.nextInt(GLYPHS.length())) : '.')
          .append(cell % 8 == 7 ? "\n" : "");
    }
    return rows + "....S...\n}";
  }

  private String thing(int number) {
    String surface = SURFACES.get(random.nextInt(SURFACES.size()));
    String two = " at " + place() + " to " + place();
    return switch (random.nextInt(13)) {
      case 0, 1 -> "area " + surface + " circle at " + place() + " radius " + number(0.5, 1.5);
      case 2 -> "area " + surface + two + " to " + place();
      case 3, 4 -> "area " + surface + arc();
      case 5 -> "bank" + arc() + (random.nextBoolean() ? " oneway" : " grip 0.2");
      case 6 -> "bank" + arc() + " thickness " + number(0.1, 0.5);
      case 7 -> "mound at " + place() + " radius " + number(1, 3) + " rise " + number(-0.4, 0.4);
      case 8 ->
          "door D"
              + number
              + two
              + "\nswitch S"
              + number
              + " at "
              + place()
              + " toggles D"
              + number
              + " for "
              + random.nextInt(2);
      case 9 -> "pipe" + two;
      case 10 -> "platform" + two;
      case 11 -> "magnet at " + place();
      default -> (random.nextBoolean() ? "cup" : "tee") + " at " + place();
    };
  }

  private String arc() {
    double x = number(1, 6);
    double y = number(2, 7);
    double half = number(0.5, 1);
    return " at (%s, %s) via (%s, %s) to (%s, %s)"
        .formatted(
            x - half, y, x, y + number(0.5, 1) * (random.nextBoolean() ? 1 : -1), x + half, y);
  }

  private String place() {
    return "(" + number(0.5, 6.5) + ", " + number(1.5, 7.5) + ")";
  }

  /** Half of those over a wide range are halves, where things coincide. */
  private double number(double least, double greatest) {
    double steps = greatest - least >= 0.5 && least > 0.2 && random.nextBoolean() ? 2 : 64;
    return Math.rint(steps * (least + random.nextDouble() * (greatest - least))) / steps;
  }
}
