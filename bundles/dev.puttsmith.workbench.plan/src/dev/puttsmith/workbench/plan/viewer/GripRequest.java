package dev.puttsmith.workbench.plan.viewer;

import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import dev.puttsmith.workbench.plan.grips.Grip;
import org.eclipse.gef.requests.ChangeBoundsRequest;

/** Asks to move a part, or to reshape it, by taking one of its grips to another place. */
public final class GripRequest extends ChangeBoundsRequest {
  private final Grip<?> grip;
  private Grip.Pulled<?> pulled;

  GripRequest(Object type, Grip<?> grip) {
    super(type);
    this.grip = grip;
  }

  public Grip<?> grip() {
    return grip;
  }

  /** What has become of the thing that the grip belongs to. */
  public Grip.Pulled<?> pulled() {
    return pulled;
  }

  void pullTo(Point place, PlanPointer pointer) {
    pulled = grip.pull().apply(place, pointer);
  }
}
