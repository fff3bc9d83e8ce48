package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.HoleGenerator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GenerateTest {
  private static final String PIECES =
      """
      piece Porch {
        role start
        map {
          _._
          _S_
          ___
        }
      }
      piece Pocket {
        role finish
        map {
          ___
          _H_
          _._
        }
      }
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeRuns() throws IOException {
    Files.writeString(
        folder.resolve("short.golf"), PIECES + "run Short { holes 2 side 3 grid 1 by 2 }\n");
    Files.writeString(folder.resolve("gap.golf"), PIECES + "run Gap { side 3 }\n");
  }

  @Test
  void whatItWritesIsTheGeneratedHoleAndPassesEveryCheck() throws IOException {
    Path file = folder.resolve("kept/a.golf");
    Hole generated =
        new HoleGenerator(RoguelikeTest.run("Eighteen").recipe()).generate(-5, 14).hole();

    CommandCall call =
        call(
            "generate ~/examples/roguelike --run Eighteen --seed -5 --hole 14 --out @/kept/a.golf");
    Hole read = Project.at(file).snapshot(file).holes().get(0).hole();

    assertThat(call).isEqualTo(new CommandCall(0, "@/kept/a.golf\n", ""));
    assertThat(read.name()).isEqualTo("EighteenHole14SeedMinus5");
    assertThat(read.par()).isEqualTo(generated.par());
    assertThat(read.layout()).isEqualTo(generated.layout());
    assertThat(call("check @/kept").err()).contains("0 errors, 0 warnings");
    assertThat(call("format --check @/kept").status()).isZero();
  }

  @Test
  void withoutAFileItPrintsTheHoleAndTakesAnyLongSeed() {
    assertThat(call("generate @/short.golf --seed 9223372036854775807").out())
        .contains("hole ShortHole1Seed9223372036854775807 \"Porch to Pocket\" {", "par 2");
  }

  @Test
  void aFileThatExistsIsLeftAlone() throws IOException {
    String before = Files.readString(folder.resolve("gap.golf"));

    CommandCall call = call("generate @/short.golf --seed 1 --out @/gap.golf");

    assertThat(call.status()).isEqualTo(2);
    assertThat(call.err()).contains("@/gap.golf exists already");
    assertThat(folder.resolve("gap.golf")).hasContent(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @/short.golf --seed 1 --hole 3             | 2 | Run Short has holes 1 to 2
          @/short.golf --seed 1 --hole 0             | 2 | There is no hole 0
          @/short.golf --seed x                      | 2 | --seed
          @/short.golf --seed 1 --run Long           | 2 | The runs are Short
          @/short.golf --seed 1 --out @/gap.golf/a   | 2 | Cannot write @/gap.golf/a
          @/gap.golf --seed 1                        | 1 | the top side of Porch lacks a partner
          """)
  void aRefusalSaysWhy(String words, int status, String cause) {
    CommandCall call = call("generate " + words);

    assertThat(call.err()).contains(cause);
    assertThat(call.status()).isEqualTo(status);
    assertThat(call.out()).isEmpty();
  }

  private CommandCall call(String words) {
    return CommandCall.in(folder, words);
  }
}
