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
  public <R> R accept(Visitor<R> visitor) {
    return visitor.loop(this);
  }
}
