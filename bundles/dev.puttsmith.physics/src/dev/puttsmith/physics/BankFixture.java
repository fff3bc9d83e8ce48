package dev.puttsmith.physics;

import java.util.List;

/**
 * One leg of a wall with round ends, which the ball meets from either side.
 *
 * @param oneWay whether it lets through a ball that comes from behind
 */
public record BankFixture(
    PathLeg line, double thickness, double top, SurfaceOverrides finish, boolean oneWay)
    implements Fixture {
  @Override
  public String keyword() {
    return "bank";
  }

  @Override
  public Effect effect() {
    return new Effect(ShotEvent.Kind.WALL, ConvexShape.along(line, 2 * thickness));
  }

  @Override
  public Point centre() {
    return line.isArc() ? line.pointAt(0.5) : line.chord().middle();
  }

  @Override
  public List<ConvexShape> solids() {
    return oneWay ? List.of() : ConvexShape.bars(line, thickness);
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    if (oneWay) {
      for (PathLeg part : line.parts(ArcFace.MOST_DEGREES / 3)) {
        Collider.Traits traits = colliders.solid(this, top, finish, part.chord().normal());
        colliders.addFace(traits, part, thickness / 2, 0);
      }
    } else {
      colliders.addBar(colliders.solid(this, top, finish, null), line, thickness);
    }
  }
}
