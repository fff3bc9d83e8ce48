package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.piece;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PieceTrialTest {
  @ParameterizedTest
  @CsvSource({
    "GREEN, _._ _._ _._, DOWN, _H_ _._ _S_",
    "GREEN, _._ _._ _._, UP, _S_ _._ _H_",
    "GREEN, _._ _.. _._, DOWN, _H_ _.. _S_",
    "GREEN, _._ _.. _._, RIGHT, _H_ _.S _._",
    "FINISH, ___ _H_ _._, DOWN, ___ _H_ _S_",
    "START, _._ _S_ ___, UP, _S_ _H_ ___"
  })
  void aPieceIsPlayedFromAnyOpening(PieceRole role, String rows, Direction side, String played) {
    Piece piece = piece("P", role, rows);

    assertThat(
            PieceTrial.from(piece, PieceOpening.along(piece.body().map(), side).get(0))
                .map(Hole::map))
        .contains(TileMap.of(played));
  }

  @Test
  void unlessToldItIsPlayedFromItsTeeOrFromBelow() {
    assertThat(PieceTrial.of(piece("P", PieceRole.START, "_._ _S_ ___")).map(Hole::map))
        .contains(TileMap.of("_H_ _S_ ___"));
    assertThat(PieceTrial.of(piece("P", PieceRole.GREEN, "___ _.. _._")).map(Hole::map))
        .contains(TileMap.of("___ _.H _S_"));
  }

  @Test
  void aDeadEndHasNothingToPlayTo() {
    assertThat(PieceTrial.of(piece("P", PieceRole.GREEN, "___ _._ _._"))).isEmpty();
  }
}
