package dev.puttsmith.workbench.plan.editing;

import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.at;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.drag;
import static dev.puttsmith.workbench.plan.editing.PlanTestSupport.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.grips.DeviceGrips;
import dev.puttsmith.workbench.plan.grips.Grip;
import org.junit.jupiter.api.Test;

class GateGripsTest {
  private static final String ROWS = "....... ".repeat(7);
  private static final Gate GATE = new Gate(new Point(3.1, 3), 1.3, 1.6, 2, 0.8, 0);
  private static final PaletteState PLACING = PaletteState.FIRST.with(DeviceStamp.GATE);

  private static Device pulled(Grip.Kind kind, double across, double down, boolean snap) {
    Grip<Device> grip =
        DeviceGrips.of(GATE, hole(ROWS)).stream()
            .filter(each -> each.kind() == kind)
            .findFirst()
            .get();
    Point to = new Point(grip.at().x() + across, grip.at().y() + down);
    return PlanTestSupport.pull(grip, new PlanPointer(to, false, snap, false));
  }

  @Test
  void aGateSnapsOrSitsFreelyAndStaysOnTheMap() {
    assertThat(pulled(Grip.Kind.POSITION, 0.333, -1.1, true).at()).isEqualTo(new Point(3.5, 2));
    assertThat(pulled(Grip.Kind.POSITION, 0.333, -1.1, false).at()).isEqualTo(new Point(3.43, 1.9));
    assertThat(pulled(Grip.Kind.POSITION, 50, -50, true).at()).isEqualTo(new Point(6, 0));
  }

  @Test
  void eachGripChangesOneFigure() {
    assertThat(pulled(Grip.Kind.SIZE, 0.35, 1, true))
        .isEqualTo(DeviceOperations.withLength(GATE, 2));
    assertThat(pulled(Grip.Kind.SIZE, -9, 0, true))
        .isEqualTo(DeviceOperations.withLength(GATE, 0.25));
    assertThat(pulled(Grip.Kind.TRAVEL, -0.6, 0, true))
        .isEqualTo(DeviceOperations.withAmplitude(GATE, 1));
    assertThat(pulled(Grip.Kind.DIRECTION, 2, 0.9, true))
        .isEqualTo(DeviceOperations.withAngle(GATE, 90));
  }

  @Test
  void aDragGivesANewGateItsDirectionAndTravel() {
    EditDraft placed = drag(PLACING, hole(ROWS), at(2.1, 1.9), at(2.1, 3.9));
    assertThat(placed.hole().devices())
        .containsExactly(new Gate(new Point(2, 2), 1.5, 2, 1.5, 0, 90));
    assertThat(placed.choice()).contains(PlanSelection.ofDevice(0));
  }

  @Test
  void mirrorPaintingPlacesAGatesImageUnlessItIsOnTheAxis() {
    EditDraft placed = drag(PLACING.with(PaintSymmetry.FOUR_WAYS), hole(ROWS), at(1, 3));
    assertThat(placed.hole().devices())
        .containsExactly(
            new Gate(new Point(1, 3), 1.5, 1, 1.5, 0, 0),
            new Gate(new Point(5, 3), 1.5, 1, 1.5, 0, 180));
  }
}
