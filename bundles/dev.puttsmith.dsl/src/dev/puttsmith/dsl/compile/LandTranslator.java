package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DrawingNotes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MFeature;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MHolePlacement;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.model.golf.MSite;
import dev.puttsmith.model.golf.MSlope;
import dev.puttsmith.model.golf.MSurvey;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** Translates lanes, slopes, features and sites to the records of the game. */
public final class LandTranslator {
  private LandTranslator() {}

  static Land land(MMappedDeclaration hole, double tileMetres) {
    return new Land(
        ModelQueries.lanes(hole).stream().map(lane -> lane(lane, tileMetres)).toList(),
        hole.getSlopes().stream().map(slope -> slope(slope, tileMetres)).toList(),
        hole instanceof MHole own ? features(own.getFeatures(), tileMetres) : List.of());
  }

  /** A course with those of its holes that were found. It follows links. */
  public static Course course(MCourse course, List<Hole> holes) {
    return new Course(
        course.getName(),
        ModelQueries.title(course),
        holes,
        Optional.ofNullable(course.getSite()).map(LandTranslator::site),
        standards(course),
        new DrawingNotes(
            WordChoice.UNITS.valueOf(course.getUnits()),
            ModelQueries.text(course.getRevision()),
            ModelQueries.text(course.getDate())));
  }

  public static Dials standards(MCourse course) {
    return Optional.ofNullable(course.getStandards())
        .map(standards -> DialReader.read(standards, 1))
        .orElse(Dials.NONE);
  }

  /** Whether a course has a site or standards, to which its holes are held. */
  public static boolean hasSiteOrStandards(MCourse course) {
    return course.getSite() != null || course.getStandards() != null;
  }

  /** Those whose holes were found, in step with {@link Site#berths}. It follows links. */
  public static List<MHolePlacement> berths(MSite site) {
    return site.getPlacements().stream()
        .filter(berth -> ModelQueries.linked(berth.getHole()).isPresent())
        .toList();
  }

  public static Lane lane(MLane lane, double tileMetres) {
    return new Lane(
        ModelQueries.text(lane.getName()),
        HoleTranslator.point(lane.getAt(), tileMetres),
        DialReader.read(lane, tileMetres),
        lane.getSections().stream().map(section -> section(section, tileMetres)).toList());
  }

  private static Section section(MSection section, double tileMetres) {
    return new Section(
        WordChoice.SECTION.kindOf(section).orElseThrow(), DialReader.read(section, tileMetres));
  }

  private static Slope slope(MSlope slope, double tileMetres) {
    return new Slope(
        HoleTranslator.cell(slope.getFrom()),
        HoleTranslator.farCorner(slope),
        DialReader.read(slope, tileMetres));
  }

  private static Site site(MSite site) {
    return new Site(
        DialReader.read(site, 1),
        berths(site).stream().map(LandTranslator::placement).toList(),
        features(site.getFeatures(), 1),
        Optional.ofNullable(site.getSurvey()).flatMap(LandTranslator::survey));
  }

  private static Optional<Survey> survey(MSurvey survey) {
    return ArtPaths.admitted(survey)
        .map(
            file ->
                new Survey(
                    file.toString(),
                    HoleTranslator.point(survey.getAt(), 1),
                    DialReader.read(survey, 1)));
  }

  private static HolePlacement placement(MHolePlacement berth) {
    return new HolePlacement(
        berth.getHole().getName(),
        HoleTranslator.point(berth.getAt(), 1),
        DialReader.read(berth, 1));
  }

  private static List<Feature> features(List<MFeature> features, double metresPerUnit) {
    return features.stream().map(feature -> feature(feature, metresPerUnit)).toList();
  }

  /**
   * One that is written only in part still has a place, so that clauses and features stay in step.
   */
  private static Feature feature(MFeature feature, double metresPerUnit) {
    FeatureKind kind = WordChoice.FEATURE.kindOf(feature).orElseThrow();
    List<Point> points =
        feature.getPoints().stream()
            .map(point -> HoleTranslator.point(point, metresPerUnit))
            .toList();
    return new Feature(
        kind,
        WordChoice.styleOf(kind).find(feature.getStyle()).orElse(""),
        ModelQueries.text(feature.getText()),
        points.isEmpty() ? List.of(new Point(0, 0)) : points,
        DialReader.read(feature, metresPerUnit));
  }
}
