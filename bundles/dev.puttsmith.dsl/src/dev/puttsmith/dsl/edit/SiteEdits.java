package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MStandards;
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
      MCourse course, List<MHolePlacement> berths, Course now, Course wanted) {
    TextRewrite rewrite = TextRewrite.of(course);
    if (!now.standards().equals(wanted.standards())) {
      setStandards(rewrite, course, wanted.standards());
    }
    Optional<MSite> site = Optional.ofNullable(course.getSite());
    if (wanted.site().isEmpty()) {
      site.ifPresent(rewrite::remove);
    } else if (site.isEmpty()) {
      ClauseEdits.add(
          rewrite,
          course,
          MGolfPackage.Literals.COURSE__SITE,
          textOf(wanted.site().get(), rewrite));
    } else {
      change(rewrite, site.get(), berths, now.site().orElseThrow(), wanted.site().get());
    }
    return rewrite;
  }

  private static void change(
      TextRewrite rewrite, MSite site, List<MHolePlacement> berths, Site now, Site wanted) {
    NumberEdits.setDials(rewrite, site, wanted.dials(), 1, NodeSpans.endOfHeading(site));
    new BerthEdits(rewrite, site).edit(berths, now.berths(), wanted.berths(), false);
    List<MFeature> features = site.getFeatures();
    new FeatureEdits(
            rewrite,
            1,
            text ->
                rewrite.addLast(site, features.isEmpty() ? site.getPlacements() : features, text))
        .edit(features, now.features(), wanted.features(), false);
  }

  private static String textOf(Site site, TextRewrite rewrite) {
    return rewrite.block(
        "site" + NumberEdits.settings(SiteDials.DIALS, site.dials()),
        Stream.concat(
                site.berths().stream().map(BerthEdits::textOf),
                site.features().stream().map(FeatureEdits::textOf))
            .toList());
  }

  private static void setStandards(TextRewrite rewrite, MCourse course, Dials wanted) {
    MStandards written = course.getStandards();
    if (written == null) {
      List<String> lines =
          StandardsDials.DIALS.stream()
              .filter(wanted::states)
              .map(dial -> NumberEdits.setting(dial.keyword(), wanted.get(dial)).strip())
              .toList();
      ClauseEdits.add(
          rewrite,
          course,
          MGolfPackage.Literals.COURSE__STANDARDS,
          rewrite.block("standards", lines));
    } else {
      NumberEdits.setStated(rewrite, written, wanted, 1)
          .forEach(setting -> rewrite.addLast(written, setting.strip()));
    }
  }
}
