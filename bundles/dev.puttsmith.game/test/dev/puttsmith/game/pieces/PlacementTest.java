package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.Pieces.BEND;
import static dev.puttsmith.game.pieces.Pieces.FINISH;
import static dev.puttsmith.game.pieces.Pieces.LANE;
import static dev.puttsmith.game.pieces.Pieces.START;
import static dev.puttsmith.game.pieces.Pieces.piece;
import static dev.puttsmith.game.pieces.Pieces.turning;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlacementTest {
  @Test
  void voidBlocksWaterAndTheBackOfABankCloseASide() {
    TileMap map = TileMap.of(".z_.#.~.FJ ..........");

    assertThat(Opening.along(map, Direction.UP))
        .extracting(Opening::label)
        .containsExactly(
            "top side, columns 0 to 1",
            "top side, column 3",
            "top side, column 5",
            "top side, column 7",
            "top side, column 9");
  }

  @Test
  void sidesJoinOnlyWhenTheirOpenCellsCoincide() {
    Placement lane = Placement.of(LANE);
    Placement narrow = Placement.of(piece("Narrow", Role.GREEN, "_..__ _..__ _..__ _..__ _..__"));

    assertThat(lane.joins(Direction.UP, Placement.of(FINISH))).isTrue();
    assertThat(lane.joins(Direction.UP, narrow)).isFalse();
    assertThat(lane.joins(Direction.LEFT, lane)).isFalse();
  }

  @Test
  void waysOfLyingThatLookAlikeCountOnce() {
    assertThat(Placement.all(LANE)).hasSize(1);
    assertThat(Placement.all(turning(LANE)))
        .extracting(Placement::label)
        .containsExactly("Lane", "Lane (turned 90°)");
    assertThat(Placement.all(BEND)).hasSize(4);
  }

  @Test
  void devicesAndClearingsTurnWithTheirPiece() {
    Hole body = LANE.body().withDevices(List.of(DeviceKind.FAN.at(new Point(1, 0))));
    Clearing clearing = new Clearing(new Cell(1, 0), new Cell(2, 1));
    Piece piece = new Piece(body, Role.GREEN, List.of(), 1, true, false, List.of(clearing));

    Placement turned = new Placement(piece, Orientation.QUARTER);

    assertThat(turned.body().devices())
        .containsExactly(DeviceKind.FAN.at(new Point(4, 1)).with(Gadget.ANGLE, 90));
    assertThat(turned.clear()).containsExactly(new Clearing(new Cell(4, 1), new Cell(3, 2)));
  }

  @Test
  void whatFitsASideRespectsRoles() {
    Library library = new Library(List.of(START, LANE, FINISH));

    assertThat(library.fitting(Placement.of(LANE), Direction.UP))
        .extracting(Placement::label)
        .containsExactly("Lane", "Finish");
    assertThat(library.fitting(Placement.of(LANE), Direction.DOWN))
        .extracting(Placement::label)
        .containsExactly("Start", "Lane");
  }

  @Test
  void aPieceThatFitsOnlyItselfIsUnmatchedOnceThereAreOthers() {
    Piece narrow = turning(piece("Narrow", Role.GREEN, "__.__ __.__ __.__ __.__ __.__"));

    assertThat(new Library(List.of(narrow)).unmatched(narrow)).isEmpty();
    assertThat(new Library(List.of(START, narrow, FINISH)).unmatched(narrow)).hasSize(2);
  }

  @Test
  void anOpeningIsUnmatchedOnlyIfNoTurnFindsItAPartner() {
    Piece spur = piece("Spur", Role.GREEN, "_..._ _..._ _.... _..._ _..._");

    assertThat(new Library(List.of(START, spur, FINISH)).unmatched(spur))
        .singleElement()
        .satisfies(
            fault -> {
              assertThat(fault.message()).contains("right side of Spur", "row 2");
              assertThat(fault.cells()).containsExactly(new Cell(4, 2));
            });
    assertThat(new Library(List.of(START, BEND, FINISH)).unmatched(BEND)).isEmpty();
  }
}
