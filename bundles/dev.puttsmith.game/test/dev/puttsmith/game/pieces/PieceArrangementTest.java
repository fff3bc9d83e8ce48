package dev.puttsmith.game.pieces;

import static dev.puttsmith.game.pieces.TestPieces.FINISH;
import static dev.puttsmith.game.pieces.TestPieces.LANE;
import static dev.puttsmith.game.pieces.TestPieces.START;
import static dev.puttsmith.game.pieces.TestPieces.piece;
import static dev.puttsmith.game.pieces.TestPieces.stacked;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class PieceArrangementTest {
  private static final Piece SPLIT =
      piece("Split", PieceRole.GREEN, "_..._ _..._ _..._ _..._ _.~._");

  @Test
  void matchedPiecesPlayAsOneHole() {
    PieceArrangement arrangement = stacked(FINISH, LANE, START);
    Round round = new Round(arrangement.toHole("A").scene());

    round.play(new Stroke(0, 7, 0));

    assertThat(arrangement.faults()).isEmpty();
    assertThat(round.holed()).isTrue();
  }

  @Test
  void aRailPartsSidesThatDoNotMatch() {
    PieceArrangement arrangement = stacked(FINISH, SPLIT, START);

    assertThat(arrangement.toHole("A").devices())
        .containsExactly(new Bank(new Point(0.5, 9.5), new Point(3.5, 9.5)));
    assertThat(arrangement.faults())
        .extracting(PieceFault::kind)
        .containsExactly(PieceFault.Kind.UNCROSSABLE_PIECE, PieceFault.Kind.UNMATCHED_OPENING);
  }

  @Test
  void anOpeningWithNoNeighbourHasARail() {
    Hole hole = stacked(FINISH, LANE, START).without(new Cell(0, 1)).toHole("A");
    Round round = new Round(hole.scene());

    assertThat(round.play(new Stroke(0, 5, 0)).penalty()).isZero();
    assertThat(round.lie().y()).isGreaterThan(9.5);
  }

  @Test
  void aHoleNeedsOneStartAndOneFinish() {
    assertThat(stacked(LANE, START, START).faults())
        .extracting(PieceFault::message)
        .contains(
            "A hole needs one start piece, and this has 2",
            "A hole needs one finish piece, and this has none");
    assertThat(PieceArrangement.empty(2, 2, 5).faults()).hasSize(2);
  }

  @Test
  void aSlotAdmitsWhatJoinsItsNeighbours() {
    PieceArrangement gap = stacked(FINISH, LANE, START).without(new Cell(0, 1));

    assertThat(gap.admits(new Cell(0, 1), OrientedPiece.of(LANE))).isTrue();
    assertThat(gap.admits(new Cell(0, 1), OrientedPiece.of(SPLIT))).isFalse();
  }

  @Test
  void portalLettersAndNamesStayWithinTheirPiece() {
    Piece warp =
        piece(
            "Warp",
            PieceRole.GREEN,
            "_..._ _p.._ _____ _P.._ _..._",
            new PortalPair("Purple", new Point(3, 3), new Point(3, 1)));

    Hole hole = stacked(FINISH, warp, warp, START).toHole("A");

    assertThat(hole.map().toString()).doesNotContain("P", "p");
    assertThat(hole.devices())
        .containsExactly(
            new PortalPair("WarpPurple", new Point(3, 8), new Point(3, 6)),
            new PortalPair("WarpPurple2", new Point(1, 8), new Point(1, 6)),
            new PortalPair("WarpPurple3", new Point(3, 13), new Point(3, 11)),
            new PortalPair("WarpPurple4", new Point(1, 13), new Point(1, 11)));
  }

  @Test
  void tilesThatShareAGlyphStayThemselves() {
    Piece sandy = piece("Sandy", PieceRole.GREEN, "_..._ _..._ _.z._ _..._ _..._");

    TileMap map = stacked(sandy, withTile(sandy, "Ice"), withTile(sandy, "Moss")).toHole("A").map();

    assertThat(map.tileAt(new Cell(2, 2))).isEqualTo(Tile.SAND);
    assertThat(map.ownTileAt(new Cell(2, 7)).map(OwnTile::name)).contains("Ice");
    assertThat(map.ownTileAt(new Cell(2, 12)).map(OwnTile::name)).contains("Moss");
  }

  private static Piece withTile(Piece piece, String name) {
    OwnTile tile =
        new OwnTile(name, name, 'z', Tile.GREEN, OptionalInt.empty(), Dials.NONE, Optional.empty());
    return piece.withBody(piece.body().withMap(piece.body().map().withOwnTiles(List.of(tile))));
  }
}
