package dev.puttsmith.workbench.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class VisibleRangeTest {
  private static final VisibleRange LINES = new VisibleRange(30, 24);

  @Test
  void linesThatAreInViewStayWhereTheyAre() {
    assertThat(LINES.startForLines(30, 53)).isEqualTo(30);
  }

  @Test
  void aBlockThatStartsOnTheLastLineComesIntoViewWhole() {
    assertThat(LINES.startForLines(53, 62)).isEqualTo(39);
  }

  @Test
  void aBlockTallerThanTheViewShowsItsStart() {
    assertThat(LINES.startForLines(40, 200)).isEqualTo(40);
  }

  @Test
  void aFarLineComesWithWhatLeadsUpToIt() {
    assertThat(LINES.startForLines(100, 100)).isEqualTo(92);
    assertThat(LINES.startForLines(3, 3)).isZero();
  }

  @Test
  void aLongClauseKeepsTheFirstColumnsInView() {
    assertThat(new VisibleRange(0, 320).startForPixels(16, 500)).isZero();
    assertThat(new VisibleRange(200, 320).startForPixels(280, 288)).isZero();
  }

  @Test
  void aCellOfAWideMapIsReachedWithRoomBesideIt() {
    assertThat(new VisibleRange(0, 320).startForPixels(800, 808)).isEqualTo(528);
    assertThat(new VisibleRange(600, 320).startForPixels(800, 808)).isEqualTo(600);
  }
}
