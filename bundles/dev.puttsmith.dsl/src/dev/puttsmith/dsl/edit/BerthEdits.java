package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.SiteClause;
import java.util.List;

/** Moves, turns, adds and removes the berths of a site. */
final class BerthEdits extends ClauseListEdits<BerthClause, HolePlacement> {
  private final SiteClause site;

  BerthEdits(TextRewrite rewrite, SiteClause site) {
    super(rewrite);
    this.site = site;
  }

  static String textOf(HolePlacement placement) {
    return "place "
        + placement.hole()
        + " at "
        + NumberEdits.position(placement.at())
        + NumberEdits.settings(HolePlacement.DIALS, placement.dials());
  }

  @Override
  String write(HolePlacement placement) {
    return textOf(placement);
  }

  @Override
  void change(BerthClause clause, HolePlacement now, HolePlacement wanted) {
    rewrite.replace(NodeSpans.span(clause, GolfPackage.Literals.BERTH_CLAUSE__HOLE), wanted.hole());
    NumberEdits.set(rewrite, clause.getAt(), wanted.at(), 1);
    NumberEdits.setDials(rewrite, clause, wanted.dials(), 1);
  }

  @Override
  void append(String text) {
    List<BerthClause> berths = ClauseFinder.all(site.getClauses(), BerthClause.class);
    if (berths.isEmpty()) {
      rewrite.addFirst(site, site.getClauses(), text);
    } else {
      rewrite.addLast(site, berths, text);
    }
  }
}
