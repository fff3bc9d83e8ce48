package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.Point;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OrientationTest {
  private static final Hole HOLE =
      TestHoles.hole(
          "F.H^ ..>7 SL.J",
          new Gate(new Point(1, 1), 1, 1, 2, 0.5, 30),
          new Bank(new Point(0.5, 0.25), new Point(2, 1)),
          new PortalPair(
              "Pair",
              new Point(0, 1),
              new Point(2, 2),
              true,
              Dials.NONE.with(PortalPairDials.EXIT, 45)),
          DeviceKind.WHEEL
              .at(new Point(1, 0))
              .with(DirectedGadgetDials.ANGLE, 10)
              .with(WaterWheelDials.CARRY, 2));

  @Test
  void aQuarterTurnIsClockwise() {
    assertThat(Orientation.QUARTER.of(HOLE.map())).isEqualTo(TileMap.of("S.7 F.. .vH LJ>"));
  }

  @ParameterizedTest
  @EnumSource(Orientation.class)
  void twoInARowAreOne(Orientation first) {
    assertThat(first.inverse().of(first.of(HOLE))).isEqualTo(HOLE);
    for (Orientation second : Orientation.values()) {
      assertThat(second.of(first.of(HOLE))).isEqualTo(first.then(second).of(HOLE));
    }
  }

  @Test
  void aBankTurnsAboutItsFirstEnd() {
    assertThat(Orientation.QUARTER.onTheSpot(new Bank(new Point(1, 1), new Point(3, 1))))
        .isEqualTo(new Bank(new Point(1, 1), new Point(1, 3)));
  }
}
