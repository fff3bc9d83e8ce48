package dev.puttsmith.mesh;

import dev.puttsmith.physics.Barrier;
import dev.puttsmith.physics.DoorFixture;
import java.util.Optional;

/**
 * The mesh of a door, or of a block that breaks, which sinks into the ground as that gives way.
 *
 * @param part at its full height
 */
public record BarrierPart(ModelPart part, Barrier barrier, double height) {
  /** An open door leaves this share of itself above the ground, to show where it is. */
  private static final double SILL = 0.03;

  /** The share of its height that a block loses by all its hits but the last. */
  private static final double WEAR = 0.55;

  /** How far it has sunk at a count, from 0 to 1. */
  public double sunkAt(int count) {
    if (barrier instanceof DoorFixture) {
      return barrier.isShutAt(count) ? 0 : 1 - SILL;
    }
    return barrier.isShutAt(count) ? WEAR * count / barrier.mostCount() : 1;
  }

  /** Empty once it is gone. */
  Optional<ModelPart> sunkBy(double share) {
    Pose pose = part.motion().poseAt(0).raised(-share * height);
    return share < 1
        ? Optional.of(new ModelPart(part.name(), part.mesh(), new PartMotion.Still(pose)))
        : Optional.empty();
  }
}
