package dev.puttsmith.acceptance.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import dev.puttsmith.acceptance.Terminal.Result;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The commands as processes: pipes, locales, statuses and the cache. */
class ScriptingTest {
  private static final String HOLE =
      "hole A \"Café <b>\" {\n  par 2\n  map {\n    H\n    .\n    S\n  }\n}\n";
  private static final String SHOT = "{\"angle\": 0, \"speed\": 3.2}";

  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void writeAHole() {
    ProjectFolders.write(folder.resolve("a.golf"), HOLE);
    terminal = Terminal.in(folder);
  }

  @Test
  void helpListsTheCommandsThatThereAre() {
    assertThat(terminal.run("puttsmith --help").fine().out())
        .contains("  new ", "  check ", "  par ", "  shot ", "  format ", "  export ")
        .contains("  generate ", "  balance ", "  import ", "  serve ", "  completion ");
  }

  @Test
  void theShellCompletesCommandsAndFormats() {
    String complete =
        "source <(puttsmith completion); COMP_LINE='%1$s' COMP_WORDS=(%1$s); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _complete_puttsmith; echo $COMPREPLY";

    assertThat(terminal.run(complete.formatted("puttsmith exp")).out()).isEqualTo("export\n");
    assertThat(terminal.run(complete.formatted("puttsmith export a.golf --format til")).out())
        .isEqualTo("tiled\n");
  }

  @Test
  void aMissingPathIsAWrongCall() {
    Result result = terminal.run("puttsmith gone.golf");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).startsWith("puttsmith: 'gone.golf' is neither a command nor a file");
  }

  @Test
  void namesKeepTheirSpellingUnderAnyLocale() {
    Result result =
        terminal.run(
            "trap 'rm -r 球場*' EXIT; mkdir '球場 é' && tr . ? <a.golf >'球場 é/ü.golf' && cd '球場 é' "
                + "&& LC_ALL=C puttsmith check '../球場 é/ü.golf'; status=$?; cd ..; exit $status");

    assertThat(result.out())
        .startsWith("../球場 é/ü.golf:5:5: error: ")
        .endsWith(" [unknown-tile]\n");
    assertThat(result.status()).isEqualTo(1);
  }

  @Test
  void theReportIsOnePageAndALogGetsNoProgress() {
    Result result = terminal.run("LC_ALL=C puttsmith par a.golf --report out/a.html").fine();

    assertThat(result.out()).startsWith("A \"Café <b>\": par 2");
    assertThat(result.err()).isEqualTo("Wrote out/a.html\n");
    assertThat(folder.resolve("out/a.html"))
        .content(UTF_8)
        .contains(
            "Café &lt;b&gt;",
            "<svg class=\"plan\"",
            "class=\"heat\"",
            "class=\"scatter\"",
            "<svg class=\"histogram\"")
        .doesNotContain("<script", "src=", "http");
  }

  @Test
  void aLongBatchAnswersEveryLine() {
    Result result =
        terminal.run(
            "yes '"
                + SHOT
                + "' | head -100000 | puttsmith shot a.golf --hole A --batch - | uniq -c");

    assertThat(result.out().strip())
        .hasLineCount(1)
        .startsWith("100000 {\"outcome\":\"holed\",\"x\":0.0,\"y\":0.0,");
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void aProgramCanWaitForEachAnswer() throws IOException {
    Process process = terminal.start("exec puttsmith shot a.golf --hole A --batch -");
    try (Writer questions = process.outputWriter();
        BufferedReader answers = process.inputReader()) {
      questions.append(SHOT + "\n").flush();
      assertThat(answers.readLine()).contains("\"holed\"");
      questions.append("{}\n").flush();
      assertThat(answers.readLine()).isNull();
      assertThat(process.errorReader().readLine())
          .isEqualTo("puttsmith: standard input, line 2: A shot needs an angle");
      assertThat(process.onExit().join().exitValue()).isEqualTo(2);
    } finally {
      process.destroy();
    }
  }

  @Test
  @Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  @Tag("full")
  void aProjectThatOutgrowsTheMemoryIsRefused() {
    for (int copy = 0; copy < 40; copy++) {
      ProjectFolders.copyExample("garden", folder.resolve("gardens/" + copy));
    }

    Result result = terminal.run("JAVA_TOOL_OPTIONS=-Xmx32m puttsmith check --no-par gardens");

    assertThat(result.err())
        .containsPattern("puttsmith: Ran out of the 3\\d MB of memory")
        .doesNotContain("\tat ");
    assertThat(result.status()).isEqualTo(2);
  }

  @Test
  void anEndlessBatchEndsQuietlyWhenItsReaderLeaves() {
    Result result =
        terminal.run(
            "yes '"
                + SHOT
                + "' 2>/dev/null | puttsmith shot a.golf --hole A --batch - | head -1; exit ${PIPESTATUS[1]}");

    assertThat(result.out()).hasLineCount(1);
    assertThat(result.err()).isEmpty();
    assertThat(result.status()).isEqualTo(141);
  }

  @Test
  void aCacheThatCannotBeWrittenIsDoneWithout() {
    Result result = terminal.run("XDG_CACHE_HOME=$PWD/a.golf puttsmith check a.golf --json").fine();

    assertThat(result.json().keySet()).containsExactly("problems");
    assertThat(result.err()).isEmpty();
  }

  @Test
  @Tag("full")
  void theClassArchiveSurvivesARaceAndDamage() throws IOException {
    Terminal newcomer = new Terminal(folder, folder.resolve("home"));

    Result race = newcomer.run("puttsmith --version & puttsmith --version; wait").fine();
    Path archive = onlyArchiveIn(newcomer.home());
    archive.toFile().setWritable(true);
    try (RandomAccessFile damaged = new RandomAccessFile(archive.toFile(), "rw")) {
      damaged.seek(64);
      damaged.write(new byte[1 << 20]);
    }
    Result after = newcomer.run("puttsmith --version");

    assertThat(after.out()).matches("puttsmith \\d+\\.\\d+\\.\\d+\n");
    assertThat(after).isEqualTo(new Result(0, after.out(), ""));
    assertThat(race).isEqualTo(new Result(0, after.out().repeat(2), ""));
    newcomer
        .run("_JAVA_OPTIONS=-Xlog:class+load:file=loaded.txt puttsmith check --no-par a.golf")
        .fine();
    assertThat(Files.readAllLines(folder.resolve("loaded.txt")))
        .anyMatch(line -> line.contains("org.eclipse.xtext.resource.XtextResource source: shared"));
  }

  @Test
  @Tag("full")
  void anotherTimeZoneKeepsTheClassArchiveThatOtherCommandsRunFrom() throws IOException {
    Terminal newcomer = new Terminal(folder, folder.resolve("home"));
    newcomer.run("TZ=AAA3 puttsmith --version").fine();
    Path archive = onlyArchiveIn(newcomer.home());

    newcomer.run("TZ=BBB-9 puttsmith --version").fine();

    assertThat(onlyArchiveIn(newcomer.home())).isEqualTo(archive);
  }

  private static Path onlyArchiveIn(Path home) throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      List<Path> archives = files.filter(file -> file.toString().endsWith(".jsa")).toList();
      assertThat(archives).hasSize(1);
      return archives.get(0);
    }
  }

  @Test
  void aCommandIsNotTakenForAFolderOfItsName() {
    Result result =
        terminal.run("mkdir completion park; puttsmith completion | grep -c tiled; puttsmith park");

    assertThat(result.out()).matches("[1-9]\\d*\n");
    assertThat(result.err()).contains("the workbench needs a display", "new check par");
    assertThat(result.status()).isEqualTo(2);
  }
}
