package dev.puttsmith.model;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.HolePlacement;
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
public final class LandTranslator {
  private LandTranslator() {}

  public static Land land(MappedDeclaration hole, double tileMetres) {
    return new Land(
        ClauseFinder.all(hole, LaneClause.class).stream()
            .map(lane -> lane(lane, tileMetres))
            .toList(),
        ClauseFinder.all(hole, SlopeClause.class).stream()
            .map(slope -> slope(slope, tileMetres))
            .toList(),
        features(hole.getClauses(), tileMetres));
  }

  /** A course with those of its holes that were found. It follows links. */
  public static Course course(CourseDeclaration course, List<Hole> holes) {
    return new Course(
        course.getName(),
        ClauseFinder.title(course),
        holes,
        ClauseFinder.first(course, SiteClause.class).map(LandTranslator::site),
        standards(course));
  }

  public static Dials standards(CourseDeclaration course) {
    return ClauseFinder.first(course, StandardsClause.class)
        .map(standards -> DialReader.read(standards, 1))
        .orElse(Dials.NONE);
  }

  /** Whether a course has a site or standards, to which its holes are held. */
  public static boolean hasSiteOrStandards(CourseDeclaration course) {
    return ClauseFinder.first(course, SiteClause.class).isPresent()
        || ClauseFinder.first(course, StandardsClause.class).isPresent();
  }

  /** Those whose holes were found, in step with {@link Site#berths}. It follows links. */
  public static List<BerthClause> berths(SiteClause site) {
    return ClauseFinder.all(site.getClauses(), BerthClause.class).stream()
        .filter(berth -> ClauseFinder.linked(berth.getHole()).isPresent())
        .toList();
  }

  public static Lane lane(LaneClause lane, double tileMetres) {
    return new Lane(
        Objects.requireNonNullElse(lane.getName(), ""),
        HoleTranslator.point(lane.getAt(), tileMetres),
        DialReader.read(lane, tileMetres),
        lane.getSections().stream().map(section -> section(section, tileMetres)).toList());
  }

  private static Section section(SectionClause section, double tileMetres) {
    return new Section(
        WordChoice.SECTION.find(section.getWord()).orElse(Section.Kind.STRAIGHT),
        DialReader.read(section, tileMetres));
  }

  private static Slope slope(SlopeClause slope, double tileMetres) {
    return new Slope(
        HoleTranslator.cell(slope.getFrom()),
        HoleTranslator.cell(slope.getTo() == null ? slope.getFrom() : slope.getTo()),
        DialReader.read(slope, tileMetres));
  }

  private static Site site(SiteClause site) {
    return new Site(
        DialReader.read(site, 1),
        berths(site).stream().map(LandTranslator::placement).toList(),
        features(site.getClauses(), 1));
  }

  private static HolePlacement placement(BerthClause berth) {
    return new HolePlacement(
        berth.getHole().getName(),
        HoleTranslator.point(berth.getAt(), 1),
        DialReader.read(berth, 1));
  }

  private static List<Feature> features(List<Clause> clauses, double metresPerUnit) {
    return ClauseFinder.all(clauses, FeatureClause.class).stream()
        .map(feature -> feature(feature, metresPerUnit))
        .toList();
  }

  /**
   * One that is written only in part still has a place, so that clauses and features stay in step.
   */
  private static Feature feature(FeatureClause feature, double metresPerUnit) {
    Feature.Kind kind = WordChoice.FEATURE.find(feature.getWord()).orElse(Feature.Kind.ROCK);
    List<Point> points =
        feature.getPoints().stream()
            .map(point -> HoleTranslator.point(point, metresPerUnit))
            .toList();
    return new Feature(
        kind,
        WordChoice.styleOf(kind).find(feature.getStyle()).orElse(""),
        Objects.requireNonNullElse(feature.getText(), ""),
        points.isEmpty() ? List.of(new Point(0, 0)) : points,
        DialReader.read(feature, metresPerUnit));
  }
}
