package dev.puttsmith.workbench.plan.properties;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.InvalidEditException;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.DeviceOperations;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PropertyFormTest {
  private static final Gate GATE = new Gate(new Point(1, 1), 1.3, 1.6, 2, 0, 0);
  private static final Hole HOLE =
      Hole.of("Test", TileMap.of(".H. ... .S."))
          .withPar(OptionalInt.of(2))
          .withDevices(List.of(GATE));
  private static final HolePick ON_GATE = new HolePick(List.of(), OptionalInt.of(0), "test");

  private static FormEntry entry(HolePick pick, String label) {
    return PropertyForm.of(HOLE, Optional.empty(), pick).entries().stream()
        .filter(entry -> entry.label().equals(label))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void everyEntryTakesItsOwnValueBackUnchanged() throws InvalidEditException {
    HolePick onCup = new HolePick(List.of(new Cell(1, 0)), OptionalInt.empty(), "test");
    for (HolePick pick : List.of(HolePick.NOTHING, ON_GATE, onCup)) {
      for (FormEntry entry : PropertyForm.of(HOLE, Optional.empty(), pick).entries()) {
        assertThat(entry.reader().read(entry.value()).hole()).as(entry.label()).isEqualTo(HOLE);
      }
    }
  }

  @Test
  void aGatesFigureIsChanged() throws InvalidEditException {
    assertThat(entry(ON_GATE, "Speed").reader().read(" .5 ").hole().devices())
        .containsExactly(DeviceOperations.withSpeed(GATE, 0.5));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "501", "1,5", "NaN", "1e2", "2d", "long"})
  void aBadLengthIsRefusedWithItsRange(String given) {
    assertThatThrownBy(() -> entry(ON_GATE, "Length").reader().read(given))
        .hasMessage("Length must be a number from 0.01 to 500 tiles");
  }

  @Test
  void parIsWholeOrLeftToTheSolver() throws InvalidEditException {
    FormEntry par = entry(HolePick.NOTHING, "Par");
    assertThat(par.reader().read(" ").hole().par()).isEmpty();
    assertThatThrownBy(() -> par.reader().read("2.5"))
        .hasMessage("Par must be a whole number from 1 to 99");
  }

  @Test
  void manyCellsCanBecomeAnyTileThatAMapMayRepeat() throws InvalidEditException {
    HolePick row = new HolePick(new CellArea(0, 1, 3, 1).cells(), OptionalInt.empty(), "test");
    FormEntry tile = entry(row, "Tile");
    assertThat(tile.options()).noneMatch(option -> option.startsWith("Tee"));
    assertThat(tile.reader().read("Sand  z").hole().map()).isEqualTo(TileMap.of(".H. zzz .S."));
  }
}
