package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.Pieces.piece;
import static dev.puttsmith.game.pieces.Pieces.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SketchTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 4, 7, 16, 50})
  void starterPiecesOfAnySizeMakeAHole(int side) {
    Piece[] pieces = {
      Sketch.starter("Finish", Role.FINISH, side),
      Sketch.starter("Green", Role.GREEN, side),
      Sketch.starter("Start", Role.START, side)
    };
    Library library = new Library(List.of(pieces));

    assertThat(pieces).flatExtracting(PieceCheck::faultsOf).isEmpty();
    assertThat(pieces).flatExtracting(library::unmatched).isEmpty();
    assertThat(stacked(pieces).faults()).isEmpty();
  }

  @Test
  void growingCarriesOpeningsOutAndMovesDevicesAlong() {
    Piece small = piece("P", Role.GREEN, "___ _z. _._", DeviceKind.PICKUP.at(new Point(1, 1)));

    Piece grown = Sketch.grown(small, 5);

    assertThat(grown.body().map()).isEqualTo(TileMap.of("_____ _____ __z.. __.__ __.__"));
    assertThat(grown.body().devices()).extracting(Device::at).containsExactly(new Point(2, 2));
    assertThat(Sketch.grown(grown, 3)).isEqualTo(grown);
  }
}
