package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.physics.PhysicsScene;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * One scene for all who play the same hole at the same time, such as a par check and a preview.
 * That of a large map takes hundreds of megabytes. None is kept for longer than somebody holds it.
 */
public final class SharedScenes {
  private static final Map<Hole, Slot> SLOTS = new HashMap<>();

  private SharedScenes() {}

  /** It waits if another thread is building that scene. */
  public static PhysicsScene of(Hole hole) {
    Hole ground =
        hole.withTitle("")
            .withHint("")
            .withPar(OptionalInt.empty())
            .withSolution(List.of())
            .withGoals(ParGoals.NONE);
    Slot slot;
    synchronized (SLOTS) {
      SLOTS.values().removeIf(Slot::isSpent);
      slot = SLOTS.computeIfAbsent(ground, any -> new Slot());
    }
    return slot.sceneOf(ground);
  }

  private static final class Slot {
    /** Null until the scene is first built. */
    private volatile WeakReference<PhysicsScene> built;

    boolean isSpent() {
      return built != null && built.refersTo(null);
    }

    synchronized PhysicsScene sceneOf(Hole hole) {
      PhysicsScene scene = built == null ? null : built.get();
      if (scene == null) {
        scene = hole.scene();
        built = new WeakReference<>(scene);
      }
      return scene;
    }
  }
}
