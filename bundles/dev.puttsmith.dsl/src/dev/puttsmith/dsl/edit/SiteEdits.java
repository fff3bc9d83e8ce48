package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.SurveyDials;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MStandards;
import dev.puttsmith.model.golf.MSurvey;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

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
    TextRewrite rewrite = TextRewrite.of(course).in(wanted.notes().units());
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
          textOf(wanted.site().get(), course, rewrite));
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
    if (!now.survey().equals(wanted.survey())) {
      setSurvey(rewrite, site, wanted.survey());
    }
  }

  private static void setSurvey(TextRewrite rewrite, MSite site, Optional<Survey> wanted) {
    Optional<MSurvey> written = Optional.ofNullable(site.getSurvey());
    if (wanted.isEmpty()) {
      written.ifPresent(rewrite::remove);
    } else if (written.isEmpty()) {
      rewrite.addFirst(site, textOf(wanted.get(), site, rewrite.units()));
    } else {
      rewrite.replace(written.get(), textOf(wanted.get(), site, rewrite.units()));
    }
  }

  private static String textOf(Survey survey, EObject owner, MeasureSystem units) {
    return "survey "
        + LiteralSyntax.quoted(GolfResource.of(owner).relativePathTo(Path.of(survey.file())))
        + " at "
        + NumberEdits.position(survey.at(), units)
        + NumberEdits.settings(SurveyDials.DIALS, survey.dials(), units);
  }

  private static String textOf(Site site, MCourse course, TextRewrite rewrite) {
    MeasureSystem units = rewrite.units();
    return rewrite.block(
        "site" + NumberEdits.settings(SiteDials.DIALS, site.dials(), units),
        Stream.of(
                site.survey().stream().map(survey -> textOf(survey, course, units)),
                site.berths().stream().map(berth -> BerthEdits.textOf(berth, units)),
                site.features().stream().map(feature -> FeatureEdits.textOf(feature, units)))
            .flatMap(lines -> lines)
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
