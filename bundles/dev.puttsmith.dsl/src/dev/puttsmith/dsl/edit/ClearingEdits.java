package dev.puttsmith.dsl.edit;

import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MPiece;

/** Changes, adds and removes the clearings of a piece. */
final class ClearingEdits extends ClauseListEdits<MClearArea, ClearArea> {
  private final MPiece piece;

  ClearingEdits(TextRewrite rewrite, MPiece piece) {
    super(rewrite);
    this.piece = piece;
  }

  static String textOf(ClearArea clearArea) {
    return "clear " + NumberEdits.corners(clearArea.from(), clearArea.to());
  }

  @Override
  String write(ClearArea clearArea) {
    return textOf(clearArea);
  }

  @Override
  void change(MClearArea clause, ClearArea now, ClearArea wanted) {
    NumberEdits.setCorners(rewrite, clause, wanted.from(), wanted.to());
  }

  @Override
  void append(String text) {
    ClauseEdits.add(rewrite, piece, MGolfPackage.Literals.PIECE__CLEAR_AREAS, text);
  }
}
