package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import java.util.List;
import org.junit.jupiter.api.Test;

class PieceEntranceTest {
  @Test
  void theTeeComesFirstAndThenTheOpeningsFromTheBottomUp() {
    Hole body = HeadlessPreview.holeOf("#.#.# #...# #.... #.S.# #####");
    List<PieceEntrance> all =
        PieceEntrance.allOf(
            new Piece(body, PieceRole.START, List.of(), 1, false, false, List.of()));

    assertThat(all)
        .extracting(PieceEntrance::label)
        .containsExactly("From the tee", "From the right", "From the top 1", "From the top 2");
    assertThat(all.get(3).hole().orElseThrow().map().first(Tile.TEE)).contains(new Cell(3, 0));
  }
}
