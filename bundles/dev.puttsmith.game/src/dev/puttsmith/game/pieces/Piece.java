package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.RunDials;
import java.util.List;

/**
 * A square of course that joins others at its openings.
 *
 * @param body its name, title, map and devices, in the form that the editors paint
 * @param weight how often it is chosen, against the others that fit
 * @param turns whether it may be turned by quarters
 * @param mirrors whether it may be mirrored
 * @param clear where no device is scattered
 */
public record Piece(
    Hole body,
    PieceRole role,
    List<String> tags,
    double weight,
    boolean turns,
    boolean mirrors,
    List<ClearArea> clear) {
  /** Tiles along a side, unless a piece and its run say otherwise. */
  public static final int STANDARD_SIDE = (int) RunDials.SIDE.standard();

  public Piece {
    tags = List.copyOf(tags);
    clear = List.copyOf(clear);
  }

  public String name() {
    return body.name();
  }

  /** Tiles along its side; the longer one, if it is not square. */
  public int side() {
    return Math.max(body.map().width(), body.map().height());
  }

  /** The ways in which it may lie, beginning with the one that is drawn. */
  public List<Orientation> orientations() {
    return Orientation.allowed(turns, mirrors);
  }

  public Piece withBody(Hole newBody) {
    return new Piece(newBody, role, tags, weight, turns, mirrors, clear);
  }

  public Piece withRole(PieceRole newRole) {
    return new Piece(body, newRole, tags, weight, turns, mirrors, clear);
  }

  public Piece withTags(List<String> newTags) {
    return new Piece(body, role, newTags, weight, turns, mirrors, clear);
  }

  public Piece withWeight(double newWeight) {
    return new Piece(body, role, tags, newWeight, turns, mirrors, clear);
  }

  public Piece allowing(boolean turning, boolean mirroring) {
    return new Piece(body, role, tags, weight, turning, mirroring, clear);
  }

  public Piece withClear(List<ClearArea> newClear) {
    return new Piece(body, role, tags, weight, turns, mirrors, newClear);
  }
}
