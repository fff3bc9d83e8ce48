package dev.puttsmith.benchmarks.brush;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.ToDoubleFunction;

/** The time from a brush stroke to updated plan, text and preview, on holes of three sizes. */
public final class BrushBenchmark {
  private static final double FRAME_MILLIS = 1000.0 / 60;

  private BrushBenchmark() {}

  /** Takes a scratch folder, and then {@code --quick} for fewer strokes and sizes. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path scratch = Path.of(arguments[0]);
    int strokes = arguments.length > 1 ? 5 : 15;
    Process windows = new ProcessBuilder("openbox", "--sm-disable").start();
    try {
      List<String> sizes =
          new ArrayList<>(
              List.of(measure(scratch, 48, 18, strokes), measure(scratch, 150, 1, strokes)));
      if (arguments.length == 1) {
        sizes.add(measure(scratch, 500, 1, 5));
      }
      System.out.println("{" + String.join(", ", sizes) + "}");
    } finally {
      windows.destroy();
    }
  }

  private static String measure(Path scratch, int side, int holes, int strokes)
      throws IOException, InterruptedException {
    String name = side + "x" + side;
    System.err.println("Painting on " + name);
    List<BrushLatency> answers = new ArrayList<>();
    try (BrushDriver driver = new BrushDriver(scratch.resolve(name), course(side, holes))) {
      driver.selectBrush();
      // As many again come first, for the JIT compiler.
      for (int stroke = 0; stroke < 2 * strokes; stroke++) {
        answers.add(driver.stroke(stroke % 2 == 0 ? "~" : "z"));
      }
    }
    List<BrushLatency> warm = answers.subList(strokes, answers.size());
    return "\"%s\": {\"holes\": %s, \"strokes\": %s, %s}"
        .formatted(
            name,
            holes,
            strokes,
            String.join(
                ", ",
                median("edit", warm, BrushLatency::edit),
                median("plan", warm, BrushLatency::plan),
                median("text", warm, BrushLatency::text),
                median("preview", warm, BrushLatency::preview),
                median("confirmed", warm, BrushLatency::confirmed),
                median("all", warm, BrushLatency::all),
                median("uiThread", warm, BrushLatency::uiThread),
                // The preview has a render thread, so the UI thread makes no OpenGL call.
                median("uiThreadWithoutOpenGl", warm, BrushLatency::uiThread)));
  }

  private static String median(
      String name, List<BrushLatency> answers, ToDoubleFunction<BrushLatency> part) {
    double millis = answers.stream().mapToDouble(part).sorted().toArray()[answers.size() / 2];
    return String.format(
        Locale.ROOT,
        "\"%s\": {\"ms\": %.1f, \"frames\": %.2f}",
        name,
        millis,
        millis / FRAME_MILLIS);
  }

  /** Greens with a scattering of blocks, water, sand and bumpers, and a gate. */
  private static String course(int side, int holes) {
    Random random = new Random(side);
    StringBuilder text = new StringBuilder();
    for (int hole = 1; hole <= holes; hole++) {
      text.append("hole Hole").append(hole).append(" {\n  par 6\n  map {\n");
      for (int row = 0; row < side; row++) {
        char[] tiles = ".".repeat(side).toCharArray();
        for (int column = 0; column < side; column++) {
          if (row > 4 && row < side - 4 && random.nextInt(12) == 0) {
            tiles[column] = "###~zO".charAt(random.nextInt(6));
          }
        }
        tiles[2] = row == 1 ? 'H' : row == side - 2 ? 'S' : tiles[2];
        text.append("    ").append(tiles).append('\n');
      }
      text.append("  }\n  gate at (6, 3) length 2 amplitude 2 speed 1\n}\n\n");
    }
    return text.toString();
  }
}
