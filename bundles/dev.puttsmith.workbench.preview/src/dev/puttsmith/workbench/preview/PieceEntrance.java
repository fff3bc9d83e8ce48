package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.game.pieces.PieceTrial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A place from which a piece is played alone.
 *
 * @param opening empty for the piece's own tee
 */
record PieceEntrance(Piece piece, Optional<PieceOpening> opening) {
  /** The tee, if it has one, and then the openings from the bottom up. */
  static List<PieceEntrance> allOf(Piece piece) {
    TileMap map = piece.body().map();
    Stream<Optional<PieceOpening>> tee = map.first(Tile.TEE).stream().map(any -> Optional.empty());
    Stream<Optional<PieceOpening>> openings =
        PieceOpening.all(map).stream()
            .sorted(Comparator.comparingInt((PieceOpening each) -> -each.middleIn(map).row()))
            .map(Optional::of);
    return Stream.concat(tee, openings).map(place -> new PieceEntrance(piece, place)).toList();
  }

  /** Empty when there is nowhere to play to. */
  Optional<Hole> hole() {
    return opening.isPresent() ? PieceTrial.from(piece, opening.get()) : PieceTrial.of(piece);
  }

  /** Such as "From the left", or "From the left 2" where that side has more openings. */
  String label() {
    return "From the " + opening.map(this::nameOf).orElse("tee");
  }

  private String nameOf(PieceOpening way) {
    List<PieceOpening> along = PieceOpening.along(piece.body().map(), way.side());
    return PieceOpening.nameOf(way.side())
        + (along.size() > 1 ? " " + (along.indexOf(way) + 1) : "");
  }
}
