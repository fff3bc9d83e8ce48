package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.Drawn.at;
import static dev.puttsmith.workbench.plan.editing.Drawn.drag;
import static dev.puttsmith.workbench.plan.editing.Drawn.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClearingsTest {
  private static final Hole BODY = hole("...... ".repeat(6));
  private static final Kit CLEARING = Kit.FIRST.with(Instrument.CLEARING);
  private static final Piece PIECE =
      new Piece(BODY, Role.GREEN, List.of(), 1, false, false, List.of(clearing(0, 1, 2, 3)));

  private static Clearing clearing(int left, int top, int right, int bottom) {
    return new Clearing(new Cell(left, top), new Cell(right, bottom));
  }

  private static List<Clearing> after(Kit kit, Pointer... way) {
    return drag(kit, BODY, Choice.NOTHING, way).of(PIECE).clear();
  }

  @Test
  void aDragOnFreeGroundDrawsOneAndItsMirrorImage() {
    assertThat(after(CLEARING.with(Symmetry.LEFT_AND_RIGHT), at(5, 5), at(4, 9)))
        .containsExactly(clearing(0, 1, 2, 3), clearing(4, 5, 5, 5), clearing(0, 5, 1, 5));
  }

  @Test
  void aDragMovesOneAsFarAsTheEdgeOrResizesItByACorner() {
    assertThat(after(CLEARING, at(1, 2), at(5, 3))).containsExactly(clearing(3, 2, 5, 4));
    assertThat(after(CLEARING, at(2, 3), at(4, 1))).containsExactly(clearing(0, 1, 4, 1));
  }

  @Test
  void aClickRemovesOneButADragThatComesBackDoesNot() {
    assertThat(after(CLEARING, at(1, 2))).isEmpty();
    assertThat(after(CLEARING, at(1, 2), at(2, 2), at(1, 2))).isEqualTo(PIECE.clear());
  }

  @Test
  void theyTurnWithTheWholePieceAndAreCutWithIt() {
    Arranging whole = new Arranging(BODY, Choice.of(Area.of(BODY.map())).on(PIECE));

    assertThat(whole.turn(Turn.CLOCKWISE).orElseThrow().of(PIECE).clear())
        .containsExactly(clearing(2, 0, 4, 2));
    assertThat(Resizing.pushing(BODY, Direction.LEFT, -1).of(PIECE).clear())
        .containsExactly(clearing(0, 1, 1, 3));
    assertThat(Resizing.pushing(BODY, Direction.LEFT, -3).of(PIECE).clear()).isEmpty();
  }

  @Test
  void oneGoesWithTheCellsThatHoldItAndLeavesThoseThatItPassesOver() {
    Piece piece = PIECE.withClear(List.of(clearing(0, 0, 0, 1), clearing(1, 0, 1, 0)));
    Choice choice = Choice.of(new Area(0, 0, 1, 3));
    Patch copy = Patch.copy(BODY, choice.on(piece));

    for (int step = 0; step < 2; step++) {
      Draft moved =
          new Arranging(piece.body(), choice.on(piece)).nudge(Direction.RIGHT).orElseThrow();
      piece = moved.of(piece);
      choice = moved.choice().orElseThrow();
    }

    Arranging arranging = new Arranging(BODY, choice.on(piece));
    assertThat(piece.clear()).containsExactly(clearing(2, 0, 2, 1), clearing(1, 0, 1, 0));
    assertThat(arranging.delete("Cut").orElseThrow().of(piece).clear())
        .containsExactly(clearing(1, 0, 1, 0));
    assertThat(arranging.paste(copy, new Cell(4, 2)).of(piece).clear())
        .hasSize(3)
        .endsWith(clearing(4, 2, 4, 3));
  }

  @Test
  void theToolIsPutDownOnAHole() {
    assertThat(CLEARING.on(BODY.map(), List.of(), false).instrument()).isEqualTo(Instrument.SELECT);
  }
}
