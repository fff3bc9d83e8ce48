package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.eclipse.emf.ecore.EAttribute;

/** Changes, adds and removes the lanes of a hole. */
final class LaneEdits extends ClauseListEdits<MLane, Lane> {
  private static final Point ORIGIN = new Point(0, 0);

  private final MHole hole;
  private final double tileMetres;
  private final boolean rescaled;

  private LaneEdits(TextRewrite rewrite, MHole hole, double tileMetres, boolean rescaled) {
    super(rewrite);
    this.hole = hole;
    this.tileMetres = tileMetres;
    this.rescaled = rescaled;
  }

  static void apply(TextRewrite rewrite, MHole hole, Hole now, Hole wanted) {
    boolean rescaled = now.tileMetres() != wanted.tileMetres();
    new LaneEdits(rewrite, hole, wanted.tileMetres(), rescaled)
        .edit(hole.getLanes(), now.land().lanes(), wanted.land().lanes(), rescaled);
  }

  static String headingOf(Lane lane) {
    return ("lane " + nameOf(lane)).strip()
        + placeOf(lane)
        + NumberEdits.settings(LaneDials.DIALS, lane.dials());
  }

  static List<String> linesOf(Lane lane) {
    return lane.sections().stream().map(SectionEdits::textOf).toList();
  }

  @Override
  String write(Lane lane) {
    return rewrite.block(headingOf(lane), linesOf(lane));
  }

  @Override
  void change(MLane clause, Lane now, Lane wanted) {
    EAttribute name = MGolfPackage.Literals.LANE__NAME;
    int head = NodeSpans.head(clause).end();
    rewrite.setWord(clause, name, nameOf(wanted), head);
    if (clause.getAt() == null) {
      rewrite.insert(
          clause.eIsSet(name) ? NodeSpans.span(clause, name).end() : head, placeOf(wanted));
    } else {
      NumberEdits.set(rewrite, clause.getAt(), wanted.at(), tileMetres);
    }
    NumberEdits.setDials(
        rewrite, clause, wanted.dials(), tileMetres, NodeSpans.endOfHeading(clause));
    new SectionEdits(rewrite, clause, tileMetres)
        .edit(clause.getSections(), now.sections(), wanted.sections(), rescaled);
  }

  @Override
  void append(String text) {
    ClauseEdits.add(rewrite, hole, MGolfPackage.Literals.HOLE__LANES, text);
  }

  /** A lane that a form has named need not have a name that a file can hold. */
  private static String nameOf(Lane lane) {
    return lane.name().isEmpty() || StarterText.isName(lane.name())
        ? lane.name()
        : StarterText.nameFor(lane.name());
  }

  private static String placeOf(Lane lane) {
    return lane.at().equals(ORIGIN) ? "" : " at " + NumberEdits.position(lane.at());
  }
}
