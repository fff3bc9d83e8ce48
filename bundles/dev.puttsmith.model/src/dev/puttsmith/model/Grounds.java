package dev.puttsmith.model;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Berth;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.model.golf.BerthClause;
import dev.puttsmith.model.golf.Clause;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.FeatureClause;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.SiteClause;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.StandardsClause;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Objects;

/** Translates lanes, slopes, features and sites to the records of the game. */
public final class Grounds {
  private Grounds() {}

  public static Land land(MappedDeclaration hole, double tileMetres) {
    return new Land(
        Clauses.all(hole, LaneClause.class).stream().map(lane -> lane(lane, tileMetres)).toList(),
        Clauses.all(hole, SlopeClause.class).stream()
            .map(slope -> slope(slope, tileMetres))
            .toList(),
        features(hole.getClauses(), tileMetres));
  }

  /** A course with those of its holes that were found. It follows links. */
  public static Course course(CourseDeclaration course, List<Hole> holes) {
    return new Course(
        course.getName(),
        Clauses.title(course),
        holes,
        Clauses.first(course, SiteClause.class).map(Grounds::site),
        standards(course));
  }

  public static Dials standards(CourseDeclaration course) {
    return Clauses.first(course, StandardsClause.class)
        .map(standards -> Dialling.read(standards, 1))
        .orElse(Dials.NONE);
  }

  /** Whether a course has a site or standards, to which its holes are held. */
  public static boolean isInspected(CourseDeclaration course) {
    return Clauses.first(course, SiteClause.class).isPresent()
        || Clauses.first(course, StandardsClause.class).isPresent();
  }

  /** Those whose holes were found, in step with {@link Site#berths}. It follows links. */
  public static List<BerthClause> berths(SiteClause site) {
    return Clauses.all(site.getClauses(), BerthClause.class).stream()
        .filter(berth -> Clauses.linked(berth.getHole()).isPresent())
        .toList();
  }

  public static Lane lane(LaneClause lane, double tileMetres) {
    return new Lane(
        Objects.requireNonNullElse(lane.getName(), ""),
        Translation.point(lane.getAt(), tileMetres),
        Dialling.read(lane, tileMetres),
        lane.getSections().stream().map(section -> section(section, tileMetres)).toList());
  }

  private static Section section(SectionClause section, double tileMetres) {
    return new Section(
        Choice.SECTION.find(section.getWord()).orElse(Section.Kind.STRAIGHT),
        Dialling.read(section, tileMetres));
  }

  private static Slope slope(SlopeClause slope, double tileMetres) {
    return new Slope(
        Translation.cell(slope.getFrom()),
        Translation.cell(slope.getTo() == null ? slope.getFrom() : slope.getTo()),
        Dialling.read(slope, tileMetres));
  }

  private static Site site(SiteClause site) {
    return new Site(
        Dialling.read(site, 1),
        berths(site).stream().map(Grounds::berth).toList(),
        features(site.getClauses(), 1));
  }

  private static Berth berth(BerthClause berth) {
    return new Berth(
        berth.getHole().getName(), Translation.point(berth.getAt(), 1), Dialling.read(berth, 1));
  }

  private static List<Feature> features(List<Clause> clauses, double metresPerUnit) {
    return Clauses.all(clauses, FeatureClause.class).stream()
        .map(feature -> feature(feature, metresPerUnit))
        .toList();
  }

  /**
   * One that is written only in part still has a place, so that clauses and features stay in step.
   */
  private static Feature feature(FeatureClause feature, double metresPerUnit) {
    Feature.Kind kind = Choice.FEATURE.find(feature.getWord()).orElse(Feature.Kind.ROCK);
    List<Point> points =
        feature.getPoints().stream().map(point -> Translation.point(point, metresPerUnit)).toList();
    return new Feature(
        kind,
        Choice.styleOf(kind).find(feature.getStyle()).orElse(""),
        Objects.requireNonNullElse(feature.getText(), ""),
        points.isEmpty() ? List.of(new Point(0, 0)) : points,
        Dialling.read(feature, metresPerUnit));
  }
}
