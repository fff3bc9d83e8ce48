package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.DRAFT;
import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PinwheelDials;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holes whose shots are as dear as the language allows. */
class WorkBudgetTest {
  /** The work of 600,000 shots on a dogleg, as the draft of a hole with ramps or gates plays. */
  private static final long USUAL = 2_600_000;

  static Stream<List<Device>> fastDevices() {
    return Stream.of(
        List.of(new Gate(new Point(2, 2), 0.5, 2, 50, 0, 0)),
        List.of(DeviceKind.PINWHEEL.at(new Point(2, 2)).with(PinwheelDials.PERIOD, 0.5)),
        IntStream.range(0, 200)
            .<Device>mapToObj(i -> new Gate(new Point(2, 1.5 + i / 200.0), 0.1, 2, 50, i, 0))
            .toList());
  }

  @ParameterizedTest
  @MethodSource("fastDevices")
  void aDraftStaysWithinTenUsualOnesAndIsTheSameOnAnyThreads(List<Device> devices) {
    Hole hole = hole("..H.. ..... ..... ..... ..S..").withDevices(devices);

    ParReport report = DRAFT.withThreads(3).run(hole, SolverProgress.NONE);

    assertThat(report.work()).isLessThan(10 * USUAL);
    assertThat(report).isEqualTo(DRAFT.withThreads(2).run(hole, SolverProgress.NONE));
    assertThat(SolverTestHoles.codes(report)).doesNotContain("no-route", "trap");
  }
}
