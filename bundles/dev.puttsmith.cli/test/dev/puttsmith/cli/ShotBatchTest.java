package dev.puttsmith.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShotBatchTest {
  private static final String GOOD = "{\"angle\": 0, \"power\": 0.2}";

  private final StringWriter out = new StringWriter();

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          nonsense                                    | not one JSON object
          [1, 2]                                      | not one JSON object
          {angle: 0, power: 1}                        | not one JSON object
          {"angle": 0, "power": 1                     | not one JSON object
          {"angle": 0, "power": 1} {}                 | not one JSON object
          {"angle": NaN, "power": 1}                  | not one JSON object
          {"angle": 1e999, "power": 1}                | 'angle' must be a finite number
          {"angle": "0", "power": 1}                  | 'angle' must be a finite number
          {"angle": 1e300, "power": 1}                | between -1e12 and 1e12
          {"angle": 0, "angle": 1, "power": 1}        | 'angle' is given twice
          {"angle": 0, "power": 1, "tme": 1}          | no field 'tme'
          {"power": 1}                                | needs an angle
          {"angle": 0}                                | needs a speed or a power
          {"angle": 0, "power": 1, "speed": 2}        | not both
          {"angle": 0, "power": 1.01}                 | Power 1.01 is out of range
          {"angle": 0, "speed": 0.5}                  | from 1 to 12
          {"angle": 0, "power": 1, "from": [1]}       | 'from' must be two numbers
          {"angle": 0, "power": 1, "from": [0, 1, 2]} | 'from' must be two numbers
          {"angle": 0, "power": 1, "from": "0,1"}     | 'from' must be two numbers
          {"angle": 0, "power": 1, "from": [9, 1]}    | cannot start from 9,1
          {"angle": 0, "power": 1, "from": [1, 1]}    | cannot start from 1,1
          """)
  void aBadLineIsNamedByItsNumberAndEndsTheBatch(String line, String cause) {
    assertThatThrownBy(() -> play((GOOD + "\n\n" + line + "\n" + GOOD).getBytes(UTF_8)))
        .isInstanceOf(CommandException.class)
        .hasMessageStartingWith("standard input, line 3: ")
        .hasMessageContaining(cause);
    assertThat(out.toString()).hasLineCount(1);
  }

  @Test
  void filesFromWindowsReadTheSame() {
    play((GOOD + "\r\n").getBytes(UTF_16));
    play(("\uFEFF" + GOOD + "\r\n\r\n").getBytes(UTF_8));
    play(GOOD.getBytes(UTF_8));

    assertThat(out.toString().lines())
        .hasSize(3)
        .containsOnly(out.toString().lines().findFirst().get());
  }

  @Test
  void nullIsAFieldLeftOut() {
    assertThat(
            BatchLineParser.parse(
                "{\"angle\": 0, \"power\": 0.2, \"from\": null, \"speed\": null}"))
        .isEqualTo(BatchLineParser.parse(GOOD));
  }

  private void play(byte[] input) {
    CommandConsole console =
        new CommandConsole(
            new ByteArrayInputStream(input), out, new PrintWriter(Writer.nullWriter()), false);
    new ShotBatch(Hole.of("A", TileMap.of("H. .# S.")).scene(), console).play(Path.of("-"));
  }
}
