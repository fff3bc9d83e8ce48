package dev.puttsmith.workbench.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.api.Test;

class DevicePlayTest {
  @Test
  void aPickupGoesWhenTheBallIsSeenToTouchItAndComesBackWithTheShot() {
    HeadlessPreview sitting = with(DeviceKind.PICKUP);

    sitting.shotInput.confirm();
    assertThat(sitting.play().hasTaken(0)).isFalse();
    sitting.watch();
    assertThat(sitting.play().hasTaken(0)).isTrue();
    sitting.shotInput.takeBack();
    assertThat(sitting.play().hasTaken(0)).isFalse();
  }

  @Test
  void aWindmillCanBeWound() {
    assertThat(with(DeviceKind.WINDMILL).play().timeline()).isPositive();
  }

  private static HeadlessPreview with(DeviceKind kind) {
    return new HeadlessPreview(
        HeadlessPreview.FIRST_PUTT.withDevices(List.of(kind.at(new Point(2, 4)))));
  }
}
