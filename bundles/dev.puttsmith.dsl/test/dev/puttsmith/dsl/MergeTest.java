package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeTest {
  private static final int SIDE = 9;
  private static final String BASE =
      StarterText.hole("A", "", SIDE, SIDE) + "\n" + StarterText.hole("B", "", SIDE, SIDE);

  @TempDir Path folder;

  @Test
  void branchesThatPaintRowsApartOrDifferentHolesMergeCleanly() throws Exception {
    Random random = new Random(1);
    for (int round = 0; round < 20; round++) {
      int otherHole = round % 2;
      int row = random.nextInt(SIDE - 2);
      Cell ours = new Cell(random.nextInt(SIDE), row);
      Cell theirs =
          new Cell(random.nextInt(SIDE), random.nextInt(otherHole == 0 ? row + 2 : 0, SIDE));
      String left = painted(BASE, 0, ours, Tile.WATER);
      String right = painted(BASE, otherHole, theirs, Tile.SAND);

      assertThat(merged(left, right)).isEqualTo(painted(left, otherHole, theirs, Tile.SAND));
    }
  }

  private static String painted(String text, int index, Cell cell, Tile tile) {
    HoleSource source = GolfTexts.read(text).holes().get(index);
    List<String> rows = new ArrayList<>(source.hole().map().rows());
    StringBuilder row = new StringBuilder(rows.get(cell.row()));
    row.setCharAt(cell.column(), tile.glyph());
    rows.set(cell.row(), row.toString());
    return source.editTo("Paint", source.hole().withMap(new TileMap(rows))).appliedTo(text);
  }

  private String merged(String left, String right) throws IOException, InterruptedException {
    Files.writeString(folder.resolve("left"), left);
    Files.writeString(folder.resolve("base"), BASE);
    Files.writeString(folder.resolve("right"), right);
    Process git =
        new ProcessBuilder("git", "merge-file", "left", "base", "right")
            .directory(folder.toFile())
            .start();
    assertThat(git.waitFor()).as("conflicts").isZero();
    return Files.readString(folder.resolve("left"));
  }
}
