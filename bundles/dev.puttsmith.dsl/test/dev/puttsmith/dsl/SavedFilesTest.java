package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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
    assertThat(Golf.read(text).problems()).isEmpty();
    assertThat(Golf.hole(text).hole()).isEqualTo(Golf.hole(CLEAN).hole());
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesAreCountedAlike(String ending) {
    assertThat(Golf.read(CLEAN.replace("S", "?").replace("\n", ending)).problems())
        .extracting(Problem::line, Problem::column)
        .containsExactly(tuple(5, 6));
  }

  @ParameterizedTest
  @CsvSource({
    "UTF-8, false",
    "UTF-8, true",
    "UTF-16LE, true",
    "UTF-16BE, true",
    "UTF-16LE, false",
    "UTF-16BE, false",
    "windows-1252, false"
  })
  void aFileKeepsItsEncoding(Charset charset, boolean marked) {
    String mark = marked ? "\uFEFF" : "";

    SourceText source = SourceText.decode((mark + CLEAN).getBytes(charset));

    assertThat(source.text()).isEqualTo(CLEAN);
    assertThat(source.encode(CLEAN + "// é")).isEqualTo((mark + CLEAN + "// é").getBytes(charset));
  }

  @Test
  void textThatACodePageCannotHoldIsSavedAsUtf8() {
    SourceText source = SourceText.decode(CLEAN.getBytes(Charset.forName("windows-1252")));

    assertThat(source.encode("池")).isEqualTo("池".getBytes(StandardCharsets.UTF_8));
  }

  @Test
  void anyBytesAreWrittenBackAsTheyWere() {
    Random random = new Random(1);
    List<String> starts = List.of("", "efbbbf", "fffe", "feff", "efbbbfefbbbf", "fffefffe", "4100");
    for (int round = 0; round < 5000; round++) {
      StringBuilder hex = new StringBuilder(starts.get(round % starts.size()));
      for (int i = random.nextInt(9); i > 0; i--) {
        hex.append(HexFormat.of().toHexDigits((byte) (random.nextInt(3) * random.nextInt(256))));
      }
      byte[] bytes = HexFormat.of().parseHex(hex);

      SourceText source = SourceText.decode(bytes);

      assertThat(source.encode(source.text())).as("%s", hex).isEqualTo(bytes);
    }
  }
}
