package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.StandardsClause;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Edits the standards and the site of a course to match those of a given course. */
public final class SiteEdits {
  private SiteEdits() {}

  /**
   * Touches only the clauses that differ.
   *
   * @param berths in step with those of the present site
   */
  public static TextRewrite change(
      CourseDeclaration course, List<BerthClause> berths, Course now, Course wanted) {
    TextRewrite rewrite = TextRewrite.of(course);
    if (!now.standards().equals(wanted.standards())) {
      setStandards(rewrite, course, wanted.standards());
    }
    Optional<SiteClause> site = ClauseFinder.first(course, SiteClause.class);
    if (wanted.site().isEmpty()) {
      site.ifPresent(rewrite::remove);
    } else if (site.isEmpty()) {
      ClauseEdits.add(rewrite, course, SiteClause.class, textOf(wanted.site().get(), rewrite));
    } else {
      change(rewrite, site.get(), berths, now.site().orElseThrow(), wanted.site().get());
    }
    return rewrite;
  }

  private static void change(
      TextRewrite rewrite, SiteClause site, List<BerthClause> berths, Site now, Site wanted) {
    NumberEdits.setDials(rewrite, site, wanted.dials(), 1, NodeSpans.endOfHeading(site));
    new BerthEdits(rewrite, site).edit(berths, now.berths(), wanted.berths(), false);
    List<FeatureClause> features = ClauseFinder.all(site.getClauses(), FeatureClause.class);
    new FeatureEdits(
            rewrite,
            1,
            text -> rewrite.addLast(site, features.isEmpty() ? site.getClauses() : features, text))
        .edit(features, now.features(), wanted.features(), false);
  }

  private static String textOf(Site site, TextRewrite rewrite) {
    return rewrite.block(
        "site" + NumberEdits.settings(Site.DIALS, site.dials()),
        Stream.concat(
                site.berths().stream().map(BerthEdits::textOf),
                site.features().stream().map(FeatureEdits::textOf))
            .toList());
  }

  private static void setStandards(TextRewrite rewrite, CourseDeclaration course, Dials wanted) {
    Optional<StandardsClause> written = ClauseFinder.first(course, StandardsClause.class);
    if (written.isEmpty()) {
      ClauseEdits.add(
          rewrite,
          course,
          StandardsClause.class,
          rewrite.block("standards", linesOf(Standards.DIALS, wanted)));
    } else {
      StandardsClause standards = written.get();
      linesOf(NumberEdits.setStated(rewrite, standards, wanted, 1), wanted)
          .forEach(line -> rewrite.addLast(standards, standards.getSettings(), line));
    }
  }

  private static List<String> linesOf(List<Dial> dials, Dials values) {
    return dials.stream()
        .filter(values::states)
        .map(dial -> NumberEdits.setting(NumberField.of(dial), values.get(dial)).strip())
        .toList();
  }
}
