package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;

/** A piece, turned or mirrored in one way. */
public final class OrientedPiece {
  private final Piece piece;
  private final Orientation orientation;
  private final Hole body;
  private final List<List<PieceOpening>> openings = new ArrayList<>();

  public OrientedPiece(Piece piece, Orientation orientation) {
    this.piece = piece;
    this.orientation = orientation;
    body = orientation.of(piece.body());
    for (Direction side : Direction.values()) {
      openings.add(List.copyOf(PieceOpening.along(body.map(), side)));
    }
  }

  /** The piece as it is drawn. */
  public static OrientedPiece of(Piece piece) {
    return new OrientedPiece(piece, Orientation.AS_DRAWN);
  }

  /** Every way that the piece allows and that looks different, beginning with the one drawn. */
  public static List<OrientedPiece> all(Piece piece) {
    List<OrientedPiece> all = new ArrayList<>();
    for (Orientation orientation : piece.orientations()) {
      OrientedPiece oriented = new OrientedPiece(piece, orientation);
      if (all.stream().noneMatch(oriented::looksLike)) {
        all.add(oriented);
      }
    }
    return all;
  }

  public Piece piece() {
    return piece;
  }

  public Orientation orientation() {
    return orientation;
  }

  /** The piece's map and devices, as they lie now. */
  public Hole body() {
    return body;
  }

  public List<PieceOpening> openings(Direction side) {
    return openings.get(side.ordinal());
  }

  public boolean opens(Direction side) {
    return !openings(side).isEmpty();
  }

  /** Whether a neighbour on that side is open in the very same cells, and in at least one. */
  public boolean joins(Direction side, OrientedPiece neighbour) {
    List<PieceOpening> mine = openings(side);
    List<PieceOpening> theirs = neighbour.openings(side.opposite());
    boolean same = opens(side) && mine.size() == theirs.size();
    for (int i = 0; same && i < mine.size(); i++) {
      same = mine.get(i).partner().equals(theirs.get(i));
    }
    return same && piece.side() == neighbour.piece.side();
  }

  /** Such as "Elbow", or "Elbow (mirrored, turned 90°)". */
  public String label() {
    List<String> changes = new ArrayList<>();
    if (orientation.mirrored()) {
      changes.add("mirrored");
    }
    if (orientation.quarters() != 0) {
      changes.add("turned " + 90 * orientation.quarters() + "°");
    }
    return piece.name() + (changes.isEmpty() ? "" : " (" + String.join(", ", changes) + ")");
  }

  /** The piece's clearings, as they lie now. */
  public List<ClearArea> clear() {
    List<ClearArea> clear = new ArrayList<>();
    TileMap drawn = piece.body().map();
    for (ClearArea clearArea : piece.clear()) {
      clear.add(
          new ClearArea(
              orientation.of(clearArea.from(), drawn), orientation.of(clearArea.to(), drawn)));
    }
    return clear;
  }

  private boolean looksLike(OrientedPiece other) {
    return body.map().equals(other.body.map())
        && body.devices().equals(other.body.devices())
        && body.land().equals(other.body.land());
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof OrientedPiece oriented
        && orientation == oriented.orientation
        && piece.equals(oriented.piece);
  }

  @Override
  public int hashCode() {
    return piece.name().hashCode() * 31 + orientation.ordinal();
  }

  @Override
  public String toString() {
    return label();
  }
}
