package dev.puttsmith.dsl.edit;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MSlope;

/** Changes, adds and removes the slopes of a hole's map. */
final class SlopeEdits extends ClauseListEdits<MSlope, Slope> {
  private final MMappedDeclaration hole;
  private final double tileMetres;

  private SlopeEdits(TextRewrite rewrite, MMappedDeclaration hole, double tileMetres) {
    super(rewrite);
    this.hole = hole;
    this.tileMetres = tileMetres;
  }

  static void apply(TextRewrite rewrite, MMappedDeclaration hole, Hole now, Hole wanted) {
    new SlopeEdits(rewrite, hole, wanted.tileMetres())
        .edit(
            hole.getSlopes(),
            now.land().slopes(),
            wanted.land().slopes(),
            now.tileMetres() != wanted.tileMetres());
  }

  static String textOf(Slope slope) {
    return "slope "
        + NumberEdits.corners(slope.from(), slope.to())
        + NumberEdits.settings(SlopeDials.DIALS, slope.dials());
  }

  @Override
  String write(Slope slope) {
    return textOf(slope);
  }

  @Override
  void change(MSlope clause, Slope now, Slope wanted) {
    NumberEdits.setCorners(rewrite, clause, wanted.from(), wanted.to());
    NumberEdits.setDials(rewrite, clause, wanted.dials(), tileMetres);
  }

  @Override
  void append(String text) {
    ClauseEdits.add(rewrite, hole, MGolfPackage.Literals.MAPPED_DECLARATION__SLOPES, text);
  }
}
