package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.ShotSimulator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Devices that could keep a ball going, or put it where it has no business to be. */
class RunawayShotTest {
  @Test
  void aWheelAtTheFootOfASlopeLetsGoOfTheBall() {
    Slope hill = new Slope(new Cell(0, 0), new Cell(2, 4), Dials.NONE.with(Section.RISE, 2.5));
    Device wheel =
        DeviceKind.WHEEL
            .at(new Point(1, 4))
            .with(WaterWheelDials.SPOUTS, 2)
            .with(WaterWheelDials.CARRY, 2);
    Hole hole =
        TestHoles.hole("#S# #.# #.# ... ... ... H..", wheel)
            .withLand(new Land(List.of(), List.of(hill), List.of()));

    ShotResult result = TestHoles.play(hole, 180, 1);

    assertThat(TestHoles.kinds(result))
        .filteredOn(ShotEvent.Kind.WHEEL::equals)
        .hasSizeGreaterThan(2);
    assertThat(result.timedOut()).isFalse();
  }

  static Stream<Device> fastest() {
    Point middle = new Point(2, 3);
    return Stream.of(
        new Gate(middle, 0.5, 2, 50, 0, 0),
        new Gate(middle, 0.5, 20, 50, 0, 30),
        DeviceKind.PINWHEEL
            .at(middle)
            .with(PinwheelDials.RADIUS, 2.4)
            .with(PinwheelDials.PERIOD, 0.5));
  }

  @ParameterizedTest
  @MethodSource("fastest")
  void theFastestMovingPartsMakeNoShotLongOrDear(Device device) {
    PhysicsScene scene = TestHoles.hole("..H.. " + "..... ".repeat(5) + "..S..", device).scene();
    ShotSimulator simulator = scene.newSimulator();

    for (int shot = 0; shot < 100; shot++) {
      simulator.simulate(shot - 50, 3 + shot % 7, shot);

      assertThat(
              scene.play(new Shot(scene.layout().tee(), shot - 50, 3 + shot % 7, shot)).seconds())
          .isLessThan(20);
    }
    assertThat(simulator.work()).isLessThan(100 * 400);
  }

  @Test
  void aBallThatComesOutInsideABumperIsNotPushedThroughAWall() {
    Hole hole =
        TestHoles.hole(
            "H#... .#... .#... .#.S.",
            DeviceKind.BUMPER.at(new Point(1.9, 1)).with(BumperDials.RADIUS, 1.5),
            new PortalPair("Pair", new Point(4, 3), new Point(1.7, 1)));

    ShotResult result = TestHoles.play(hole, 90, 1.8);

    assertThat(TestHoles.kinds(result)).contains(ShotEvent.Kind.PORTAL, ShotEvent.Kind.NUDGE);
    assertThat(result.outcome()).isEqualTo(ShotOutcome.REST);
    assertThat(result.lie().x()).isGreaterThan(1.5);
  }

  @Test
  void aBallThatIsShutInUnderAPinwheelIsOut() {
    Hole hole =
        TestHoles.hole(
            ".#H #.. ..S",
            DeviceKind.PINWHEEL.at(new Point(0, 0)).with(PinwheelDials.RADIUS, 0.6),
            new PortalPair("Pair", new Point(1, 2), new Point(0.3, 0.3), true, Dials.NONE));

    ShotResult result = TestHoles.play(hole, 270, 2);

    assertThat(result.outcome()).isEqualTo(ShotOutcome.OUT);
    assertThat(result.penalty()).isOne();
  }
}
