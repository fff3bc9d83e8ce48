package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClearingOperationsTest {
  private static final Hole BODY = hole("...... ".repeat(6));
  private static final PaletteState CLEARING = PaletteState.FIRST.with(ToolKind.CLEARING);
  private static final Piece PIECE =
      new Piece(BODY, PieceRole.GREEN, List.of(), 1, false, false, List.of(clearArea(0, 1, 2, 3)));

  private static ClearArea clearArea(int left, int top, int right, int bottom) {
    return new ClearArea(new Cell(left, top), new Cell(right, bottom));
  }

  @Test
  void theyTurnWithTheWholePieceAndAreCutWithIt() {
    SelectionOperations whole =
        new SelectionOperations(BODY, PlanSelection.of(CellArea.of(BODY.map())).on(PIECE));

    assertThat(whole.turn(MapTransform.CLOCKWISE).orElseThrow().of(PIECE).clear())
        .containsExactly(clearArea(2, 0, 4, 2));
    assertThat(MapResizer.pushing(BODY, Map.of(Direction.LEFT, -1)).of(PIECE).clear())
        .containsExactly(clearArea(0, 1, 1, 3));
    assertThat(MapResizer.pushing(BODY, Map.of(Direction.LEFT, -3)).of(PIECE).clear()).isEmpty();
  }

  @Test
  void oneGoesWithTheCellsThatHoldItAndLeavesThoseThatItPassesOver() {
    Piece piece = PIECE.withClear(List.of(clearArea(0, 0, 0, 1), clearArea(1, 0, 1, 0)));
    PlanSelection choice = PlanSelection.of(new CellArea(0, 0, 1, 3));
    MapPatch copy = MapPatch.copy(BODY, choice.on(piece));

    for (int step = 0; step < 2; step++) {
      EditDraft moved =
          new SelectionOperations(piece.body(), choice.on(piece))
              .nudge(Direction.RIGHT)
              .orElseThrow();
      piece = moved.of(piece);
      choice = moved.choice().orElseThrow();
    }

    SelectionOperations operations = new SelectionOperations(BODY, choice.on(piece));
    assertThat(piece.clear()).containsExactly(clearArea(2, 0, 2, 1), clearArea(1, 0, 1, 0));
    assertThat(operations.delete("Cut").orElseThrow().of(piece).clear())
        .containsExactly(clearArea(1, 0, 1, 0));
    assertThat(operations.paste(copy, new Cell(4, 2)).of(piece).clear())
        .hasSize(3)
        .endsWith(clearArea(4, 2, 4, 3));
  }

  @Test
  void theToolIsPutDownOnAHole() {
    assertThat(CLEARING.on(BODY.map(), List.of(), false).tool()).isEqualTo(ToolKind.SELECT);
  }
}
