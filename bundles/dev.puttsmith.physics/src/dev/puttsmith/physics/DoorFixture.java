package dev.puttsmith.physics;

import java.util.List;

/**
 * A straight wall that switches sink into the ground and raise again.
 *
 * @param open as the hole starts
 */
public record DoorFixture(String name, PathLeg line, double thickness, double top, boolean open)
    implements Barrier {
  @Override
  public String keyword() {
    return "door";
  }

  @Override
  public Point centre() {
    return line.pointAt(0.5);
  }

  @Override
  public Effect effect() {
    return new Effect(ShotEvent.Kind.WALL, ConvexShape.along(line, 2 * thickness));
  }

  @Override
  public int mostCount() {
    return 1;
  }

  @Override
  public boolean isShutAt(int count) {
    return open == (count == 1);
  }

  @Override
  public List<ConvexShape> body() {
    return ConvexShape.bars(line, thickness);
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    colliders.addBar(colliders.solid(this, top, SurfaceOverrides.USUAL, null), line, thickness);
  }
}
