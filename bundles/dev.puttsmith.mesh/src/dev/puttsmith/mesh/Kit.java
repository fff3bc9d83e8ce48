package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Collects the parts of a model while it is built. Static geometry is merged, and moving parts of the same shape share a mesh, so that a large hole takes hardly more draw calls than a small one.
 */
final class Kit {
  /** One piece of art, either upright or flat. */
  private record Use(Art art, boolean upright) {}

  private record Understudy(Layers layers, List<Pose> places) {}

  private final Layers ours = new Layers();
  private final Map<Use, Understudy> understudies = new LinkedHashMap<>();
  private final Map<List<?>, Mesh> shared = new HashMap<>();
  private final List<Part> moving = new ArrayList<>();

  /** For what stands still and is always seen. */
  Layers layers() {
    return ours;
  }

  /**
   * For what stands still and gives way to art, if there is any.
   *
   * @param place where the art stands, scaled to the width of what it replaces
   */
  Layers layersUnder(Optional<Art> art, Pose place, boolean upright) {
    if (art.isEmpty()) {
      return ours;
    }
    Understudy understudy =
        understudies.computeIfAbsent(
            new Use(art.get(), upright), use -> new Understudy(new Layers(), new ArrayList<>()));
    understudy.places().add(StandIn.place(art.get(), place, upright));
    return understudy.layers();
  }

  /** The one mesh for all that has this name and these measurements. */
  Mesh shared(Supplier<Mesh> maker, Object... key) {
    return shared.computeIfAbsent(Arrays.asList(key), unused -> maker.get());
  }

  void add(String name, Mesh mesh, Motion motion) {
    moving.add(new Part(name, mesh, motion));
  }

  List<Part> parts() {
    List<Part> parts = ours.parts();
    int number = 0;
    for (Map.Entry<Use, Understudy> entry : understudies.entrySet()) {
      Use use = entry.getKey();
      String name = "art-" + ++number;
      StandIn placed = new StandIn(use.art(), entry.getValue().places(), use.upright());
      parts.add(Part.still(name, new Clay(Material.MATTE).mesh().standingIn(placed)));
      for (Part part : entry.getValue().layers().parts()) {
        parts.add(
            Part.still(name + "-" + part.name(), part.mesh().givingWayTo(Optional.of(use.art()))));
      }
    }
    parts.addAll(moving);
    return parts;
  }
}
