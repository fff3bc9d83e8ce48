package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import java.util.List;

/**
 * A hole made of pieces.
 *
 * @param scattered those of the hole's devices that belong to no piece
 * @param hole ready to play, with its estimated par
 */
public record GeneratedHole(PieceArrangement arrangement, List<Device> scattered, Hole hole) {
  public GeneratedHole {
    scattered = List.copyOf(scattered);
  }
}
