package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holes on their way through the real Tiled. */
@Tag("full")
class TiledTest {
  private static final String TILED = "export QT_QPA_PLATFORM=offscreen; ";
  private static final String PROJECT =
      """
      tile Ice { glyph "i" colour "#bfe9ff" friction 0.3 }
      entity Spawn { field enemy one of bat, rat field guards link field home point }
      entity Zone { shape circle }
      physics Slick extends toy { friction 1.5 }

      // The showpiece.
      hole All "<All> & \\"more\\"" {
        par 3
        hint "Mind the 池."
        physics Slick
        map {
          F..H..7 // top
          ii.....
          .zz.~~.
          P..^..p
          .O...#.
          .......
          L..S..J
        }
        gate at (3, 5) length 1.3 amplitude 0.6 speed 1.6 // slow
        bank at (-0.5, 4.5) to (0.3333333, 5.25)
        pad at (5.5, 1) angle 270 speed 6.25
        portal North at (0, 2) to (6, 5) oneway exit 270
        place Spawn Boss at (2, 1) { enemy rat guards North home (3, 1) property note "<b>" }
        place Zone Ring at (3, 3) radius 1.5
        property music "boss.ogg"
      }

      piece Hall {
        role green
        tags easy, wide
        weight 2.5
        turns
        clear (1, 0) to (2, 2)
        map {
          _.._
          _.._
          _.._
          _.._
        }
      }

      piece Tee { role start map {
          _.._
          _S._
          ____
          ____
      } }

      piece Cup { role finish map {
          ____
          ____
          _H._
          _.._
      } }

      course C { holes All }
      run R { holes 1 side 4 }
      """;

  @TempDir static Path folder;
  private static Terminal terminal;

  @BeforeAll
  static void exportAndSaveAgainInTiled() {
    ProjectFolders.write(folder.resolve("a.golf"), PROJECT);
    terminal = Terminal.in(folder);
    terminal.run("puttsmith export a.golf --format tiled --out t").fine();
    terminal
        .run(
            TILED
                + "cd t && for m in All Hall; do tiled --export-map tmx $m.tmx saved-$m.tmx &&"
                + " tiled --export-map json $m.tmx saved-$m.tmj || exit; done")
        .fine();
  }

  @Test
  void tiledDrawsTheMapWithOurTileset() {
    String colours = "'%[hex:u.p{48,176}] %[hex:u.p{8,40}]'";

    assertThat(
            terminal
                .run(
                    TILED
                        + "tmxrasterizer t/All.tmx all.png && convert all.png -alpha off -format "
                        + colours
                        + " info:")
                .fine()
                .out())
        .isEqualTo("4FC45F BFE9FF");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tmx", "tmj"})
  void whatTiledSavedIsTheSameHoleAndPiece(String ending) throws IOException {
    Path copy = ProjectFolders.write(folder.resolve("same-" + ending + ".golf"), PROJECT);

    for (String name : List.of("All", "Hall")) {
      assertThat(
              terminal
                  .run(
                      "puttsmith import t/saved-"
                          + name
                          + "."
                          + ending
                          + " --into "
                          + copy.getFileName())
                  .fine()
                  .err())
          .isEmpty();
    }

    assertThat(copy).hasContent(PROJECT);
  }

  @Test
  void aNewFileOfItExportsAsTheOriginalDoes() {
    terminal
        .run(
            "puttsmith import t/saved-All.tmx --out back.golf && puttsmith export back.golf"
                + " --format tiled --out again")
        .fine();

    assertThat(folder.resolve("again/All.tmx"))
        .hasSameTextualContentAs(folder.resolve("t/All.tmx"));
  }

  @Test
  void anUpdateKeepsTheComments() {
    Path copy = ProjectFolders.write(folder.resolve("changed.golf"), PROJECT);

    terminal
        .run(
            "sed 's/\"int\" value=\"3\"/\"int\" value=\"4\"/; s/^1,1,1,1,1,1,1,$/1,4,1,1,1,1,1,/'"
                + " t/saved-All.tmx > t/new.tmx && puttsmith import t/new.tmx --into changed.golf")
        .fine();

    assertThat(copy).hasContent(PROJECT.replace("par 3", "par 4").replace(" .......", " .#....."));
  }
}
