package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.BEND;
import static dev.puttsmith.game.pieces.TestPieces.FINISH;
import static dev.puttsmith.game.pieces.TestPieces.LANE;
import static dev.puttsmith.game.pieces.TestPieces.START;
import static dev.puttsmith.game.pieces.TestPieces.piece;
import static dev.puttsmith.game.pieces.TestPieces.turning;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrientedPieceTest {
  @Test
  void voidBlocksWaterAndTheBackOfABankCloseASide() {
    TileMap map = TileMap.of(".z_.#.~.FJ ..........");

    assertThat(PieceOpening.along(map, Direction.UP))
        .extracting(PieceOpening::label)
        .containsExactly(
            "top side, columns 0 to 1",
            "top side, column 3",
            "top side, column 5",
            "top side, column 7",
            "top side, column 9");
  }

  @Test
  void sidesJoinOnlyWhenTheirOpenCellsCoincide() {
    OrientedPiece lane = OrientedPiece.of(LANE);
    OrientedPiece narrow =
        OrientedPiece.of(piece("Narrow", PieceRole.GREEN, "_..__ _..__ _..__ _..__ _..__"));

    assertThat(lane.joins(Direction.UP, OrientedPiece.of(FINISH))).isTrue();
    assertThat(lane.joins(Direction.UP, narrow)).isFalse();
    assertThat(lane.joins(Direction.LEFT, lane)).isFalse();
  }

  @Test
  void waysOfLyingThatLookAlikeCountOnce() {
    assertThat(OrientedPiece.all(LANE)).hasSize(1);
    assertThat(OrientedPiece.all(turning(LANE)))
        .extracting(OrientedPiece::label)
        .containsExactly("Lane", "Lane (turned 90°)");
    assertThat(OrientedPiece.all(BEND)).hasSize(4);
  }

  @Test
  void devicesAndClearingsTurnWithTheirPiece() {
    Hole body = LANE.body().withDevices(List.of(DeviceKind.FAN.at(new Point(1, 0))));
    ClearArea clearArea = new ClearArea(new Cell(1, 0), new Cell(2, 1));
    Piece piece = new Piece(body, PieceRole.GREEN, List.of(), 1, true, false, List.of(clearArea));

    OrientedPiece turned = new OrientedPiece(piece, Orientation.QUARTER);

    assertThat(turned.body().devices())
        .containsExactly(DeviceKind.FAN.at(new Point(4, 1)).with(DirectedGadgetDials.ANGLE, 90));
    assertThat(turned.clear()).containsExactly(new ClearArea(new Cell(4, 1), new Cell(3, 2)));
  }

  @Test
  void whatFitsASideRespectsRoles() {
    PieceLibrary library = new PieceLibrary(List.of(START, LANE, FINISH));

    assertThat(library.fitting(OrientedPiece.of(LANE), Direction.UP))
        .extracting(OrientedPiece::label)
        .containsExactly("Lane", "Finish");
    assertThat(library.fitting(OrientedPiece.of(LANE), Direction.DOWN))
        .extracting(OrientedPiece::label)
        .containsExactly("Start", "Lane");
  }

  @Test
  void aPieceThatFitsOnlyItselfIsUnmatchedOnceThereAreOthers() {
    Piece narrow = turning(piece("Narrow", PieceRole.GREEN, "__.__ __.__ __.__ __.__ __.__"));

    assertThat(new PieceLibrary(List.of(narrow)).unmatched(narrow)).isEmpty();
    assertThat(new PieceLibrary(List.of(START, narrow, FINISH)).unmatched(narrow)).hasSize(2);
  }

  @Test
  void anOpeningIsUnmatchedOnlyIfNoTurnFindsItAPartner() {
    Piece spur = piece("Spur", PieceRole.GREEN, "_..._ _..._ _.... _..._ _..._");

    assertThat(new PieceLibrary(List.of(START, spur, FINISH)).unmatched(spur))
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.message()).contains("right side of Spur", "row 2");
              assertThat(fault.cells()).containsExactly(new Cell(4, 2));
            });
    assertThat(new PieceLibrary(List.of(START, BEND, FINISH)).unmatched(BEND)).isEmpty();
  }
}
