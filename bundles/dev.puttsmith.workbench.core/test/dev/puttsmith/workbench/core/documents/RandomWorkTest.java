package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever is done, in whatever order, can be undone and redone to the very character. */
class RandomWorkTest {
  private static final int ACTIONS = 40;
  private static final String KEYS = "ab .#~{}\"/1\n";
  private static final String GLYPHS = ".#~zO_PS?";

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.rangeClosed(1, 24);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void fullyUndoneItRestoresTheExactText(int seed) throws IOException {
    Random random = new Random(seed);
    String original =
        seed % 2 == 0 ? HeadlessWorkbench.HOLES : HeadlessWorkbench.HOLES.replace("\n", "\r\n");
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.write("holes.golf", original);
      bench.start();
      GolfDocument document = bench.holes();
      for (int action = 0; action < ACTIONS; action++) {
        act(bench, document, random);
      }
      repeat(document::canRedo, document::redo);
      String last = document.text().get();
      assertThat(last).isNotEqualTo(original);

      repeat(document::canUndo, document::undo);
      assertThat(document.text().get()).isEqualTo(original);
      assertThat(document.dirty().getValue()).isFalse();
      assertThat(bench.read(document).problems()).isEmpty();

      repeat(document::canRedo, document::redo);
      assertThat(document.text().get()).isEqualTo(last);
    }
  }

  private static void act(HeadlessWorkbench bench, GolfDocument document, Random random) {
    Snapshot snapshot = bench.read(document);
    int action = random.nextInt(10);
    if (action == 0 || snapshot.hasSyntaxError() && action > 2) {
      document.undo();
    } else if (action == 1) {
      document.redo();
    } else if (action < 4 || snapshot.holes().isEmpty()) {
      type(document, random);
    } else {
      HoleSource source = any(snapshot.holes(), random);
      List<FileEdit> fixes =
          snapshot.problems().stream().flatMap(problem -> problem.fixes().stream()).toList();
      FileEdit edit =
          action > 7 && !fixes.isEmpty()
              ? any(fixes, random)
              : source.editTo("Gesture", gesture(source.hole(), random));
      assertThat(bench.workspace.apply(edit)).isTrue();
    }
  }

  private static void type(GolfDocument document, Random random) {
    int caret = random.nextInt(document.text().getLength());
    for (int keys = random.nextInt(1, 5); keys > 0; keys--) {
      if (random.nextInt(3) == 0 && caret > 0) {
        HeadlessWorkbench.replace(document, --caret, 1, "");
      } else {
        int selected = Math.min(random.nextInt(4) / 3, document.text().getLength() - caret);
        HeadlessWorkbench.replace(document, caret++, selected, glyph(KEYS, random));
      }
    }
  }

  private static Hole gesture(Hole hole, Random random) {
    List<String> rows = new ArrayList<>(hole.map().rows());
    List<Device> devices = new ArrayList<>(hole.devices());
    Point place = new Point(random.nextInt(8) / 2.0, random.nextInt(8) / 2.0);
    switch (rows.size() < 2 ? 1 : random.nextInt(7)) {
      case 0 -> rows.remove(random.nextInt(rows.size()));
      case 1 -> rows.add(0, ".".repeat(Math.max(1, hole.map().width())));
      case 2 -> rows.replaceAll(row -> row + ".");
      case 3 -> devices.add(new Gate(place, 1, 1, 2, 0, 0));
      case 4 -> devices.replaceAll(device -> device.movedTo(place));
      case 5 -> devices.removeIf(device -> random.nextBoolean());
      default ->
          rows.replaceAll(
              row -> random.nextBoolean() ? glyph(GLYPHS, random) + row.substring(1) : row);
    }
    return hole.withMap(new TileMap(rows)).withDevices(devices);
  }

  private static String glyph(String glyphs, Random random) {
    return String.valueOf(glyphs.charAt(random.nextInt(glyphs.length())));
  }

  private static <T> T any(List<T> choices, Random random) {
    return choices.get(random.nextInt(choices.size()));
  }

  private static void repeat(BooleanSupplier possible, Runnable step) {
    while (possible.getAsBoolean()) {
      step.run();
    }
  }
}
