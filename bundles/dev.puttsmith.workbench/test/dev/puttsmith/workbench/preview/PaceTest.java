package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PaceTest {
  private final Pace pace = new Pace();

  @Test
  void aSlowFrameLeavesMostOfTheTimeToTyping() {
    pace.drew(1000, 200, true);

    assertThat(pace.delay(1200, true, false)).isEqualTo(600);
    assertThat(pace.delay(1200, true, true)).isEqualTo(50);
  }

  @Test
  void oneStallDoesNotBlankThePreviewForLong() {
    pace.drew(1000, 3000, true);

    assertThat(pace.delay(4000, true, false)).isEqualTo(750);
  }

  @Test
  void quickFramesComeAtTheRateOfAScreenAndIdleOnesAtHalfOfIt() {
    pace.drew(1000, 2, true);

    assertThat(pace.delay(1002, true, true)).isEqualTo(14);
    assertThat(pace.delay(1002, false, true)).isEqualTo(31);
  }

  @Test
  void roughFramesDoNotMakeSmoothOnesLookAffordable() {
    pace.drew(1000, 80, true);
    pace.drew(1100, 20, false);

    assertThat(pace.affordsSmoothMotion()).isFalse();
  }

  @Test
  void attentionLapses() {
    assertThat(pace.attended(0)).isFalse();
    pace.used(0);

    assertThat(pace.attended(5_000)).isTrue();
    assertThat(pace.attended(60_000)).isFalse();
  }
}
