package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.sites.Berth;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.SiteClause;
import java.util.List;

/** Moves, turns, adds and removes the berths of a site. */
final class BerthEdits extends ClauseList<BerthClause, Berth> {
  private final SiteClause site;

  BerthEdits(Rewrite rewrite, SiteClause site) {
    super(rewrite);
    this.site = site;
  }

  static String textOf(Berth berth) {
    return "place "
        + berth.hole()
        + " at "
        + NumberEdits.position(berth.at())
        + NumberEdits.settings(Berth.DIALS, berth.dials());
  }

  @Override
  String write(Berth berth) {
    return textOf(berth);
  }

  @Override
  void change(BerthClause clause, Berth now, Berth wanted) {
    rewrite.replace(Nodes.span(clause, GolfPackage.Literals.BERTH_CLAUSE__HOLE), wanted.hole());
    NumberEdits.set(rewrite, clause.getAt(), wanted.at(), 1);
    NumberEdits.setDials(rewrite, clause, wanted.dials(), 1);
  }

  @Override
  void append(String text) {
    List<BerthClause> berths = Clauses.all(site.getClauses(), BerthClause.class);
    if (berths.isEmpty()) {
      rewrite.addFirst(site, site.getClauses(), text);
    } else {
      rewrite.addLast(site, berths, text);
    }
  }
}
