package dev.puttsmith.workbench.plan.overlays;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import org.junit.jupiter.api.Test;

class TrapRegionFinderTest {
  @Test
  void anIslandIsATrapAllOver() {
    assertThat(TrapRegionFinder.around(new Point(4.2, 0.3), TileMap.of("HS>~.z ..>~#.")))
        .containsExactlyInAnyOrder(new Cell(4, 0), new Cell(5, 0), new Cell(5, 1));
  }

  @Test
  void groundThatLeadsToTheCupIsNot() {
    assertThat(TrapRegionFinder.around(new Point(4, 0), TileMap.of("SH....")))
        .containsExactly(new Cell(4, 0));
  }
}
