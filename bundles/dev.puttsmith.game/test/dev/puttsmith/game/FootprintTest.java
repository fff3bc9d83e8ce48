package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.Point;
import org.junit.jupiter.api.Test;

class FootprintTest {
  private static final Footprint CELL = Footprint.of(new Cell(0, 0));

  @Test
  void theGapIsBetweenTheNearestPoints() {
    assertThat(CELL.gapTo(Footprint.disc(new Point(3.5, 4.5), 1))).isEqualTo(4);
    assertThat(CELL.gapTo(Footprint.NONE)).isInfinite();
  }

  @Test
  void whatOnlyTouchesDoesNotOverlap() {
    assertThat(Footprint.disc(new Point(2, 3), 0.5).cells()).containsExactly(new Cell(2, 3));
  }

  @Test
  void whatCrossesOrIsInsideOverlaps() {
    Footprint across = Footprint.line(new Point(-3, 0), new Point(3, 0.1), 0);

    assertThat(across.overlaps(CELL)).isTrue();
    assertThat(across.overlaps(Footprint.line(new Point(0, -1), new Point(0, 1), 0))).isTrue();
    assertThat(CELL.overlaps(Footprint.disc(new Point(0.1, 0), 0.01))).isTrue();
  }

  @Test
  void aPointInLineWithABankIsClearOfIt() {
    assertThat(
            Footprint.line(new Point(0, 0), new Point(0.3, 0.4), 0).distanceTo(new Point(3.3, 4.4)))
        .isCloseTo(5, within(1e-9));
  }

  @Test
  void aWindmillIsSolidBesideItsPassage() {
    Hole hole = TestHoles.hole("H S");
    Gadget mill = DeviceKind.WINDMILL.at(new Point(2, 2)).with(DirectedGadgetDials.ANGLE, 90);

    assertThat(mill.footprintOn(hole).cells()).hasSize(3);
    assertThat(mill.solidsOn(hole).cells()).containsExactly(new Cell(2, 1), new Cell(2, 3));
  }
}
