package dev.puttsmith.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrigTest {
  @Property(seed = "1")
  void sineAndCosineAgreeWithTheJdk(
      @ForAll @DoubleRange(min = -100, max = 100) @Scale(8) double radians) {
    assertThat(Trig.sin(radians)).isCloseTo(StrictMath.sin(radians), within(1e-13));
    assertThat(Trig.cos(radians)).isCloseTo(StrictMath.cos(radians), within(1e-13));
  }

  @ParameterizedTest
  @CsvSource({"0, 0, 1", "90, 1, 0", "180, 0, -1", "270, -1, 0", "-90, -1, 0", "720, 0, 1"})
  void rightAnglesAreExact(double degrees, double sine, double cosine) {
    assertThat(Trig.sinDegrees(degrees)).isEqualTo(sine);
    assertThat(Trig.cosDegrees(degrees)).isEqualTo(cosine);
  }

  @Property(seed = "2")
  void aBearingUndoesAnAim(@ForAll @DoubleRange(min = 0, max = 359.999) @Scale(8) double angle) {
    assertThat(Trig.bearing(Trig.sinDegrees(angle), -Trig.cosDegrees(angle)))
        .isCloseTo(angle, within(1e-11));
  }
}
