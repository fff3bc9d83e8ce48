package dev.puttsmith.exchange.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.MoundDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;

class PlanExportTest {
  private static final String NASTY = "=1+1 <script>\"&\u0001";

  private static final Hole TILES =
      Hole.of("Tiles", TileMap.of(".H.\nz~O\n.S."))
          .withTitle(NASTY)
          .withTileMetres(0.5)
          .withPar(OptionalInt.of(2));

  private static final Hole LANE =
      Hole.of("Lane", new TileMap(List.of()))
          .withPhysics(PhysicsProfile.REAL)
          .withPar(OptionalInt.of(3))
          .withLand(
              new Land(
                  List.of(
                      new Lane(
                          "",
                          new Point(0, 0),
                          Dials.NONE,
                          List.of(
                              Section.of(SectionKind.STRAIGHT),
                              Section.of(SectionKind.BRIDGE).with(Section.DROP, 0.2),
                              Section.of(SectionKind.GREEN)))),
                  List.of(),
                  List.of()));

  private static final Site SITE =
      new Site(
          Dials.NONE,
          List.of(
              new HolePlacement("Tiles", new Point(10, 6), Dials.NONE),
              new HolePlacement(
                  "Lane",
                  new Point(2, 3),
                  Dials.NONE
                      .with(HolePlacementDials.HEADING, 90)
                      .with(HolePlacementDials.LEVEL, 1))),
          List.of(
              Feature.of(FeatureKind.WALL, List.of(new Point(1, 8), new Point(5, 8))),
              Feature.of(FeatureKind.TREE, List.of(new Point(1, 6), new Point(3, 6)))));

  private static final Map<String, String> FILES = filesOf(Optional.of(SITE));

  @Test
  void everyDrawingIsWellFormedAndKeepsTextAsText() throws Exception {
    assertThat(FILES)
        .containsOnlyKeys(
            "site.svg",
            "holes/1-Tiles.svg",
            "holes/2-Lane.svg",
            "holes/1-Tiles-setting-out.svg",
            "holes/2-Lane-setting-out.svg",
            "bill.svg",
            "bill.csv",
            "setting-out.csv",
            "drawings.pdf",
            "site.dxf",
            "scorecard.svg",
            "quantities.csv",
            "features.csv");
    for (String name : FILES.keySet().stream().filter(file -> file.endsWith(".svg")).toList()) {
      assertThat(find(FILES.get(name), "count(//script)")).isEqualTo("0");
      assertThat(find(FILES.get(name), "/svg")).contains("=1+1 <script>\"& ");
    }
  }

  @Test
  void theSiteIsToTheScaleThatItsTitleBlockStates() {
    String site = FILES.get("site.svg");

    assertThat(site)
        .contains(
            "width=\"420mm\"",
            "viewBox=\"0 0 420 297\"",
            "Scale 1:50",
            ">15.00 m<",
            ">10.00 m<",
            ">Wall, stone<");
    // At 1:50 the lawn is 300 by 200 mm, and the bar's last step ends 50 mm from its start.
    assertThat(site).contains("M30 29L330 29L330 229L30 229", "L393 237", ">2.5 m<");
  }

  @Test
  void theKeyHasWhatTheSheetShowsAndNoMore() {
    assertThat(
            Pattern.compile("<text x=\"[\\d.]+\" y=\"2[78][\\d.]*\"[^>]*>([A-Z][a-z]+)<")
                .matcher(FILES.get("holes/1-Tiles.svg"))
                .results()
                .map(found -> found.group(1)))
        .containsExactly("Turf", "Water", "Sand", "Bumper", "Rail", "Tee", "Cup");
  }

  @Test
  void aRoundGreenIsDrawnWithArcsOfItsTrueRadius() {
    assertThat(FILES.get("holes/2-Lane.svg")).contains("Scale 1:20", "A35 35 0 0 1");
  }

  @Test
  void aHollowIsInTheProfileAndInTheLevelsOfTheRailsThatCrossIt() {
    Hole dished =
        LANE.withDevices(
            List.of(
                new Mound(
                    new Point(0.6, 0),
                    Dials.NONE
                        .with(MoundDials.RADIUS, 2)
                        .with(MoundDials.TOP, 0.8)
                        .with(MoundDials.RISE, -0.1),
                    Optional.empty(),
                    DeviceInfo.NONE)));
    HoleMeasurements hole = CourseWorks.of(new Course("C", "C", List.of(dished))).holes().get(0);

    assertThat(HoleElevationDrawing.of(hole).tee().y()).isEqualTo(hole.tee().z()).isEqualTo(-0.1);
    assertThat(hole.border())
        .allSatisfy(
            leg ->
                assertThat(leg.fromLevel())
                    .isCloseTo(
                        hole.levelAt(leg.face().beside(0.001, 0.001)).orElseThrow(),
                        within(0.005)));
    assertThat(hole.obstacles()).containsKey("Hollow");
  }

  @Test
  void hazardsAndBanksArePeggedKeyedAndMeasured() throws IOException {
    Hole shaped =
        Hole.of("Shaped", TileMap.of(".H. ... ~~# .S."))
            .withTileMetres(0.5)
            .withPar(OptionalInt.of(2))
            .withDevices(
                List.of(
                    Area.circle(Tile.SAND, new Point(1, 1), 0.4),
                    Area.circle(Tile.GREEN, new Point(-0.5, 0), 0.77),
                    new Bank(new Point(2, 0), new Point(2, 1.5))));
    Map<String, byte[]> files =
        new PlanExport().pack(Game.of(new Course("C", "C", List.of(shaped)))).files();
    Function<String, String> text = name -> new String(files.get(name), StandardCharsets.UTF_8);

    assertThat(text.apply("setting-out.csv").lines())
        .anyMatch(line -> line.contains("Sand trap, edge"))
        .filteredOn(line -> line.contains("Water hazard, corner"))
        .hasSize(4);
    assertThat(text.apply("site.svg")).contains(">Sand<");
    assertThat(text.apply("setting-out.csv").lines().skip(1))
        .allMatch(line -> line.endsWith(",0.000"));
    assertThat(text.apply("bill.csv")).contains("\"Free-standing bank\",0.75,m");
  }

  @Test
  void aGreenIsCutThroughItsCentre() throws Exception {
    assertThat(find(FILES.get("holes/2-Lane-setting-out.svg"), "count(//text[.='1.40'])"))
        .isNotEqualTo("0");
  }

  @Test
  void aSpotLevelGivesWayToTheLevelOfATee() {
    Site surveyed =
        SITE.withFeatures(
            List.of(
                Feature.of(FeatureKind.SPOT, List.of(new Point(2.3, 3.12)))
                    .with(Feature.LEVEL, 0.77)));
    List<SheetText> texts = new ArrayList<>();
    new SitePlanSheet(
            CourseWorks.of(
                new Course("C", "C", List.of(TILES, LANE), Optional.of(surveyed), Dials.NONE)))
        .draw()
        .canvas
        .paint(shape -> {}, texts::add);

    assertThat(texts)
        .filteredOn(text -> text.text().equals("+0.77"))
        .singleElement()
        .satisfies(
            spot ->
                assertThat(texts)
                    .filteredOn(text -> text.bounds().meets(spot.bounds()))
                    .containsExactly(spot));
  }

  @Test
  void aSheetGivesTheLevelsOfItsSite() {
    assertThat(FILES.get("holes/2-Lane.svg"))
        .contains("Profile along the putting line", ">+1.00<", ">+0.80<", ">2 Bridge<");
  }

  @Test
  void aMapIsCountedInMetresAndItsTitleIsNoFormula() {
    assertThat(FILES.get("quantities.csv").lines().toList().get(1))
        .startsWith("1,\"'=1+1 <script>\"\"&")
        .endsWith(",2,1.00,0.00,1.75,0.25,0.25,6.00,1,\"Bumper × 1\",0.00,0.00,0.00");
  }

  @Test
  void aLaneIsCountedAsItIsLaid() {
    Fairway fairway = LANE.fairway();

    assertThat(FILES.get("quantities.csv").lines().toList().get(2).split(","))
        .startsWith(
            "2",
            "\"Lane\"",
            "3",
            MeasureWriter.figure(fairway.length()),
            MeasureWriter.figure(fairway.drop()),
            MeasureWriter.figure(fairway.turfArea()),
            "0.00",
            "0.00",
            MeasureWriter.figure(fairway.railLength()),
            "1",
            "\"Bridge × 1\"");
  }

  @Test
  void featuresAreSummedByStyle() {
    assertThat(FILES.get("features.csv").lines())
        .contains("Tree,apple,2,,", "Wall,stone,1,4.00,0.88");
  }

  @Test
  void groundThatFeaturesShareIsOrderedOnce() {
    List<Feature> garden =
        List.of(
            path(0, 5, 10, 5),
            path(5, 0, 5, 10),
            path(10, 5, 12, 5),
            Feature.of(
                FeatureKind.TERRACE,
                List.of(new Point(1, 3), new Point(3, 3), new Point(3, 7), new Point(1, 7))));

    assertThat(
            filesOf(Optional.of(SITE.withBerths(List.of()).withFeatures(garden)))
                .get("features.csv")
                .lines())
        .contains("Path,gravel,3,22.00,21.00", "Terrace,lawn,1,,6.00");
  }

  private static Feature path(double x, double y, double toX, double toY) {
    return Feature.of(FeatureKind.PATH, List.of(new Point(x, y), new Point(toX, toY)))
        .with(Feature.WIDTH, 1);
  }

  @Test
  void theProfileOfAMapGoesRoundItsCorners() {
    Hole bent = Hole.of("Bent", TileMap.of("... ._. S_H")).withTileMetres(0.5);
    HoleElevationDrawing profile =
        HoleElevationDrawing.of(CourseWorks.of(new Course("C", "C", List.of(bent))).holes().get(0));

    assertThat(profile.cup().x()).isEqualTo(3);
    assertThat(profile.ground()).allMatch(place -> place.y() == 0);
  }

  @Test
  void withoutASiteEveryHoleIsStillOnThePlan() throws Exception {
    assertThat(
            find(
                filesOf(Optional.empty()).get("site.svg"),
                "count(//text[@font-size='3.4' and (.='1' or .='2')])"))
        .isEqualTo("2");
  }

  @Test
  void aGameWithoutHolesIsRefused() {
    assertThatThrownBy(() -> new PlanExport().pack(Game.of(new Course("C", "C", List.of()))))
        .hasMessageContaining("no holes");
  }

  private static Map<String, String> filesOf(Optional<Site> site) {
    Map<String, String> files = new HashMap<>();
    try {
      new PlanExport()
          .pack(Game.of(new Course("C", NASTY, List.of(TILES, LANE), site, Dials.NONE)))
          .files()
          .forEach((name, bytes) -> files.put(name, new String(bytes, StandardCharsets.UTF_8)));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    return files;
  }

  private static String find(String svg, String path) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            path,
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(StandardCharsets.UTF_8))));
  }
}
