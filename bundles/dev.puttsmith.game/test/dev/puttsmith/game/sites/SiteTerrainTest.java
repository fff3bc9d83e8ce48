package dev.puttsmith.game.sites;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.MoundDials;
import dev.puttsmith.game.SpotDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SiteTerrainTest {
  private static final Hole PLAIN = TestSites.lane("Plain", TestSites.straight(3, 0.2));

  @Test
  void aBerthTurnsTilesIntoMetresAndBack() {
    PlacedHole placed = TestSites.placed(PLAIN.withTileMetres(0.5), 3, 2, 90, -1);

    assertThat(placed.toSite(new Point3(2, -4, 1))).isEqualTo(new Point3(5, 3, -0.5));
    assertThat(placed.toHole(new Point(5, 3))).isEqualTo(new Point(2, -4));
  }

  @Property(tries = 6, seed = "7")
  void theGroundNeverShowsThroughAHole(
      @ForAll SectionKind kind, @ForAll @IntRange(min = -60, max = 60) int heading) {
    Feature hill =
        Feature.of(FeatureKind.HILL, List.of(new Point(7, 6)))
            .with(Feature.WIDTH, 6)
            .with(Feature.HEIGHT, 2);
    SiteTerrain terrain =
        SiteTerrain.of(
            TestSites.course(
                Dials.NONE,
                List.of(hill),
                TestSites.placed(
                    TestSites.lane("A", Section.of(kind).with(Section.DROP, 0.3)),
                    7,
                    8,
                    heading,
                    -1),
                TestSites.placed(Hole.of("B", TileMap.of("H.. ... S..")), 9, 6, heading, 0.5)));

    for (HoleFootprint holeFootprint : terrain.holeFootprints()) {
      for (HoleFootprint.Patch patch : holeFootprint.patches()) {
        for (Point place : new FeatureRegion(patch.outline(), true, 0).stepped(0.03)) {
          assertThat(terrain.ground().at(place)).isLessThan(patch.plane().heightAt(place) - 0.03);
        }
      }
    }
  }

  @Test
  void aHollowLowersTheCupInItAndTheGroundUnderIt() {
    Hole level = TestSites.lane("Dish");
    Point cup = level.layout().cup();
    Hole dish =
        level.withDevices(
            List.of(
                new Mound(
                    cup,
                    Dials.NONE.with(MoundDials.RADIUS, 0.6).with(MoundDials.RISE, -0.2),
                    Optional.empty(),
                    DeviceInfo.NONE)));
    SiteTerrain terrain =
        SiteTerrain.of(
            TestSites.course(Dials.NONE, List.of(), TestSites.placed(dish, 5, 5, 30, 1)));
    HoleFootprint placed = terrain.holeFootprints().get(0);
    HoleLayout layout = dish.layout();

    assertThat(placed.cup().orElseThrow().z()).isCloseTo(0.8, within(1e-9));
    assertThat(placed.drop()).isCloseTo(0.2, within(1e-9));
    assertThat(IntStream.range(0, 300).mapToObj(i -> cup.towards(37 * i, i / 500.0, 0)))
        .allSatisfy(
            at ->
                assertThat(terrain.ground().at(placed.placed().toSite(at)))
                    .isLessThan(1 + layout.groundAt(at).orElseThrow() - 0.03));
  }

  @Test
  void theGroundMeetsTheEdgesOfHolesOnDifferentLevels() {
    SiteTerrain terrain =
        SiteTerrain.of(
            TestSites.course(
                Dials.NONE,
                List.of(),
                TestSites.placed(PLAIN, 2, 2, 90, 0),
                TestSites.placed(PLAIN.withName("Lower"), 8, 4.5, 270, -0.7)));

    for (HoleFootprint holeFootprint : terrain.holeFootprints()) {
      for (LaneEdge edge : holeFootprint.fairway().edges()) {
        assertThat(terrain.heightAt(holeFootprint.placed().toSite(edge.face().from())))
            .isCloseTo(
                holeFootprint.placed().levelOf(edge.fromHeight()) - holeFootprint.lip(),
                within(0.02));
      }
    }
  }

  @Test
  void obstaclesBringTheirOwnGround() {
    assertThat(middleOf(SectionKind.BRIDGE)).isLessThan(-0.5);
    assertThat(middleOf(SectionKind.JUMP)).isLessThan(-0.7);
    assertThat(middleOf(SectionKind.STONES)).isLessThan(-0.15);
    assertThat(middleOf(SectionKind.TUNNEL)).isGreaterThan(0.5);
  }

  @Test
  void terracesAndPondsAreLevel() {
    Feature terrace =
        Feature.of(FeatureKind.TERRACE, List.of(new Point(8, 5))).with(Feature.LEVEL, 0.4);
    Feature pond = Feature.of(FeatureKind.POND, List.of(new Point(4, 5)));
    SiteTerrain terrain =
        SiteTerrain.of(
            TestSites.course(
                Dials.NONE, List.of(terrace, pond), TestSites.placed(PLAIN, 2, 8, 0, 0)));
    double water = terrain.features().get(1).get(Feature.LEVEL);

    for (int angle = 0; angle < 360; angle += 30) {
      assertThat(terrain.heightAt(new Point(8, 5).towards(angle, 0.9, 0)))
          .isCloseTo(0.4, within(1e-9));
      assertThat(terrain.heightAt(new Point(4, 5).towards(angle, 0.3, 0))).isLessThan(water);
      assertThat(terrain.heightAt(new Point(4, 5).towards(angle, 0.65, 0))).isGreaterThan(water);
    }
  }

  private static double middleOf(SectionKind kind) {
    Section section = Section.of(kind);
    return SiteTerrain.around(TestSites.lane("A", section))
        .heightAt(new Point(0, -1 - section.get(Section.LENGTH) / 2));
  }

  @Test
  void theGroundFollowsSpotLevels() {
    List<Point> places =
        List.of(new Point(1, 1), new Point(14, 1), new Point(13, 9), new Point(7, 5));
    double[] levels = {2, 1.2, -0.5, 1.5};
    List<Feature> spots =
        IntStream.range(0, 4)
            .mapToObj(
                i ->
                    Feature.of(FeatureKind.SPOT, List.of(places.get(i)))
                        .with(SpotDials.LEVEL, levels[i]))
            .toList();
    SiteTerrain terrain =
        SiteTerrain.of(
            new Course("C", "C", List.of()).withSite(new Site(Dials.NONE, List.of(), spots)));

    IntStream.range(0, 4)
        .forEach(
            i -> assertThat(terrain.heightAt(places.get(i))).isCloseTo(levels[i], within(0.02)));
    assertThat(terrain.heightAt(new Point(10, 7))).isBetween(-0.3, 1.3);
  }
}
