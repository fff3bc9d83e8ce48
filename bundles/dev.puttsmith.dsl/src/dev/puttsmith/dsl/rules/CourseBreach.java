package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.SiteEdits;
import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.Berth;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Grounds;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.HoleEntry;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.StandardsClause;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A course that falls short of its standards as a whole, or whose holes do not fit their site. */
final class CourseBreach implements Rule<CourseDeclaration> {
  @Override
  public void check(CourseDeclaration course, Surroundings surroundings, Findings findings) {
    if (!Grounds.isInspected(course) || findings.hasErrorIn(Nodes.span(course))) {
      return;
    }
    List<Hole> holes = new ArrayList<>();
    for (HoleEntry entry : Clauses.entries(course)) {
      Optional<Hole> hole =
          Clauses.linked(entry.getHole()).flatMap(found -> measurable(found, course));
      if (hole.isEmpty()) {
        return;
      }
      holes.add(hole.get());
    }
    Course whole = Grounds.course(course, holes);
    for (Breach breach : Breach.of(whole)) {
      if (breach.kind() == Breach.Kind.UNPLACED_HOLE) {
        reportUnplaced(breach, course, whole, findings);
      } else if (!HoleBreach.KINDS.contains(breach.kind())) {
        findings.add(breach, causeOf(breach, course).orElseGet(() -> Nodes.name(course)));
      }
    }
  }

  /** Empty for a hole whose own errors would make every total wrong. */
  private static Optional<Hole> measurable(HoleDeclaration hole, CourseDeclaration course) {
    return Optional.of(hole)
        .filter(GolfResource.of(hole)::isIntact)
        .filter(CourseBreach::hasSoundNumbers)
        .map(intact -> Translation.hole(intact, Conditions.of(intact, course)))
        .filter(played -> played.hasTeeAndCup() && Limits.admit(played));
  }

  private static boolean hasSoundNumbers(HoleDeclaration hole) {
    return Clauses.tunables(hole).stream()
        .allMatch(owner -> Dialling.isSound(owner, Conditions.of(hole).tileMetres()));
  }

  /** The berth of the hole at fault, or else the standard that is not met. */
  private static Optional<Span> causeOf(Breach breach, CourseDeclaration course) {
    if (breach.hole().isEmpty()) {
      Field standard = Field.of(breach.standard().orElse(Standards.TOTAL_PAR));
      return Clauses.first(course, StandardsClause.class).flatMap(standard::in).map(Nodes::span);
    }
    return berthsOf(course).stream()
        .filter(berth -> berth.getHole().getName().equals(breach.hole()))
        .findFirst()
        .map(
            berth ->
                breach.kind() == Breach.Kind.LEVELS_APART
                    ? Field.of(Berth.LEVEL)
                        .in(berth)
                        .map(Nodes::span)
                        .orElseGet(() -> Nodes.span(berth))
                    : Nodes.span(berth));
  }

  private static void reportUnplaced(
      Breach breach, CourseDeclaration course, Course whole, Findings findings) {
    HoleEntry entry =
        Clauses.entries(course).stream()
            .filter(each -> each.getHole().getName().equals(breach.hole()))
            .findFirst()
            .orElseThrow();
    Site site = whole.site().orElseThrow();
    Point middle = new Point(site.dials().get(Site.WIDTH) / 2, site.dials().get(Site.DEPTH) / 2);
    List<Berth> berths = new ArrayList<>(site.berths());
    berths.add(new Berth(breach.hole(), middle, Dials.NONE));
    Course wanted =
        new Course(
            whole.name(),
            whole.title(),
            whole.holes(),
            Optional.of(new Site(site.dials(), berths, site.features())),
            whole.standards());
    findings
        .add(breach, Nodes.span(entry))
        .withFix(
            "Place it in the middle of the site",
            SiteEdits.change(course, berthsOf(course), whole, wanted));
  }

  private static List<BerthClause> berthsOf(CourseDeclaration course) {
    return Clauses.first(course, SiteClause.class).map(Grounds::berths).orElse(List.of());
  }
}
