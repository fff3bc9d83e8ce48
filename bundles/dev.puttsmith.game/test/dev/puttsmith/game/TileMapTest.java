package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TileMapTest {
  private final TileMap map = TileMap.of("H.. ... ..S");

  @Test
  void aStrokeChangesItsCellsAndLeavesTheEarlierMapAlone() {
    TileMap painted = map.withRows(List.of("H..", "~.~", "..S"));

    assertThat(painted.cellsChangedSince(map)).containsExactly(new Cell(0, 1), new Cell(2, 1));
    assertThat(map.tileAt(new Cell(0, 1))).isEqualTo(Tile.GREEN);
    assertThat(TileMap.of("H.. ... ..S").cellsChangedSince(map)).isEmpty();
  }

  @Test
  void cellsThatComeOrGoHaveChanged() {
    TileMap resized = map.withRows(List.of("H..z", "..."));

    assertThat(resized.cellsChangedSince(map))
        .containsExactly(new Cell(3, 0), new Cell(0, 2), new Cell(1, 2), new Cell(2, 2));
  }
}
