package dev.puttsmith.runtime;

import dev.puttsmith.physics.Barrier;
import dev.puttsmith.physics.DoorFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
import java.util.ArrayList;
import java.util.List;

/**
 * Something that can move, open or break, at one moment.
 *
 * @param kind "door", "block", "gate", "platform", "pinwheel", "windmill" or "wheel"
 * @param name that of a door; else empty text
 * @param angle the degrees by which it is turned
 * @param shut whether a door, a block or a windmill's blade is in the way
 * @param count the hits that a block has taken; 1 for a door that is not as it started
 */
public record PartState(
    String kind, String name, double x, double y, double angle, boolean shut, int count) {

  /** Barriers come first, so that each has the place that a {@link BarrierChange} gives. */
  static List<PartState> allOf(PhysicsScene scene, double time, String state) {
    List<PartState> parts = new ArrayList<>();
    for (Barrier barrier : scene.barriers()) {
      parts.add(of(barrier, PhysicsScene.countIn(state, parts.size())));
    }
    for (Fixture fixture : scene.layout().fixtures()) {
      if (fixture instanceof GateFixture gate) {
        parts.add(of(gate, gate.centreAt(time), gate.angle(), false));
      } else if (fixture instanceof PlatformFixture platform) {
        parts.add(of(platform, platform.centreAt(time), platform.heading(), false));
      } else if (fixture instanceof PinwheelFixture pinwheel) {
        parts.add(of(pinwheel, pinwheel.centre(), pinwheel.turnAt(time), false));
      } else if (fixture instanceof WindmillFixture mill) {
        parts.add(of(mill, mill.centre(), mill.turnAt(time), mill.blockedAt(time)));
      } else if (fixture instanceof WaterWheelFixture wheel) {
        parts.add(of(wheel, wheel.centre(), wheel.turnAt(time), false));
      }
    }
    return parts;
  }

  private static PartState of(Barrier barrier, int count) {
    return new PartState(
        barrier.keyword(),
        barrier instanceof DoorFixture door ? door.name() : "",
        barrier.centre().x(),
        barrier.centre().y(),
        0,
        barrier.isShutAt(count),
        count);
  }

  private static PartState of(Fixture fixture, Point place, double angle, boolean shut) {
    return new PartState(fixture.keyword(), "", place.x(), place.y(), angle, shut, 0);
  }
}
