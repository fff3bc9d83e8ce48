package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Dials;
import java.util.List;

/**
 * What a stretch of a run's holes is made of.
 *
 * @param from the number of its first hole, counted from 1
 * @param to the number of its last hole
 * @param tags a piece must have one of them; when there are none, any piece will do
 */
public record Stage(int from, int to, List<String> tags, Dials dials) {

  public Stage {
    tags = List.copyOf(tags);
  }

  /** Whether its holes may hold this piece. */
  public boolean takes(Piece piece) {
    return piece.weight() > 0 && (tags.isEmpty() || tags.stream().anyMatch(piece.tags()::contains));
  }
}
