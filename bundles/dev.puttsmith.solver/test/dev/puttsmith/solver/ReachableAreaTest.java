package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReachableAreaTest {
  @ParameterizedTest
  @CsvSource({
    "H#. .#. .#S, true",
    "H#p .#. P#S, false",
    "H#p .#. .#P ##S, true",
    "H#. .#^ .#S, false",
    "H#. ^#. .#S, true",
    "H~ ~S, false",
    "H# #S, true"
  })
  void onlyWhatCannotBeLeftIsCutOff(String rows, boolean cutOff) {
    PhysicsScene scene = hole(rows).scene();

    assertThat(new ReachableArea(scene, 1, 0).isCutOff(scene.layout().tee())).isEqualTo(cutOff);
  }

  @ParameterizedTest
  @CsvSource({"2.45, true", "2.3, true", "1.9, false"})
  void aGapThatIsNarrowerThanTheBallIsClosed(double end, boolean cutOff) {
    PhysicsScene scene =
        hole(".H. ... ... .S.")
            .withDevices(List.of(new Bank(new Point(-0.5, 1), new Point(end, 1.7))))
            .scene();

    assertThat(new ReachableArea(scene, 1, 0).isCutOff(scene.layout().tee())).isEqualTo(cutOff);
  }

  @Test
  void noShotsLeadFromWhatIsCutOffToTheCup() {
    int cutOff = 0;
    for (int seed = 0; seed < 120; seed++) {
      Random random = new Random(seed);
      Hole hole = withBanks(DenseHoles.of(seed), random);
      PhysicsScene scene = hole.scene();
      Point lie = scene.layout().tee();
      ReachableArea area = new ReachableArea(scene, hole.scale(), scene.heightAt(lie));
      if (area.isCutOff(lie)) {
        cutOff++;
        ShotSimulator simulator = scene.newSimulator();
        for (int shot = 0; shot < 1_000; shot++) {
          simulator.setStart(lie.x(), lie.y());
          double speed = scene.profile().speedAt(random.nextDouble());
          ShotOutcome outcome =
              simulator.simulate(360 * random.nextDouble(), speed, shot / Math.PI);
          assertThat(outcome).as(hole.name()).isNotEqualTo(ShotOutcome.HOLED);
          lie = new Point(simulator.x(), simulator.y());
        }
        assertThat(area.isCutOff(lie)).as(hole.name()).isTrue();
      }
    }

    assertThat(cutOff).isGreaterThan(12);
  }

  /** A triangle round the tee, whose corners may or may not meet. */
  private static Hole withBanks(Hole hole, Random random) {
    Point tee = hole.toTiles(hole.scene().layout().tee());
    List<Device> devices = new ArrayList<>(hole.devices());
    double reach = 1 + 2 * random.nextDouble();
    double turn = 360 * random.nextDouble();
    for (int side = 0; side < 3; side++) {
      double gap = 15 * random.nextDouble() * random.nextInt(2);
      devices.add(
          new Bank(
              tee.towards(turn + 120 * side + gap, reach, 0),
              tee.towards(turn + 120 * (side + 1), reach, 0)));
    }
    return hole.withDevices(devices);
  }
}
