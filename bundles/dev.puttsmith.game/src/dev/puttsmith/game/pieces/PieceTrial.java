package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A piece played alone. It keeps its size and coordinates, and rails close its openings. */
public final class PieceTrial {
  private PieceTrial() {}

  /**
   * From its tee, or else from its lowest opening.
   *
   * @return empty if the piece has no two places between which to play
   */
  public static Optional<Hole> of(Piece piece) {
    TileMap map = piece.body().map();
    Optional<Cell> tee = map.first(Tile.TEE);
    if (tee.isPresent()) {
      return from(piece, tee.get(), PieceOpening.all(map));
    }
    return PieceOpening.all(map).stream()
        .max(Comparator.comparingInt(opening -> opening.middleIn(map).row()))
        .flatMap(opening -> from(piece, opening));
  }

  /**
   * From an opening to the piece's cup, or else to the farthest other opening that the ball can
   * reach, or else to where its tee was.
   */
  public static Optional<Hole> from(Piece piece, PieceOpening entrance) {
    TileMap map = piece.body().map();
    List<PieceOpening> exits = PieceOpening.all(map);
    exits.remove(entrance);
    return from(piece, plainCellOf(entrance, map), exits);
  }

  private static Optional<Hole> from(Piece piece, Cell tee, List<PieceOpening> exits) {
    TileMap map = piece.body().map();
    Optional<Cell> cup = map.first(Tile.CUP);
    if (cup.isEmpty()) {
      cup = exits.isEmpty() ? map.first(Tile.TEE) : Optional.of(farthest(piece, tee, exits));
    }
    return cup.filter(cell -> !cell.equals(tee))
        .map(cell -> piece.body().withMap(marked(map, tee, cell)));
  }

  private static Cell farthest(Piece piece, Cell tee, List<PieceOpening> exits) {
    PathFinder pathFinder = new PathFinder(piece.body());
    Cell farthest = null;
    double longest = Double.NEGATIVE_INFINITY;
    for (PieceOpening exit : exits) {
      Cell cell = plainCellOf(exit, piece.body().map());
      PathFinder.DistanceField field = pathFinder.to(List.of(cell));
      double length = field.reaches(tee) ? field.distanceFrom(PathFinder.centreOf(tee)) : -1;
      if (length > longest) {
        farthest = cell;
        longest = length;
      }
    }
    return farthest;
  }

  /** The middle, or the nearest cell to it that holds nothing which a tee or a cup would erase. */
  private static Cell plainCellOf(PieceOpening opening, TileMap map) {
    Cell middle = opening.middleIn(map);
    return opening.cellsIn(map).stream()
        .filter(cell -> map.tileAt(cell) == Tile.GREEN)
        .min(
            Comparator.comparingDouble(
                cell -> PathFinder.centreOf(cell).distanceTo(PathFinder.centreOf(middle))))
        .orElse(middle);
  }

  private static TileMap marked(TileMap map, Cell tee, Cell cup) {
    return map.withRows(
        PieceTemplates.rows(
            map.width(),
            map.height(),
            cell -> {
              if (cell.equals(tee) || cell.equals(cup)) {
                return (cell.equals(tee) ? Tile.TEE : Tile.CUP).glyph();
              }
              return map.tileAt(cell) == Tile.TEE ? Tile.GREEN.glyph() : map.glyphAt(cell);
            }));
  }
}
