package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.LANE;
import static dev.puttsmith.game.pieces.TestPieces.piece;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.WindmillDials;
import dev.puttsmith.physics.Point;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PieceCheckTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          GREEN  | _._ _._                       | is 3 by 2 tiles
          START  | _._ _._ ___                   | is a start but has no tee
          FINISH | _H_ _H_ _._                   | has 2 cups
          GREEN  | _._ _H_ _._                   | has a cup but is no finish
          GREEN  | ___ _._ ___                   | has no opening
          GREEN  | ___ _._ _._                   | no way joins its bottom side, column 1
          GREEN  | _._ _~_ _._                   | cannot be crossed
          GREEN  | _._ _O_ _._                   | cannot be crossed
          GREEN  | _.___ _.___ __.__ __.__ __.__ | cannot be crossed
          GREEN  | _._ _F_ _._                   | cannot be crossed
          START  | _._ _#_ _S_                   | to the tee
          FINISH | _____ __H__ __~__ __v__ __.__ | to the cup
          """)
  void aFaultSaysWhatIsWrong(PieceRole role, String rows, String words) {
    assertThat(PieceCheck.faultsOf(piece("P", role, rows)))
        .anySatisfy(fault -> assertThat(fault.message()).startsWith("Piece P ").contains(words));
  }

  @ParameterizedTest
  @CsvSource({
    "FINISH, _____ __H__ __~__ __^__ __.__",
    "GREEN, __.__ __P__ _____ __p__ __.__",
    "GREEN, .7___ L.7__ _L.7_ __L.7 ___L.",
    "GREEN, _..._ _..._ _.O._ _..._ _..._"
  })
  void rampsPortalsAndNarrowWaysCrossAPiece(PieceRole role, String rows) {
    assertThat(PieceCheck.faultsOf(piece("P", role, rows))).isEmpty();
  }

  @Property(tries = 200, seed = "5")
  void aBankFromRailToRailSealsALaneAtAnyAngle(
      @ForAll @DoubleRange(min = 1, max = 3) double left,
      @ForAll @DoubleRange(min = 1, max = 3) double right) {
    Bank across = new Bank(new Point(0.5, left), new Point(3.5, right));

    assertThat(PieceCheck.faultsOf(LANE.withBody(LANE.body().withDevices(List.of(across)))))
        .extracting(PieceFault::kind)
        .containsExactly(PieceFault.Kind.UNCROSSABLE_PIECE, PieceFault.Kind.UNCROSSABLE_PIECE);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.6, 0.9, 1.2, 1.5})
  void aWindmillCanBePassedWhereverItStands(double opening) {
    Device mill =
        DeviceKind.WINDMILL
            .at(new Point(2.25, 2))
            .with(WindmillDials.WIDTH, 5)
            .with(WindmillDials.OPENING, opening);

    assertThat(PieceCheck.faultsOf(LANE.withBody(LANE.body().withDevices(List.of(mill)))))
        .isEmpty();
  }
}
