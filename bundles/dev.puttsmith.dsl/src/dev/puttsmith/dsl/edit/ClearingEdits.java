package dev.puttsmith.dsl.edit;

import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.PieceDeclaration;

/** Changes, adds and removes the clearings of a piece. */
final class ClearingEdits extends ClauseList<ClearClause, Clearing> {
  private final PieceDeclaration piece;

  ClearingEdits(Rewrite rewrite, PieceDeclaration piece) {
    super(rewrite);
    this.piece = piece;
  }

  static String textOf(Clearing clearing) {
    return "clear " + NumberEdits.corners(clearing.from(), clearing.to());
  }

  @Override
  String write(Clearing clearing) {
    return textOf(clearing);
  }

  @Override
  void change(ClearClause clause, Clearing now, Clearing wanted) {
    NumberEdits.setCorners(rewrite, clause.getFrom(), clause.getTo(), wanted.from(), wanted.to());
  }

  @Override
  void append(String text) {
    ClauseEdits.add(rewrite, piece, ClearClause.class, text);
  }
}
