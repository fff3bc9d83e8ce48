package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Slopes and lanes on tile maps. */
class OnMapsTest {
  private static final TileMap FIELD = TileMap.of("..H.. " + "..... ".repeat(7) + "..S..");

  @Test
  void aSlopeRunsFromItsLevelToItsRise() {
    PhysicsScene scene = withSlope("level 0.1 rise 0.4").scene();

    assertThat(scene.heightAt(new Point(1, 3.4999999))).isCloseTo(0.1, Offset.offset(1e-6));
    assertThat(scene.heightAt(new Point(1, -0.4999999))).isCloseTo(0.5, Offset.offset(1e-6));
    assertThat(scene.heightAt(new Point(1, 5))).isZero();
  }

  @Test
  void aBallRollsUpASlopeAndStopsShortOfWhereItWouldOnTheFlat() {
    double flat = TestLanes.putt(withSlope("level 0").scene(), 0, 5.5).lie().y();
    ShotResult uphill = TestLanes.putt(withSlope("rise 0.6").scene(), 0, 5.5);

    assertThat(TestLanes.kinds(uphill)).doesNotContain(ShotEvent.Kind.WALL);
    assertThat(uphill.lie().y()).isBetween(flat + 0.5, 3.4);
  }

  @Test
  void aStepIsAWallFromBelow() {
    ShotResult result = TestLanes.putt(withSlope("level 0.3").scene(), 0, 5.5);

    assertThat(TestLanes.kinds(result)).containsExactly(ShotEvent.Kind.WALL);
    assertThat(result.events().get(0).at().y()).isCloseTo(3.65, Offset.offset(1e-9));
  }

  @Test
  void aStepIsADropFromAbove() {
    ShotResult result = TestLanes.putt(withSlope("level -0.3").scene(), 5, 5);

    assertThat(TestLanes.kinds(result)).startsWith(ShotEvent.Kind.LAUNCH, ShotEvent.Kind.LAND);
    assertThat(result.lie().y()).isLessThan(3.5);
  }

  @Test
  void railsStandOnRaisedGround() {
    ShotResult result = withSlope("level 2").scene().play(new Shot(new Point(1, 1), 270, 4, 0));

    assertThat(TestLanes.kinds(result)).containsExactly(ShotEvent.Kind.WALL);
    assertThat(result.outcome()).isEqualTo(ShotOutcome.REST);
  }

  @ParameterizedTest
  @EnumSource(Orientation.class)
  void aTurnedMapCarriesItsSlopes(Orientation orientation) {
    Hole hole = withSlope("level 0.1 rise 0.4 angle 60");
    Point place = new Point(1.2, 2.1);

    assertThat(orientation.of(hole).scene().heightAt(orientation.of(place, FIELD)))
        .isCloseTo(hole.scene().heightAt(place), Offset.offset(1e-9));
  }

  @Test
  void aLaneCarriesTheBallOverWaterAndThroughAWall() {
    Hole hole = withLane(TileMap.of(".H. ... ### ~~~ ... .S."), 1, 3.8, "; straight length 2.6");

    assertThat(TestLanes.putt(hole.scene(), 0, 5).outcome()).isEqualTo(ShotOutcome.HOLED);
    assertThat(TestLanes.putt(hole.withLand(Land.NONE).scene(), 0, 5).outcome())
        .isEqualTo(ShotOutcome.WATER);
  }

  @Test
  void theRailsOfALaneOnAMapAreWallsFromOutsideToo() {
    PhysicsScene scene = withLane(FIELD, 2, 6, "rail 0.4; straight length 3").scene();

    ShotResult result = scene.play(new Shot(new Point(0, 4.5), 90, 3, 0));

    assertThat(result.events().get(0).at().x())
        .isCloseTo(1.4 - LaneEdge.THICKNESS - 0.15, Offset.offset(1e-9));
    assertThat(result.lie().x()).isLessThan(1.4);
  }

  private static Hole withSlope(String dials) {
    Slope slope = new Slope(new Cell(0, 0), new Cell(4, 3), TestLanes.dials(dials));
    return Hole.of("Test", FIELD).withLand(new Land(List.of(), List.of(slope), List.of()));
  }

  private static Hole withLane(TileMap map, double x, double y, String lane) {
    return Hole.of("Test", map)
        .withLand(new Land(List.of(TestLanes.lane(x, y, lane)), List.of(), List.of()));
  }
}
