package dev.puttsmith.workbench.runs;

import dev.puttsmith.game.pieces.PieceArrangement;
import java.util.Optional;

/**
 * A request to generate one hole.
 *
 * @param laid the pieces, if they were laid by hand; the seed then only scatters the devices
 */
public record HoleRequest(int seed, int number, Optional<PieceArrangement> laid) {
  public HoleRequest(int seed, int number) {
    this(seed, number, Optional.empty());
  }
}
