package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParReportFileTest {
  @TempDir private Path folder;

  @Test
  void aReportReplacesAReportAndNothingElse() throws IOException {
    Path hole = Files.writeString(folder.resolve("a.golf"), "hole First { map {\nH\nS\n} }");
    Path page = Files.writeString(folder.resolve("index.html"), "<title>Mine</title>");
    Files.createSymbolicLink(folder.resolve("link.html"), hole);
    CommandCall.in(folder, "par @/a.golf --draft --report @/par.html");
    Files.writeString(hole, Files.readString(hole).replace("First", "Second"));

    CommandCall again = CommandCall.in(folder, "par @/a.golf --draft --report @/par.html");
    CommandCall overPage = CommandCall.in(folder, "par @/a.golf --draft --report @/index.html");
    CommandCall overHole = CommandCall.in(folder, "par @/a.golf --draft --report @/link.html");

    assertThat(again.status()).isZero();
    assertThat(folder.resolve("par.html")).content().contains("Second");
    assertThat(overPage.err()).contains("@/index.html is none");
    assertThat(page).hasContent("<title>Mine</title>");
    assertThat(overHole.status()).isEqualTo(2);
    assertThat(hole).content().startsWith("hole Second");
  }
}
