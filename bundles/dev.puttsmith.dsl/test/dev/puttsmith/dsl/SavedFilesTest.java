package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SavedFilesTest {
  private static final String CLEAN =
      "hole Étang \"Café €\" {\n  par 2\n  map {\n    .H. // cup\n    .S.\n  }\n}\n";

  static Stream<String> spellings() {
    return Stream.of(
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace("  ", "\u00A0").replace("\n", "\u00A0\n").replace(" //", "\u00A0//"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.strip(),
        CLEAN.replace("\"Café €\"", "“Café €”"),
        CLEAN.replace("\"Café €\"", "„Café €“"));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void otherSpellingsMeanTheSame(String text) {
    assertThat(GolfTexts.read(text).problems()).isEmpty();
    assertThat(GolfTexts.hole(text).hole()).isEqualTo(GolfTexts.hole(CLEAN).hole());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesAreCountedAlike(String ending) {
    assertThat(GolfTexts.read(CLEAN.replace("S", "?").replace("\n", ending)).problems())
        .extracting(Problem::line, Problem::column)
        .containsExactly(tuple(5, 6));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true"})
  void aFileKeepsItsEncoding(Charset charset, boolean marked) throws IOException {
    String mark = marked ? "\uFEFF" : "";
    SourceText source = SourceText.decode((mark + CLEAN).getBytes(charset));

    assertThat(source.text()).isEqualTo(CLEAN);
    assertThat(source.encode(CLEAN + "// 池")).isEqualTo((mark + CLEAN + "// 池").getBytes(charset));
  }

  @ParameterizedTest
  @CsvSource({
    "windows-1252, '', 3",
    "windows-1252, efbbbf, 3",
    "UTF-16LE, '', 1",
    "UTF-16BE, '', 1",
    "UTF-32LE, fffe0000, 1"
  })
  void anyOtherEncodingIsOneErrorUntilItIsConverted(
      Charset charset, String mark, int line, @TempDir Path folder) throws IOException {
    String text = "// One\r\n// Two\r" + CLEAN;
    Path file = Files.write(folder.resolve("a.golf"), HexFormat.of().parseHex(mark));
    Files.write(file, text.getBytes(charset), StandardOpenOption.APPEND);

    Snapshot snapshot = Project.at(file).snapshot(file);

    assertThat(snapshot.problems())
        .extracting(Problem::code, Problem::line, Problem::fixes)
        .containsExactly(tuple("not-utf-8", line, List.of()));
    assertThat(snapshot.problems().get(0).message()).contains("Line " + line, "--from-encoding");
    assertThat(snapshot.holes()).isEmpty();
    assertThat(snapshot.format().replacements()).isEmpty();
    assertThat(SourceText.convert(Files.readAllBytes(file), charset).text()).isEqualTo(text);
  }

  @ParameterizedTest
  @ValueSource(strings = {"impossible", "roguelike", "garden", "puzzles"})
  void oneBadByteInAnyFileOfAProjectAddsOneProblem(String example, @TempDir Path folder)
      throws IOException {
    Path original = GolfTexts.HOME.resolve("examples").resolve(example);
    try (Stream<Path> entries = Files.walk(original)) {
      for (Path entry : entries.skip(1).toList()) {
        Files.copy(entry, folder.resolve(original.relativize(entry)));
      }
    }
    Project project = Project.at(folder);
    List<String> before = codesIn(project);

    // The files of a folder are alike, so the first stands for them all.
    Set<Path> folders = new HashSet<>();
    for (Path file : project.files()) {
      if (!file.getParent().equals(folder) && !folders.add(file.getParent())) {
        continue;
      }
      byte[] good = Files.readAllBytes(file);
      project.forget(Files.write(file, new byte[] {(byte) 0xE9}, StandardOpenOption.APPEND));

      List<String> added = codesIn(project);
      before.forEach(added::remove);
      assertThat(added).as("%s", file).containsExactly("not-utf-8");
      project.forget(Files.write(file, good));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"\0", "\uD83C"})
  void whatCouldNotBeReadBackIsNotWritten(String junk) {
    assertThatThrownBy(() -> SourceText.EMPTY.encode("// \uD83C\uDFCC\n// " + junk))
        .hasMessage("Line 2 has a character that is not text");
  }

  @Test
  void anyBytesAreRefusedOrWrittenBackAsTheyWere() throws IOException {
    Random random = new Random(1);
    List<String> starts = List.of("", "efbbbf", "fffe", "feff", "efbbbfefbbbf", "fffefffe", "4100");
    int read = 0;
    for (int round = 0; round < 5000; round++) {
      StringBuilder hex = new StringBuilder(starts.get(round % starts.size()));
      for (int i = random.nextInt(9); i > 0; i--) {
        hex.append(HexFormat.of().toHexDigits((byte) (random.nextInt(3) * random.nextInt(256))));
      }
      byte[] bytes = HexFormat.of().parseHex(hex);
      SourceText source;
      try {
        source = SourceText.decode(bytes);
      } catch (MalformedTextException refused) {
        assertThat(refused.span().of(refused.readableText())).as("%s", hex).hasSizeLessThan(2);
        continue;
      }
      assertThat(source.encode(source.text())).as("%s", hex).isEqualTo(bytes);
      read++;
    }
    assertThat(read).isBetween(500, 4500);
  }

  private static List<String> codesIn(Project project) throws IOException {
    List<String> codes = new ArrayList<>();
    for (Path file : project.files()) {
      codes.addAll(GolfTexts.codes(project.snapshot(file)));
    }
    return codes;
  }
}
