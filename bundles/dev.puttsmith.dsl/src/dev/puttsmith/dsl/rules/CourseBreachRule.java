package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.edit.SiteEdits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHoleEntry;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A course that falls short of its standards as a whole, or whose holes do not fit their site. */
final class CourseBreachRule implements ValidationRule<MCourse> {
  @Override
  public void check(MCourse course, ValidationContext validationContext, FaultCollector findings) {
    if (!LandTranslator.hasSiteOrStandards(course) || findings.hasErrorIn(NodeSpans.span(course))) {
      return;
    }
    List<Hole> holes = new ArrayList<>();
    for (MHoleEntry entry : course.getEntries()) {
      Optional<Hole> hole =
          ModelQueries.linked(entry.getHole()).flatMap(found -> measurable(found, course));
      if (hole.isEmpty()) {
        return;
      }
      holes.add(hole.get());
    }
    Course whole = LandTranslator.course(course, holes);
    for (StandardsViolation violation : StandardsViolation.of(whole)) {
      if (violation.kind() == StandardsViolation.Kind.UNPLACED_HOLE) {
        reportUnplaced(violation, course, whole, findings);
      } else if (!HoleBreachRule.KINDS.contains(violation.kind())) {
        findings.add(violation, causeOf(violation, course).orElseGet(() -> NodeSpans.name(course)));
      }
    }
  }

  /** Empty for a hole whose own errors would make every total wrong. */
  private static Optional<Hole> measurable(MHole hole, MCourse course) {
    return Optional.of(hole)
        .filter(GolfResource.of(hole)::isIntact)
        .filter(CourseBreachRule::hasSoundNumbers)
        .map(intact -> HoleTranslator.hole(intact, PlayConditions.of(intact, course)))
        .filter(played -> played.hasTeeAndCup() && HoleLimits.admit(played));
  }

  private static boolean hasSoundNumbers(MHole hole) {
    double tileMetres = PlayConditions.of(hole).tileMetres();
    return ModelQueries.within(hole, MElement.class).stream()
        .allMatch(owner -> WrittenDial.areSound(owner, tileMetres));
  }

  /** The feature or the berth of the hole at fault, or else the standard that is not met. */
  private static Optional<Span> causeOf(StandardsViolation violation, MCourse course) {
    if (violation.hole().isEmpty() && violation.feature().isPresent()) {
      MFeature feature = course.getSite().getFeatures().get(violation.feature().getAsInt());
      Span whole = NodeSpans.span(feature);
      return Optional.of(
          violation.kind() == StandardsViolation.Kind.PATH_WIDTH
              ? WrittenDial.spanOr(feature, Feature.WIDTH.keyword(), whole)
              : whole);
    } else if (violation.hole().isEmpty()) {
      String standard = violation.standard().orElse(StandardsDials.TOTAL_PAR).keyword();
      return Optional.ofNullable(course.getStandards())
          .flatMap(standards -> WrittenDial.first(standards, standard))
          .map(WrittenDial::span);
    }
    return berthsOf(course).stream()
        .filter(berth -> berth.getHole().getName().equals(violation.hole()))
        .findFirst()
        .map(
            berth ->
                violation.kind() == StandardsViolation.Kind.LEVELS_APART
                    ? WrittenDial.spanOr(
                        berth, HolePlacementDials.LEVEL.keyword(), NodeSpans.span(berth))
                    : NodeSpans.span(berth));
  }

  private static void reportUnplaced(
      StandardsViolation violation, MCourse course, Course whole, FaultCollector findings) {
    MHoleEntry entry =
        course.getEntries().stream()
            .filter(each -> each.getHole().getName().equals(violation.hole()))
            .findFirst()
            .orElseThrow();
    Site site = whole.site().orElseThrow();
    Point middle =
        new Point(site.dials().get(SiteDials.WIDTH) / 2, site.dials().get(SiteDials.DEPTH) / 2);
    List<HolePlacement> berths = new ArrayList<>(site.berths());
    berths.add(new HolePlacement(violation.hole(), middle, Dials.NONE));
    Course wanted = whole.withSite(site.withBerths(berths));
    findings
        .add(violation, NodeSpans.span(entry))
        .withFix(
            "Place it in the middle of the site",
            SiteEdits.change(course, berthsOf(course), whole, wanted));
  }

  private static List<MHolePlacement> berthsOf(MCourse course) {
    return Optional.ofNullable(course.getSite()).map(LandTranslator::berths).orElse(List.of());
  }
}
