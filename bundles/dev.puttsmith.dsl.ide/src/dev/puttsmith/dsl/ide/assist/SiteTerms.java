package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The keywords of standards, sites and features. */
final class SiteTerms {
  static final List<GlossaryTerm> OF_COURSES =
      List.of(
          GlossaryTerm.once(
              "standards {\n  «maxWidth 15»\n}",
              GlossaryTerm.meaningOf(
                  "Standards",
                  "What the course holds its holes and its site to. Only what it states is checked",
                  Standards.DIALS)),
          GlossaryTerm.once(
              "site width «15» depth «10» {\n}",
              GlossaryTerm.meaningOf(
                  "Site",
                  "The hillside on which the holes lie, and its garden, in metres from its top left corner",
                  Site.DIALS)));

  static final List<GlossaryTerm> OF_SITES =
      List.of(
          GlossaryTerm.many(
              "place",
              GlossaryTerm.meaningOf(
                  "Berth", "Places one of the course's holes on the site", HolePlacement.DIALS)),
          GlossaryTerm.once(
              "at («2», «3»)",
              "A place in metres from the site's top left corner: to the right, and down."));

  static final List<GlossaryTerm> FEATURES =
      Stream.of(Feature.Kind.values())
          .map(kind -> GlossaryTerm.many(patternOf(kind), meaningOf(kind)))
          .toList();

  private SiteTerms() {}

  static String meaningOf(Feature.Kind kind) {
    return GlossaryTerm.meaningOf(kind.label(), kind.description(), kind.dials())
        + (kind.styles().isEmpty()
            ? ""
            : "\nIts styles are " + MessagePhrases.list(kind.styles(), "and") + ".");
  }

  /** Those of the feature whose keyword is just before a place, with their meanings. */
  static Map<String, String> stylesAt(CaretContext caretContext) {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (Feature.Kind kind : Feature.Kind.values()) {
      if (caretContext.follows(kind.keyword())) {
        kind.styles().forEach(style -> meanings.put(style, meaningOf(kind)));
      }
    }
    return meanings;
  }

  private static String patternOf(Feature.Kind kind) {
    String points =
        switch (kind.form()) {
          case PLACES -> "(«2», «3»)";
          case LINE -> "(«2», «3»), («4», «3»)";
          case AREA -> "(«2», «3»), («4», «3»), («3», «4»)";
        };
    return kind.keyword() + (kind.hasText() ? " \"«Welcome»\"" : "") + " at " + points;
  }
}
