package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;

/** Finds the faults of a piece by itself. {@link Library#unmatched} checks it against the others. */
public final class PieceCheck {
  private final Piece piece;
  private final TileMap map;
  private final List<Fault> faults = new ArrayList<>();

  private PieceCheck(Piece piece) {
    this.piece = piece;
    map = piece.body().map();
  }

  public static List<Fault> faultsOf(Piece piece) {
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
          Fault.Kind.NOT_SQUARE,
          "is " + map.width() + " by " + map.height() + " tiles, but a piece is square; grow it",
          List.of());
    }
    holdsOnlyAs(Role.START, Tile.TEE, "tee");
    holdsOnlyAs(Role.FINISH, Tile.CUP, "cup");
  }

  private void holdsOnlyAs(Role role, Tile tile, String word) {
    List<Cell> cells = map.cellsOf(tile);
    if (piece.role() != role && !cells.isEmpty()) {
      add(
          Fault.Kind.WRONG_ROLE,
          "has a " + word + " but is no " + role.word() + "; remove it, or change the role",
          cells);
    } else if (piece.role() == role && cells.isEmpty()) {
      add(
          Fault.Kind.WRONG_ROLE,
          "is a " + role.word() + " but has no " + word + "; add '" + tile.glyph() + "'",
          cells);
    } else if (cells.size() > 1) {
      add(Fault.Kind.WRONG_ROLE, "has " + cells.size() + " " + word + "s; keep one", cells);
    }
  }

  private void crossing() {
    List<Opening> openings = Opening.all(map);
    if (openings.isEmpty()) {
      add(Fault.Kind.UNCROSSABLE, "has no opening; paint green up to a side", List.of());
    }
    Crossings crossings = new Crossings(piece.body());
    for (Opening opening : openings) {
      if (!isOfUse(opening, crossings)) {
        add(
            Fault.Kind.UNCROSSABLE,
            "cannot be crossed: no way joins its " + opening.label() + ", to " + aim(),
            opening.cellsIn(map));
      }
    }
  }

  /** A ramp or a one-way portal may leave a green with a way in one direction only. */
  private boolean isOfUse(Opening opening, Crossings crossings) {
    if (piece.role() != Role.GREEN) {
      return piece.role() == Role.START
          ? crossings.leadsFromTee(List.of(opening))
          : crossings.leadsToCup(opening);
    }
    for (Opening other : Opening.all(map)) {
      if (other.side() != opening.side()
          && (crossings.leads(opening, List.of(other))
              || crossings.leads(other, List.of(opening)))) {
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

  private void add(Fault.Kind kind, String predicate, List<Cell> cells) {
    faults.add(new Fault(kind, "Piece " + piece.name() + " " + predicate, cells));
  }
}
