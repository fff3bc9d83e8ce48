package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.piece;
import static dev.puttsmith.game.pieces.TestPieces.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PieceTemplatesTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 4, 7, 16, 50})
  void starterPiecesOfAnySizeMakeAHole(int side) {
    Piece[] pieces = {
      PieceTemplates.starter("Finish", PieceRole.FINISH, side),
      PieceTemplates.starter("Green", PieceRole.GREEN, side),
      PieceTemplates.starter("Start", PieceRole.START, side)
    };
    PieceLibrary library = new PieceLibrary(List.of(pieces));

    assertThat(pieces).flatExtracting(PieceCheck::faultsOf).isEmpty();
    assertThat(pieces).flatExtracting(library::unmatched).isEmpty();
    assertThat(stacked(pieces).faults()).isEmpty();
  }

  @Test
  void growingCarriesOpeningsOutAndMovesDevicesAlong() {
    Piece small = piece("P", PieceRole.GREEN, "___ _z. _._", DeviceKind.PICKUP.at(new Point(1, 1)));

    Piece grown = PieceTemplates.grown(small, 5);

    assertThat(grown.body().map()).isEqualTo(TileMap.of("_____ _____ __z.. __.__ __.__"));
    assertThat(grown.body().devices()).extracting(Device::at).containsExactly(new Point(2, 2));
    assertThat(PieceTemplates.grown(grown, 3)).isEqualTo(grown);
  }
}
