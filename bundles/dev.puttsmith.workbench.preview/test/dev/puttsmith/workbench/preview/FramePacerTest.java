package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FramePacerTest {
  private final FramePacer pacer = new FramePacer();

  @Test
  void aSlowFrameLeavesMostOfTheTimeToTyping() {
    pacer.recordFrame(1000, 200, true);

    assertThat(pacer.delayInMotion(1200, true, false)).isEqualTo(600);
    assertThat(pacer.delayInMotion(1200, true, true)).isEqualTo(50);
  }

  @Test
  void anEditIsDrawnWithoutARest() {
    pacer.recordFrame(1000, 200, true);

    assertThat(pacer.delayAfterChange(1200)).isZero();
  }

  @Test
  void oneStallDoesNotBlankThePreviewForLong() {
    pacer.recordFrame(1000, 3000, true);

    assertThat(pacer.delayInMotion(4000, true, false)).isEqualTo(750);
  }

  @Test
  void quickFramesComeAtTheRateOfAScreenAndIdleOnesAtHalfOfIt() {
    pacer.recordFrame(1000, 2, true);

    assertThat(pacer.delayInMotion(1002, true, true)).isEqualTo(14);
    assertThat(pacer.delayInMotion(1002, false, true)).isEqualTo(31);
  }

  @Test
  void roughFramesDoNotMakeSmoothOnesLookAffordable() {
    pacer.recordFrame(1000, 80, true);
    pacer.recordFrame(1100, 20, false);

    assertThat(pacer.affordsSmoothMotion()).isFalse();
  }

  @Test
  void attentionLapses() {
    assertThat(pacer.hasRecentInput(0)).isFalse();
    pacer.recordInput(0);

    assertThat(pacer.hasRecentInput(5_000)).isTrue();
    assertThat(pacer.hasRecentInput(60_000)).isFalse();
  }
}
