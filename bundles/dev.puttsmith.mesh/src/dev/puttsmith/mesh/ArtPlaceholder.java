package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import java.util.List;

/**
 * Marks a mesh as a placeholder for a designer's own art. A renderer that can read the art draws it
 * at each place and leaves the mesh out; one that cannot just draws the mesh.
 *
 * <p>The art is first made one unit wide. A model keeps its axes, and is scaled until the longer of
 * its width and depth is 1, with the middle of its underside on the origin. A flat picture is
 * centred on the origin with its top to the far side. An upright one faces the near side, with the
 * middle of its lower edge on the origin.
 *
 * @param places within the mesh, so they move with it; their scale includes the art's size. There
 *     are none when the mesh is only hidden by art that another mesh places, and the mesh is empty
 *     when the art only lies on top of the built-in meshes
 * @param upright whether a picture stands or lies
 */
public record ArtPlaceholder(Art art, List<Pose> places, boolean upright) {
  private static final double LEAN = 0.6;
  private static final Rotation LEANING = Rotation.about(Vector3.RIGHT, -LEAN);

  /** Straight up, as an upright picture has it before it is leant back. */
  public static final Vector3 SKYWARDS = Rotation.about(Vector3.RIGHT, LEAN).apply(Vector3.UP);

  public ArtPlaceholder {
    places = List.copyOf(places);
  }

  /** An upright picture faces the player, and leans back so that it is seen well from above. */
  static Pose place(Art art, Pose whole, boolean upright) {
    Rotation rotation = upright && art.kind() == Art.Kind.PICTURE ? LEANING : whole.rotation();
    return new Pose(whole.position(), rotation, whole.scale() * art.size());
  }
}
