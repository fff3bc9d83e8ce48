package dev.puttsmith.runtime.teavm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class ExactMathTest {
  @Test
  void itIsTheJdksOnEveryAwkwardValue() {
    DoubleStream awkward =
        DoubleStream.of(
            0,
            0.3,
            0.49999999999999994,
            0.5,
            1.5,
            2.5,
            0x1p31,
            0x1p31 - 0.5,
            0x1p52 - 0.5,
            0x1p52 + 1,
            0x1p63,
            1e300,
            Double.MIN_VALUE,
            Double.POSITIVE_INFINITY,
            Double.NaN);

    for (double value : awkward.flatMap(size -> DoubleStream.of(size, -size)).toArray()) {
      assertThat(
              List.of(
                  ExactMath.rint(value),
                  ExactMath.round(value),
                  ExactMath.toInt(value),
                  ExactMath.toLong(value)))
          .as("%s", value)
          .isEqualTo(List.of(Math.rint(value), Math.round(value), (int) value, (long) value));
    }
  }
}
