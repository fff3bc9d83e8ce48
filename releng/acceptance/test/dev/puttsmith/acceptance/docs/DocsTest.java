package dev.puttsmith.acceptance.docs;

import static dev.puttsmith.acceptance.Terminal.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import dev.puttsmith.acceptance.docs.ManualPage.Block;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks the manual against the product. A {@code golf} block is a whole file with no errors,
 * unless it is marked {@code fragment} or {@code error}. A {@code console} block is a {@link
 * ConsoleTranscript}; with {@code PUTTSMITH_UPDATE_DOCS} set, output that has changed is written
 * into the page.
 */
class DocsTest {
  @TempDir Path folder;

  static List<ManualPage> pages() throws IOException {
    return ManualPage.all();
  }

  @Test
  void golfBlocksHaveErrorsOnlyWhereTheySaySo() throws IOException {
    List<Block> blocks = new ArrayList<>();
    for (ManualPage page : pages()) {
      page.blocks().stream()
          .filter(block -> block.is("golf") && !block.is("fragment"))
          .forEach(blocks::add);
    }
    List<String> files = blocks.stream().map(this::writeWithEarlierFiles).toList();

    Terminal.Result check =
        Terminal.in(folder).run("puttsmith check --json " + String.join(" ", files));

    assertThat(check.err()).isEmpty();
    List<JsonObject> errors =
        objects(check.json(), "problems").stream()
            .filter(problem -> problem.get("severity").getAsString().equals("error"))
            .toList();
    assertSoftly(
        softly -> {
          for (Block block : blocks) {
            List<JsonObject> own =
                errors.stream()
                    .filter(error -> error.get("file").getAsString().startsWith(block + "/"))
                    .toList();
            softly
                .assertThat(!own.isEmpty())
                .as("%s has errors: %s", block, own)
                .isEqualTo(block.is("error"));
          }
        });
  }

  @ParameterizedTest
  @MethodSource("pages")
  void transcriptsShowWhatTheCommandsPrint(ManualPage page) throws IOException {
    ProjectFolders.copyExample("impossible", folder.resolve("examples/impossible"));
    String replayed = page.text();
    for (Block block : page.blocks()) {
      block.file().ifPresent(name -> ProjectFolders.write(folder.resolve(name), block.code()));
      if (block.is("console")) {
        replayed =
            replayed.replace(
                block.code(), ConsoleTranscript.of(block.code()).replayedIn(Terminal.in(folder)));
      }
    }

    if (System.getenv("PUTTSMITH_UPDATE_DOCS") != null) {
      Files.writeString(page.file(), replayed);
    }
    assertThat(page.file())
        .as("Set PUTTSMITH_UPDATE_DOCS=1 to take the new output")
        .hasContent(replayed);
  }

  @ParameterizedTest
  @MethodSource("pages")
  void linksLeadSomewhere(ManualPage page) {
    assertThat(page.links().stream().filter(link -> !resolves(page, link))).isEmpty();
  }

  private static boolean resolves(ManualPage page, String link) {
    String[] parts = link.split("#", 2);
    Path target = parts[0].isEmpty() ? page.file() : page.file().resolveSibling(parts[0]);
    return Files.exists(target)
        && (parts.length == 1 || ManualPage.read(target).anchors().contains(parts[1]));
  }

  /** Each block gets a folder named after its place, with the files that it may use. */
  private String writeWithEarlierFiles(Block block) {
    Path own = folder.resolve(block.toString());
    for (Block earlier : block.page().blocks()) {
      if (earlier.line() < block.line()) {
        earlier.file().ifPresent(name -> ProjectFolders.write(own.resolve(name), earlier.code()));
      }
    }
    return folder
        .relativize(
            ProjectFolders.write(own.resolve(block.file().orElse("example.golf")), block.code()))
        .toString();
  }
}
