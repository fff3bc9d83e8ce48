package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.gate;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MapResizerTest {
  private static Hole pushed(Hole hole, int cells, Direction... sides) {
    Map<Direction, Integer> pushes = new HashMap<>();
    Stream.of(sides).forEach(side -> pushes.put(side, cells));
    return MapResizer.pushing(hole, pushes).hole();
  }

  @Test
  void aDeviceGoesWithItsCell() {
    assertThat(pushed(hole("#~z", gate(0, 0), gate(2, 0)), -1, Direction.LEFT))
        .isEqualTo(hole("~z", gate(1, 0)));
  }

  @Test
  void aMapKeepsAtLeastOneCellAndAtMostTheLongestSide() {
    assertThat(pushed(hole("#~ zz"), -9, Direction.RIGHT, Direction.DOWN)).isEqualTo(hole("#"));
    assertThat(pushed(hole("#"), 1_000_000, Direction.RIGHT).map().width())
        .isEqualTo(TileMap.LONGEST_SIDE);
  }

  @Test
  void aClickOnAnEdgeLeavesEvenARaggedMapAlone() {
    assertThat(pushed(hole("... ."), 0, Direction.RIGHT)).isEqualTo(hole("... ."));
  }
}
