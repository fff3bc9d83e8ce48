package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Gestures, undo and redo do the same whether or not the parse keeps up with them. */
class QuickGesturesTest {
  private static final int ACTIONS = 30;
  private static final String GLYPHS = ".#~zO";

  private record State(String text, Hole hole) {}

  @TempDir Path folder;

  static IntStream seeds() {
    return IntStream.rangeClosed(1, 16);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noneIsLostOrMisplaced(int seed) throws IOException {
    Random random = new Random(seed);
    String original =
        seed % 2 == 0 ? HeadlessWorkbench.HOLES : HeadlessWorkbench.HOLES.replace("\n", "\r\n");
    boolean paintOnly = seed % 4 < 2;
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.write("holes.golf", original);
      bench.start();
      GolfDocument document = bench.holes();
      bench.selection.caretMoved(document, original.indexOf("First"));
      List<State> steps = new ArrayList<>(List.of(new State(original, bench.shown().hole())));
      int at = 0;
      for (int action = 0; action < ACTIONS; action++) {
        int choice = random.nextInt(10);
        if (choice < 2 && at > 0) {
          document.undo();
          at--;
        } else if (choice < 4 && at < steps.size() - 1) {
          document.redo();
          at++;
        } else if (choice == 4) {
          bench.settle();
        } else {
          Hole before = bench.shown().hole();
          Hole wanted = paintOnly ? stroke(before, random) : gesture(before, random);
          assertThat(bench.workspace.edit(bench.shown(), "Gesture", wanted)).isTrue();
          if (!wanted.equals(before)) {
            steps.subList(++at, steps.size()).clear();
            steps.add(new State(document.text().get(), wanted));
          }
        }
        assertThat(new State(document.text().get(), bench.shown().hole())).isEqualTo(steps.get(at));
      }

      while (document.canRedo()) {
        document.redo();
      }
      for (int step = steps.size() - 1; step >= 0; step--) {
        assertReadsAs(bench, steps.get(step), original, paintOnly);
        document.undo();
      }
    }
  }

  private static void assertReadsAs(
      HeadlessWorkbench bench, State state, String original, boolean paintOnly) {
    assertThat(bench.read(bench.holes()).holes().get(0).hole()).isEqualTo(state.hole());
    assertThat(bench.holes().text().get())
        .isEqualTo(state.text())
        .contains("// open")
        .endsWith(original.substring(original.indexOf("// Between.")));
    if (paintOnly) {
      assertThat(state.text().replaceAll("[#~zO]", "."))
          .isEqualTo(original.replaceAll("[#~zO]", "."));
    }
  }

  /** It spares the column of tee and cup. */
  private static Hole stroke(Hole hole, Random random) {
    Hole painted = hole;
    for (int cells = random.nextInt(1, 5); cells > 0; cells--) {
      Cell cell = new Cell(random.nextInt(hole.map().width()), random.nextInt(hole.map().height()));
      if (cell.column() != 2) {
        painted = HeadlessWorkbench.painted(painted, cell, GLYPHS.charAt(random.nextInt(5)));
      }
    }
    return painted;
  }

  /** Most of these move the offsets of all that follows. */
  private static Hole gesture(Hole hole, Random random) {
    List<String> rows = new ArrayList<>(hole.map().rows());
    List<Device> devices = new ArrayList<>(hole.devices());
    Point place = new Point(random.nextInt(8) / 2.0, random.nextInt(8) / 2.0);
    switch (random.nextInt(7)) {
      case 0 -> rows.add(0, ".".repeat(hole.map().width()));
      case 1 -> rows.replaceAll(row -> row + ".");
      case 2 -> devices.add(new Gate(place, 1, 1, 2, 0, 0));
      case 3 -> devices.replaceAll(device -> device.movedTo(place));
      case 4 -> devices.removeIf(device -> random.nextBoolean());
      default -> rows = stroke(hole, random).map().rows();
    }
    return hole.withMap(hole.map().withRows(rows)).withDevices(devices);
  }
}
