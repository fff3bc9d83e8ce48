package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the faults of a piece by itself. {@link PieceLibrary#unmatched} checks it against the
 * others.
 */
public final class PieceCheck {
  private final Piece piece;
  private final TileMap map;
  private final List<PieceFault> faults = new ArrayList<>();

  private PieceCheck(Piece piece) {
    this.piece = piece;
    map = piece.body().map();
  }

  public static List<PieceFault> faultsOf(Piece piece) {
    PieceCheck check = new PieceCheck(piece);
    check.shapeAndRole();
    if (check.faults.isEmpty()) {
      check.crossing();
    }
    return check.faults;
  }

  /** Whether it is square, and has a tee or a cup just as its role says. */
  static boolean isWellFormed(Piece piece) {
    PieceCheck check = new PieceCheck(piece);
    check.shapeAndRole();
    return check.faults.isEmpty();
  }

  private void shapeAndRole() {
    if (map.width() != map.height()) {
      add(
          PieceFault.Kind.PIECE_NOT_SQUARE,
          "is " + map.width() + " by " + map.height() + " tiles, but a piece is square; grow it",
          List.of());
    }
    holdsOnlyAs(PieceRole.START, Tile.TEE, "tee");
    holdsOnlyAs(PieceRole.FINISH, Tile.CUP, "cup");
  }

  private void holdsOnlyAs(PieceRole role, Tile tile, String word) {
    List<Cell> cells = map.cellsOf(tile);
    if (piece.role() != role && !cells.isEmpty()) {
      add(
          PieceFault.Kind.PIECE_ROLE,
          "has a " + word + " but is no " + role.word() + "; remove it, or change the role",
          cells);
    } else if (piece.role() == role && cells.isEmpty()) {
      add(
          PieceFault.Kind.PIECE_ROLE,
          "is a " + role.word() + " but has no " + word + "; add '" + tile.glyph() + "'",
          cells);
    } else if (cells.size() > 1) {
      add(PieceFault.Kind.PIECE_ROLE, "has " + cells.size() + " " + word + "s; keep one", cells);
    }
  }

  private void crossing() {
    List<PieceOpening> openings = PieceOpening.all(map);
    if (openings.isEmpty()) {
      add(PieceFault.Kind.UNCROSSABLE_PIECE, "has no opening; paint green up to a side", List.of());
    }
    PieceConnectivity connectivity = new PieceConnectivity(piece.body());
    for (PieceOpening opening : openings) {
      if (!isOfUse(opening, connectivity)) {
        add(
            PieceFault.Kind.UNCROSSABLE_PIECE,
            "cannot be crossed: no way joins its " + opening.label() + ", to " + aim(),
            opening.cellsIn(map));
      }
    }
  }

  /** A ramp or a one-way portal may leave a green with a way in one direction only. */
  private boolean isOfUse(PieceOpening opening, PieceConnectivity connectivity) {
    if (piece.role() != PieceRole.GREEN) {
      return piece.role() == PieceRole.START
          ? connectivity.leadsFromTee(List.of(opening))
          : connectivity.leadsToCup(opening);
    }
    for (PieceOpening other : PieceOpening.all(map)) {
      if (other.side() != opening.side()
          && (connectivity.leads(opening, List.of(other))
              || connectivity.leads(other, List.of(opening)))) {
        return true;
      }
    }
    return false;
  }

  private String aim() {
    return switch (piece.role()) {
      case START -> "the tee";
      case GREEN -> "an opening in another side";
      case FINISH -> "the cup";
    };
  }

  private void add(PieceFault.Kind kind, String predicate, List<Cell> cells) {
    faults.add(new PieceFault(kind, "Piece " + piece.name() + " " + predicate, cells));
  }
}
