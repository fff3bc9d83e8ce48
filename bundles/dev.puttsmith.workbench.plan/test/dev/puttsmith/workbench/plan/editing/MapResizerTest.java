package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.at;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.gate;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.util.List;
import org.junit.jupiter.api.Test;

class MapResizerTest {
  private static Hole dragged(Hole hole, double across, double down, Direction... sides) {
    return MapResizer.dragging(hole, List.of(sides), at(0, 0)).to(at(across, down)).hole();
  }

  @Test
  void devicesKeepTheirCellsWhenTheMapGrowsAtTheTopLeft() {
    assertThat(dragged(hole("#~", gate(1.1, 0)), -2.2, -0.8, Direction.LEFT, Direction.UP))
        .isEqualTo(hole(".... ..#~", gate(3.1, 1)));
  }

  @Test
  void aDeviceGoesWithItsCell() {
    assertThat(dragged(hole("#~z", gate(0, 0), gate(2, 0)), 1, 5, Direction.LEFT))
        .isEqualTo(hole("~z", gate(1, 0)));
  }

  @Test
  void aMapKeepsAtLeastOneCellAndAtMostTheLongestSide() {
    assertThat(dragged(hole("#~ zz"), -9, -9, Direction.RIGHT, Direction.DOWN))
        .isEqualTo(hole("#"));
    assertThat(dragged(hole("#"), 1e6, 0, Direction.RIGHT).map().width())
        .isEqualTo(TileMap.LONGEST_SIDE);
  }

  @Test
  void aClickOnAnEdgeLeavesEvenARaggedMapAlone() {
    assertThat(dragged(hole("... ."), 0.2, 0, Direction.RIGHT)).isEqualTo(hole("... ."));
  }
}
