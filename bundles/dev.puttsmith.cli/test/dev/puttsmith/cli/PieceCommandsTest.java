package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PieceCommandsTest {
  private static final String PIECES =
      """
      piece Porch { role start map {
      _._
      _S_
      ___
      } }
      piece Pocket { role finish map {
      ___
      _H_
      _._
      } }
      run Short { side 3 grid 1 by 2 }
      """;

  @TempDir private Path folder;

  @BeforeEach
  void write() throws IOException {
    Files.writeString(folder.resolve("a.golf"), PIECES);
  }

  @Test
  void checkCountsPiecesAndRunsAndAsksNoParOfThem() {
    assertThat(CommandCall.in(folder, "check @"))
        .isEqualTo(
            new CommandCall(
                0, "", "Checked 0 holes, 2 pieces, 1 run in 1 file: 0 errors, 0 warnings\n"));
  }

  @Test
  void checkSaysWhichSideLacksAPartner() throws IOException {
    Files.writeString(folder.resolve("a.golf"), PIECES.replace("_H_\n_._", "_H_\n.._"));

    CommandCall call = CommandCall.in(folder, "check @");

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out())
        .contains(
            "a.golf:11:5: error: Hole 1 cannot be made: the top side of Porch lacks a partner");
  }

  @Test
  void aPieceIsPlayedAloneByItsName() {
    assertThat(CommandCall.in(folder, "shot @ --hole Pocket --angle 0 --speed 2.5").out())
        .contains("holed");
    assertThat(CommandCall.in(folder, "par @").err()).contains("name a piece with --hole");
  }
}
