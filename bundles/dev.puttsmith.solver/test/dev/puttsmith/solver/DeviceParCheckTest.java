package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.WaterWheelDials;
import dev.puttsmith.game.WindmillDials;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Segment;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The check of holes with banks and devices. */
class DeviceParCheckTest {
  private static final String LANE = "..H.. " + "..... ".repeat(7) + "..S..";
  private static final String ISLANDS = "..H.. ..... ..... ~~~~~ ~~~~~ ..... ..... ..S..";

  @Test
  void aBankFromWallToWallLeavesNoRoute() {
    Hole hole = with(LANE, new Bank(new Point(-0.5, 3), new Point(4.5, 5.2)));

    assertThat(SolverTestHoles.codes(SolverTestHoles.draft(hole))).containsExactly("no-route");
  }

  @Test
  void theWayToTheCupGoesRoundABank() {
    Hole hole = with(LANE, new Bank(new Point(-0.5, 0.9), new Point(3.6, 0.9)));
    LieGrid lieGrid = new LieGrid(hole.scene(), 1, 1);
    DistanceMap distances = new DistanceMap(lieGrid);

    distances.measure();

    assertThat(distances.toCup(lieGrid.squareOf(Position.at(new Point(0, 1.2))))).isGreaterThan(5);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 900})
  void aLieCountsToASquareOnItsOwnSideOfABank(int mostSquares) {
    Bank bank = new Bank(new Point(-0.5, 2), new Point(4.5, 4.89));
    Segment line = new Segment(bank.at(), bank.to());
    LieGrid lieGrid = new LieGrid(with(LANE, bank).scene(), 1, mostSquares);
    Random random = new Random(1);

    assertThat(
            Stream.generate(() -> new Point(5 * random.nextDouble() - 0.5, 6 * random.nextDouble()))
                .limit(5_000)
                .filter(lieGrid.scene::isLie))
        .allMatch(
            lie ->
                line.inFrontBy(lie)
                        * line.inFrontBy(lieGrid.placeOf(lieGrid.squareOf(Position.at(lie))).lie())
                    > 0);
  }

  @ParameterizedTest
  @MethodSource
  void aHoleThatNeedsItsDevicePlaysAsPredicted(Hole hole) {
    ParReport report = SolverTestHoles.draft(hole);
    PlayerReport regular = report.players().get(0);

    assertThat(SolverTestHoles.codes(report)).doesNotContain("no-route", "trap");
    assertThat(regular.expected()).isLessThan(3);
    assertThat(regular.played()).isCloseTo(regular.predicted(), within(0.25));
  }

  static Stream<Hole> aHoleThatNeedsItsDevicePlaysAsPredicted() {
    return Stream.of(
        SolverTestHoles.hole("#F..H F.J## ..### ..### S.###"),
        with(
            ISLANDS,
            new PortalPair(
                "Over",
                new Point(1, 6),
                new Point(0, 1),
                true,
                Dials.NONE.with(PortalPairDials.EXIT, 90))),
        with(ISLANDS, DeviceKind.PAD.at(new Point(2, 5)).with(BouncePadDials.LIFT, 60)),
        with(ISLANDS, DeviceKind.WHEEL.at(new Point(2, 3.5)).with(WaterWheelDials.RADIUS, 1.2)),
        with(LANE, mill(0.4)),
        with(LANE, mill(0.4).with(WindmillDials.OPENING, 0.5).with(WindmillDials.PERIOD, 4))
            .withPhysics(PhysicsProfile.REAL)
            .withTileMetres(0.3));
  }

  @Test
  void aPlayerWaitsForTheWindmill() {
    ParReport open = SolverTestHoles.draft(with(LANE, mill(0)));
    ParReport mostlyShut = SolverTestHoles.draft(with(LANE, mill(0.6)));

    assertThat(mostlyShut.players().get(0).played())
        .isCloseTo(open.players().get(0).played(), within(0.25));
  }

  private static Gadget mill(double blocked) {
    return DeviceKind.WINDMILL
        .at(new Point(2, 5))
        .with(WindmillDials.WIDTH, 5)
        .with(WindmillDials.BLOCKED, blocked);
  }

  private static Hole with(String rows, Device device) {
    return SolverTestHoles.hole(rows).withDevices(List.of(device));
  }
}
