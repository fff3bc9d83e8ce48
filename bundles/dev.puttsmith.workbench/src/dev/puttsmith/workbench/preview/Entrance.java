package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Opening;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Trial;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A place from which a piece is played alone.
 *
 * @param opening empty for the piece's own tee
 */
record Entrance(Piece piece, Optional<Opening> opening) {
  /** The tee, if it has one, and then the openings from the bottom up. */
  static List<Entrance> allOf(Piece piece) {
    TileMap map = piece.body().map();
    Stream<Optional<Opening>> tee = map.first(Tile.TEE).stream().map(any -> Optional.empty());
    Stream<Optional<Opening>> openings =
        Opening.all(map).stream()
            .sorted(Comparator.comparingInt((Opening each) -> -each.middleIn(map).row()))
            .map(Optional::of);
    return Stream.concat(tee, openings).map(place -> new Entrance(piece, place)).toList();
  }

  /** Empty when there is nowhere to play to. */
  Optional<Hole> hole() {
    return opening.isPresent() ? Trial.from(piece, opening.get()) : Trial.of(piece);
  }

  /** Such as "From the left", or "From the left 2" where that side has more openings. */
  String label() {
    return "From the " + opening.map(this::nameOf).orElse("tee");
  }

  private String nameOf(Opening way) {
    List<Opening> along = Opening.along(piece.body().map(), way.side());
    return Opening.nameOf(way.side()) + (along.size() > 1 ? " " + (along.indexOf(way) + 1) : "");
  }
}
