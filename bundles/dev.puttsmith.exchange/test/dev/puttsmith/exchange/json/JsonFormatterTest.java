package dev.puttsmith.exchange.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class JsonFormatterTest {
  @Test
  void everyNumberReadsBackToTheSameBits() {
    SplittableRandom random = new SplittableRandom(1);
    DoubleStream anyBits =
        random.longs(500).mapToDouble(Double::longBitsToDouble).filter(Double::isFinite);
    DoubleStream edges =
        DoubleStream.of(0.0, -0.0, Double.MIN_VALUE, Double.MAX_VALUE, 2e23, 0.1 + 0.2);

    Stream.of(anyBits, edges, random.doubles(2000, -50, 50))
        .flatMapToDouble(numbers -> numbers)
        .forEach(
            number -> {
              double read = JsonParser.parseString(JsonFormatter.of(number)).getAsDouble();
              assertThat(Double.doubleToLongBits(read)).isEqualTo(Double.doubleToLongBits(number));
            });
  }

  @Test
  void rowsStandOneUnderAnotherAndSmallThingsShareALine() {
    DataBuilder hole =
        new DataBuilder()
            .with("title", "<\"é\">")
            .with("rows", List.of("H", "S"))
            .with("tee", new Point(0.002, 1))
            .withOrNull("par", OptionalInt.empty())
            .with("expected", Double.POSITIVE_INFINITY);

    assertThat(JsonFormatter.of(hole))
        .isEqualTo(
            """
            {
              "title": "<\\"é\\">",
              "rows": [
                "H",
                "S"
              ],
              "tee": [0.002, 1.0],
              "par": null,
              "expected": null
            }
            """);
  }
}
