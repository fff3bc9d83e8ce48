package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.UserPrompts;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConvertingTest extends WorkbenchTestBase {
  private static final Charset CYRILLIC = Charset.forName("windows-1251");
  private static final String TEXT = "hole A \"Лунка\" {\r\n  map { SH }\r\n}";

  @Test
  void aFileOpensOnlyOnceItsEncodingIsChosen() throws IOException {
    Path file = Files.writeString(bench.file("a.golf"), TEXT, CYRILLIC);
    bench.refresh();

    assertThat(bench.workspace.open(file)).isEmpty();
    assertThat(file).hasBinaryContent(TEXT.getBytes(CYRILLIC));
    assertThat(bench.snapshot("a.golf").problems())
        .extracting(Problem::code)
        .containsExactly("not-utf-8");

    bench.user.encoding = Optional.of(CYRILLIC);

    assertThat(bench.read(bench.open("a.golf")).holes().get(0).hole().title()).isEqualTo("Лунка");
    assertThat(file).hasBinaryContent(TEXT.getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void aTabClosesWhenAnotherProgramSavesItsFileSo() throws IOException {
    Files.writeString(bench.holes().file(), TEXT, CYRILLIC);
    bench.refresh();

    assertThat(bench.workspace.documents().getValue()).isEmpty();
    assertThat(bench.snapshot("holes.golf").problems())
        .extracting(Problem::code)
        .containsExactly("not-utf-8");
    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void unsavedWorkStaysButIsNotSavedOverIt() throws IOException {
    bench.paint(1, 1, '~');
    String work = bench.holes().text().get();
    Path file = Files.writeString(bench.holes().file(), TEXT, CYRILLIC);
    bench.refresh();
    bench.user.agrees = true;

    assertThat(bench.workspace.save(bench.holes())).isFalse();
    assertThat(file).hasBinaryContent(TEXT.getBytes(CYRILLIC));

    bench.user.encoding = Optional.of(CYRILLIC);
    bench.workspace.save(bench.holes());

    assertThat(bench.user.heard).endsWith("convert [holes.golf]", "overwrite [holes.golf]");
    assertThat(file).hasContent(work);
  }

  @Test
  void recoveredWorkOnSuchAFileWaitsForItsConversion() throws IOException {
    bench.paint(1, 1, '~');
    String work = bench.holes().text().get();
    bench.close();
    Files.writeString(bench.file("holes.golf"), TEXT, CYRILLIC);

    for (Optional<Charset> encoding : List.of(Optional.<Charset>empty(), Optional.of(CYRILLIC))) {
      try (HeadlessWorkbench next = new HeadlessWorkbench(folder)) {
        next.user.answer = UserPrompts.Answer.KEEP;
        next.user.encoding = encoding;
        next.session.start(Optional.of(next.project), next.examples());
        next.session.offerRecovery();

        assertThat(next.workspace.documents().getValue())
            .extracting(document -> document.text().get())
            .isEqualTo(encoding.stream().map(any -> work).toList());
      }
    }
  }
}
