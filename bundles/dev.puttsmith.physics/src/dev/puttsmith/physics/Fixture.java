package dev.puttsmith.physics;

import java.util.List;
import java.util.Optional;

/**
 * A device as the physics sees it. Each describes itself in general terms, so the solver and the
 * exports need no code for a kind that stands still. A fixture is a record, whose components are
 * its members in the JSON export.
 */
public interface Fixture {
  /** The event by which a shot shows a fixture, and the ground on which that happens. */
  record Effect(ShotEvent.Kind kind, ConvexShape within) {
    static Effect around(ShotEvent.Kind kind, Point centre, double radius) {
      return new Effect(kind, ConvexShape.disc(centre, radius));
    }
  }

  /** A way that a fixture opens between two places, which is as hard as a roll of this length. */
  record Passage(Point from, Point to, double length) {}

  /** Its kind in exports. */
  String keyword();

  /** It stands on the ground that is here. */
  Point centre();

  Effect effect();

  /** The parts that never move, and that turn back any rolling ball. */
  default List<ConvexShape> solids() {
    return List.of();
  }

  /** The height of its solids. */
  default double top() {
    return 0;
  }

  /** Where it acts on a ball without being in its way. */
  default Optional<ConvexShape> zone() {
    return Optional.empty();
  }

  /**
   * Where it may lift the ball or carry it past a wall. No hole is proved impossible while the ball
   * can reach one of these, so the default is the safe answer: all of its zone.
   */
  default List<ConvexShape> takeOffs(PhysicsProfile profile) {
    return zone().stream().toList();
  }

  /** The ways that the solver should know of before it has found them by play. */
  default List<Passage> passages(PhysicsProfile profile) {
    return List.of();
  }

  /** The seconds after which a ball finds it as it was; 0 when timing makes no difference. */
  default double cycle() {
    return 0;
  }

  /** Adds what the ball meets of it. The default is its solids, which bounce like rails. */
  default void addTo(ColliderFactory colliders) {
    colliders.addSolids(this, top());
  }
}
