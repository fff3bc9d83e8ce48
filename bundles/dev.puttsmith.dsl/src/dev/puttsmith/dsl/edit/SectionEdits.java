package dev.puttsmith.dsl.edit;

import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MSection;

/** Changes, adds and removes the sections of one lane. */
final class SectionEdits extends ClauseListEdits<MSection, Section> {
  private final MLane lane;
  private final double tileMetres;

  SectionEdits(TextRewrite rewrite, MLane lane, double tileMetres) {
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
  void change(MSection clause, Section now, Section wanted) {
    if (now.kind() == wanted.kind()) {
      NumberEdits.setDials(rewrite, clause, wanted.dials(), tileMetres);
    } else {
      rewrite.replace(clause, textOf(wanted));
    }
  }

  @Override
  void append(String text) {
    rewrite.addLast(lane, text);
  }
}
