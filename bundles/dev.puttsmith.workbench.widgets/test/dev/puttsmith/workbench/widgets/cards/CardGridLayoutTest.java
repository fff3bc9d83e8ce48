package dev.puttsmith.workbench.widgets.cards;

import static org.assertj.core.api.Assertions.assertThat;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardGridLayoutTest {
  private static final CardGridLayout TEN = new CardGridLayout(420, 10);

  @ParameterizedTest
  @ValueSource(ints = {60, 200, 420, 777, 1900})
  void everyCardIsInViewAndIsFoundWhereItLies(int width) {
    CardGridLayout grid = new CardGridLayout(width, 18);
    for (int index = 0; index < 18; index++) {
      Rectangle card = grid.card(index);

      assertThat(card.x + card.width).isLessThan(width);
      assertThat(card.y + card.height).isLessThan(grid.height());
      assertThat(grid.cardAt(card.x, card.y)).hasValue(index);
      assertThat(grid.placeAt(card.x + card.width, card.y + card.height)).isEqualTo(index);
    }
  }

  @Test
  void aCardDroppedOutsideTakesTheNearestPlace() {
    assertThat(TEN.placeAt(-500, -500)).isZero();
    assertThat(TEN.placeAt(5000, 20)).isEqualTo(2);
    assertThat(TEN.placeAt(5000, 5000)).isEqualTo(9);
  }

  @Test
  void keysStopAtTheEnds() {
    assertThat(TEN.placeAfter(SWT.ARROW_DOWN, 1)).hasValue(4);
    assertThat(TEN.placeAfter(SWT.ARROW_DOWN, 8)).hasValue(9);
    assertThat(TEN.placeAfter(SWT.ARROW_LEFT, 0)).hasValue(0);
    assertThat(TEN.placeAfter('x', 0)).isEmpty();
    assertThat(new CardGridLayout(420, 0).placeAfter(SWT.END, 0)).isEmpty();
  }
}
