package dev.puttsmith.physics;

import java.util.List;

/**
 * An upright loop, which a ball may take from either end. The ground stops at its feet.
 *
 * @param entry the middle of the line where its track leaves the ground
 * @param exit the same where it is back on the ground, beside the entry
 * @param angle the aim of a ball that goes in at the entry, or comes out at the exit
 * @param width that of its track
 */
public record LoopFixture(Point entry, Point exit, double angle, double radius, double width)
    implements Fixture {

  /** The lines across its feet, at the entry and at the exit. Their fronts face the ground. */
  public List<Segment> mouths() {
    return List.of(
        new Segment(entry.towards(angle, 0, -width / 2), entry.towards(angle, 0, width / 2)),
        new Segment(exit.towards(angle, 0, width / 2), exit.towards(angle, 0, -width / 2)));
  }

  @Override
  public String keyword() {
    return "loop";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.LOOP, entry, width);
  }

  @Override
  public Point centre() {
    return entry;
  }

  @Override
  public List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return List.of(ConvexShape.disc(entry, width), ConvexShape.disc(exit, width));
  }

  @Override
  public List<Passage> passages(PhysicsProfile profile) {
    double way = 2 * Math.PI * radius;
    Point before = entry.towards(angle, -radius, 0);
    Point after = exit.towards(angle, radius, 0);
    return List.of(new Passage(before, after, way), new Passage(after, before, way));
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    Point foot = entry.towards(angle, -colliders.ballRadius, 0);
    Collider.Traits traits = colliders.likeRail(Collider.Kind.LOOP, 2 * radius, this, foot);
    for (Segment mouth : mouths()) {
      colliders.fixed.add(Collider.edge(traits, mouth, LoopIntegrator.SET_OUT, 0));
    }
  }
}
