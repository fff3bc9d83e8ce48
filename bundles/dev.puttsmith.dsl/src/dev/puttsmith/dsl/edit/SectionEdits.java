package dev.puttsmith.dsl.edit;

import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.SectionClause;

/** Changes, adds and removes the sections of one lane. */
final class SectionEdits extends ClauseListEdits<SectionClause, Section> {
  private final LaneClause lane;
  private final double tileMetres;

  SectionEdits(TextRewrite rewrite, LaneClause lane, double tileMetres) {
    super(rewrite);
    this.lane = lane;
    this.tileMetres = tileMetres;
  }

  static String textOf(Section section) {
    return section.kind().keyword() + NumberEdits.settings(section.kind().dials(), section.dials());
  }

  @Override
  String write(Section section) {
    return textOf(section);
  }

  @Override
  void change(SectionClause clause, Section now, Section wanted) {
    if (now.kind() == wanted.kind()) {
      NumberEdits.setDials(rewrite, clause, wanted.dials(), tileMetres);
    } else {
      rewrite.replace(clause, textOf(wanted));
    }
  }

  @Override
  void append(String text) {
    rewrite.addLast(lane, lane.getSections(), text);
  }
}
