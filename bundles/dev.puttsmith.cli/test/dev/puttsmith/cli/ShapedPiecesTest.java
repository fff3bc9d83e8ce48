package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a piece holds turns and mirrors with it. */
class ShapedPiecesTest {
  private static final String RUN =
      """
      tile Belt { glyph "b" push 1 angle 90 }
      piece Porch { role start tags all turns map {
        _..._
        _.S._
        _____
        _____
        _____
      } }
      piece Pocket { role finish tags all turns map {
        _____
        _____
        _____
        _.H._
        _..._
      } }
      piece Way { tags all turns mirrors map {
        _..._
        .b...
        .....
        .....
        _..._
      }
        area sand circle at (3, 3) radius 0.4
        mound at (2, 2) radius 0.8
        slope (3, 1) rise 0.05 ease 1
        bank at (0, 3) via (0.7, 2.7) to (1, 2)
        door Hatch at (3.5, 2.5) to (4.5, 2.5)
        switch Key at (2, 3.5) toggles Hatch
      }
      run Short { holes 1 side 5 grid 1 by 4 }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3})
  void aGeneratedHoleHasThemAllAndIsSound(int seed) throws IOException {
    Files.writeString(folder.resolve("run.golf"), RUN);

    CommandCall generated =
        CommandCall.in(folder, "generate @/run.golf --run Short --hole 1 --seed " + seed);
    Files.writeString(folder.resolve("hole.golf"), generated.out());

    for (String clause : List.of("area sand", "mound", "slope", "via", "door", "switch")) {
      assertThat(generated.out().lines().filter(line -> line.contains(clause)))
          .as(generated.err())
          .hasSize(2);
    }
    assertThat(CommandCall.in(folder, "check @/hole.golf").err()).contains("0 errors, 0 warnings");
  }
}
