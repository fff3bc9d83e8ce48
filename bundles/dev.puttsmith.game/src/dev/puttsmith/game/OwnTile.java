package dev.puttsmith.game;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A tile that a file defines. It wins over a built-in tile with the same glyph.
 *
 * @param like the built-in tile that it otherwise behaves as; one of {@link #BASES}
 * @param colour as {@code 0xRRGGBB}; empty for that of the tile it is like
 */
public record OwnTile(
    String name,
    String title,
    int glyph,
    Tile like,
    OptionalInt colour,
    Dials dials,
    Optional<Art> art) {
  public static final List<Tile> BASES = List.of(Tile.GREEN, Tile.SAND, Tile.BLOCK, Tile.WATER);
}
