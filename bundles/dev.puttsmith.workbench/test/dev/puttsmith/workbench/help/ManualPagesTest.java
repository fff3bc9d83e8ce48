package dev.puttsmith.workbench.help;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualPagesTest {
  @Test
  void everyLinkOfTheManualLeadsSomewhereOnTheDisk(@TempDir Path folder) throws IOException {
    Path first = ManualPages.write(ManualHandler.DOCS, folder);

    assertThat(first).content().contains("<table>", "<img src=\"file:");
    try (Stream<Path> pages = Files.list(folder)) {
      for (Path page : pages.toList()) {
        for (MatchResult link :
            Pattern.compile("(?:href|src)=\"(?!https?:)([^\"#]*)#?([^\"]*)")
                .matcher(Files.readString(page))
                .results()
                .toList()) {
          Path target =
              link.group(1).isEmpty() ? page : Path.of(page.toUri().resolve(link.group(1)));
          assertThat(target).as(page + ": " + link.group()).exists();
          if (!link.group(2).isEmpty() && target.startsWith(folder)) {
            assertThat(Files.readString(target).contains("id=\"" + link.group(2) + "\""))
                .as(page + ": " + link.group())
                .isTrue();
          }
        }
      }
    }
  }
}
