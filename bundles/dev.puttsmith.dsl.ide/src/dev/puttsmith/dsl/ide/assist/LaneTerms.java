package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The keywords of lanes, their sections, and slopes. */
final class LaneTerms {
  static final List<GlossaryTerm> OF_HOLES =
      List.of(
          GlossaryTerm.many(
              "lane width «1.2» {\n  straight length «2»\n  arc radius «1.5» turn «45»\n  green\n}",
              GlossaryTerm.meaningOf(
                  "Lane",
                  "A strip of turf in metres, section after section. The first has the tee, and a green at the end of one has the cup. Lanes that overlap at one level join",
                  Lane.DIALS)),
          GlossaryTerm.many(
              "slope («0», «0») to («2», «2») rise «0.2»",
              GlossaryTerm.meaningOf(
                  "Slope",
                  "Raises or tilts the tiles between two corners of the map",
                  Slope.DIALS)));

  static final List<GlossaryTerm> SECTIONS =
      Stream.of(Section.Kind.values()).map(LaneTerms::termOf).toList();

  private LaneTerms() {}

  /** It comes with the dials that give it its shape, at their standards. */
  private static GlossaryTerm termOf(Section.Kind kind) {
    int shaping = kind == Section.Kind.STRAIGHT || kind == Section.Kind.GREEN ? 1 : 2;
    String dials =
        kind.dials().stream()
            .limit(shaping)
            .map(dial -> " " + dial.keyword() + " «" + LiteralSyntax.number(dial.standard()) + "»")
            .collect(Collectors.joining());
    return GlossaryTerm.many(
        kind.keyword() + dials,
        GlossaryTerm.meaningOf(kind.label(), kind.description(), kind.dials()));
  }
}
