package dev.puttsmith.workbench.plan.properties;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.InvalidEditException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GroupFormTest {
  private static final Hole HOLE =
      Hole.of("A", TileMap.of("S... ...H"))
          .withTileMetres(0.5)
          .withDevices(
              List.of(
                  DeviceKind.BUMPER.at(new Point(1, 0)),
                  DeviceKind.STONE.at(new Point(2, 0)),
                  DeviceKind.BELL.at(new Point(2, 1))));

  private static FormEntry entry(String label) {
    return PropertyForm.of(
            HOLE,
            Optional.empty(),
            new HolePick(List.of(), List.of(0, 1), Optional.empty(), "test"))
        .entries()
        .stream()
        .filter(each -> each.label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void onlyAValueThatAllShareIsShown() {
    assertThat(entry("Row").value()).isEqualTo("0");
    assertThat(entry("Column").value()).isEmpty();
  }

  @Test
  void aLengthWithAUnitGoesToAllThatAreSelected() throws InvalidEditException {
    assertThat(entry("Radius").reader().read("20 cm").hole().devices())
        .extracting(device -> device.dials().stated())
        .containsExactly(Map.of("radius", 0.4), Map.of("radius", 0.4), Map.of());
  }
}
