package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MSite;
import java.util.List;

/** Moves, turns, adds and removes the berths of a site. */
final class BerthEdits extends ClauseListEdits<MHolePlacement, HolePlacement> {
  private final MSite site;

  BerthEdits(TextRewrite rewrite, MSite site) {
    super(rewrite);
    this.site = site;
  }

  static String textOf(HolePlacement placement, MeasureSystem units) {
    return "place "
        + placement.hole()
        + " at "
        + NumberEdits.position(placement.at(), units)
        + NumberEdits.settings(HolePlacementDials.DIALS, placement.dials(), units);
  }

  @Override
  String write(HolePlacement placement) {
    return textOf(placement, rewrite.units());
  }

  @Override
  void change(MHolePlacement clause, HolePlacement now, HolePlacement wanted) {
    rewrite.replace(
        NodeSpans.span(clause, MGolfPackage.Literals.HOLE_PLACEMENT__HOLE), wanted.hole());
    NumberEdits.set(rewrite, clause.getAt(), wanted.at(), 1);
    NumberEdits.setDials(rewrite, clause, wanted.dials(), 1);
  }

  @Override
  void append(String text) {
    List<MHolePlacement> berths = site.getPlacements();
    if (berths.isEmpty()) {
      rewrite.addFirst(site, text);
    } else {
      rewrite.addLast(site, berths, text);
    }
  }
}
