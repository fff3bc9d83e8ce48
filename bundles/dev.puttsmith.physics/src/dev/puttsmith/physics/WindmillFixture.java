package dev.puttsmith.physics;

import java.util.List;

/**
 * A house with a passage through it. Blades turn flat against its front and shut the passage, from
 * both sides, while one points down. No ball flies over it.
 *
 * @param angle the aim of a ball that goes in at the front and out at the back
 * @param width across the passage, from one end of the house to the other
 * @param depth the length of the passage
 * @param opening the width of the passage
 * @param period the seconds of one turn
 * @param phase the degrees that the blades have turned at time 0
 * @param blocked the share of the time for which the passage is shut
 */
public record WindmillFixture(
    Point centre,
    double angle,
    double width,
    double depth,
    double top,
    double opening,
    int blades,
    double period,
    double phase,
    double blocked)
    implements Fixture {
  /** The solid parts to the left and right of the passage, each clockwise on the map. */
  public List<List<Point>> wings() {
    return List.of(
        centre.oblong(angle, -depth / 2, depth / 2, -width / 2, -opening / 2),
        centre.oblong(angle, -depth / 2, depth / 2, opening / 2, width / 2));
  }

  /** The line on the front that the blades shut. Its own front faces out of the house. */
  public Segment door() {
    return new Segment(
        centre.towards(angle, -depth / 2, -opening / 2),
        centre.towards(angle, -depth / 2, opening / 2));
  }

  /** The degrees from straight down that the first blade has turned at this time. */
  public double turnAt(double time) {
    return 360 * time / period + phase;
  }

  /** The degrees through which one blade turns while it shuts the passage. */
  public double bladeSpan() {
    return blocked * 360 / blades;
  }

  public boolean blockedAt(double time) {
    double passed = turnAt(time) * blades / 360;
    return Math.abs(passed - Math.floor(passed + 0.5)) < blocked / 2;
  }

  @Override
  public double cycle() {
    return blocked > 0 ? period / blades : 0;
  }

  @Override
  public String keyword() {
    return "windmill";
  }

  @Override
  public Effect effect() {
    return Effect.around(ShotEvent.Kind.WINDMILL, centre, depth + opening);
  }

  @Override
  public List<ConvexShape> solids() {
    return wings().stream().map(ConvexShape::polygon).toList();
  }

  @Override
  public List<Passage> passages(PhysicsProfile profile) {
    double ball = 2 * profile.get(PhysicsConstant.BALL_RADIUS);
    double reach = depth / 2 + ball;
    Point front = centre.towards(angle, -reach, 0);
    Point back = centre.towards(angle, reach, 0);
    return opening > ball
        ? List.of(new Passage(front, back, 2 * reach), new Passage(back, front, 2 * reach))
        : List.of();
  }

  @Override
  public void addTo(ColliderFactory colliders) {
    double ballRadius = colliders.ballRadius;
    colliders.addSolids(this, Wall.UNCLEARABLE);
    Collider.Traits blade = colliders.likeRail(Collider.Kind.DOOR, Wall.UNCLEARABLE, this, centre);
    colliders.fixed.add(Collider.edge(blade, door(), ballRadius, 0));
    colliders.fixed.add(Collider.edge(blade, door().reversed(), ballRadius, 0));
    // No ball is left lying where the blades sweep.
    GateFixture sweep =
        new GateFixture(centre.towards(angle, -depth / 2, 0), angle, opening, 0, 0, 0, 0, 0);
    colliders.gates.add(new GateCollider(sweep, ballRadius, false, 0, null));
  }
}
