package dev.puttsmith.dsl.compile;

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
import dev.puttsmith.model.golf.MClause;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MStandards;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Objects;

/** Translates lanes, slopes, features and sites to the records of the game. */
public final class LandTranslator {
  private LandTranslator() {}

  public static Land land(MMappedDeclaration hole, double tileMetres) {
    return new Land(
        ClauseFinder.all(hole, MLane.class).stream().map(lane -> lane(lane, tileMetres)).toList(),
        ClauseFinder.all(hole, MSlope.class).stream()
            .map(slope -> slope(slope, tileMetres))
            .toList(),
        features(hole.getClauses(), tileMetres));
  }

  /** A course with those of its holes that were found. It follows links. */
  public static Course course(MCourse course, List<Hole> holes) {
    return new Course(
        course.getName(),
        ClauseFinder.title(course),
        holes,
        ClauseFinder.first(course, MSite.class).map(LandTranslator::site),
        standards(course));
  }

  public static Dials standards(MCourse course) {
    return ClauseFinder.first(course, MStandards.class)
        .map(standards -> DialReader.read(standards, 1))
        .orElse(Dials.NONE);
  }

  /** Whether a course has a site or standards, to which its holes are held. */
  public static boolean hasSiteOrStandards(MCourse course) {
    return ClauseFinder.first(course, MSite.class).isPresent()
        || ClauseFinder.first(course, MStandards.class).isPresent();
  }

  /** Those whose holes were found, in step with {@link Site#berths}. It follows links. */
  public static List<MHolePlacement> berths(MSite site) {
    return ClauseFinder.all(site.getClauses(), MHolePlacement.class).stream()
        .filter(berth -> ClauseFinder.linked(berth.getHole()).isPresent())
        .toList();
  }

  public static Lane lane(MLane lane, double tileMetres) {
    return new Lane(
        Objects.requireNonNullElse(lane.getName(), ""),
        HoleTranslator.point(lane.getAt(), tileMetres),
        DialReader.read(lane, tileMetres),
        lane.getSections().stream().map(section -> section(section, tileMetres)).toList());
  }

  private static Section section(MSection section, double tileMetres) {
    return new Section(
        WordChoice.SECTION.find(section.getWord()).orElse(Section.Kind.STRAIGHT),
        DialReader.read(section, tileMetres));
  }

  private static Slope slope(MSlope slope, double tileMetres) {
    return new Slope(
        HoleTranslator.cell(slope.getFrom()),
        HoleTranslator.cell(slope.getTo() == null ? slope.getFrom() : slope.getTo()),
        DialReader.read(slope, tileMetres));
  }

  private static Site site(MSite site) {
    return new Site(
        DialReader.read(site, 1),
        berths(site).stream().map(LandTranslator::placement).toList(),
        features(site.getClauses(), 1));
  }

  private static HolePlacement placement(MHolePlacement berth) {
    return new HolePlacement(
        berth.getHole().getName(),
        HoleTranslator.point(berth.getAt(), 1),
        DialReader.read(berth, 1));
  }

  private static List<Feature> features(List<MClause> clauses, double metresPerUnit) {
    return ClauseFinder.all(clauses, MFeature.class).stream()
        .map(feature -> feature(feature, metresPerUnit))
        .toList();
  }

  /**
   * One that is written only in part still has a place, so that clauses and features stay in step.
   */
  private static Feature feature(MFeature feature, double metresPerUnit) {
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
