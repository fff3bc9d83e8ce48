package dev.puttsmith.exchange.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class HeatColoursTest {
  @Test
  void theScaleBlendsBetweenItsStopsAndHoldsAtItsEnds() {
    assertThat(DoubleStream.of(-1, 0, 0.125, 1, Double.POSITIVE_INFINITY).mapToObj(HeatColours::at))
        .containsExactly(0xfff7b0, 0xfff7b0, 0xfed88a, 0x3b0f70, 0x3b0f70);
  }
}
