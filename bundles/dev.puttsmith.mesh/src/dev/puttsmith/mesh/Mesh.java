package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Triangles of one material, three vertices each. The arrays are shared with renderers, which must
 * not write to them; two meshes are equal only when they are the same object.
 */
public final class Mesh {
  /**
   * The triangles from one vertex up to another, which are of one surface of a course, such as
   * turf.
   */
  public record SurfaceRange(String name, int from, int to) {}

  private final Material material;
  private final float[] positions;
  private final float[] normals;
  private final float[] colours;
  private final Optional<ArtPlaceholder> placeholder;
  private final List<SurfaceRange> surfaces;
  private BoundingBox bounds;

  public Mesh(Material material, float[] positions, float[] normals, float[] colours) {
    this(material, positions, normals, colours, List.of(), Optional.empty());
  }

  Mesh(
      Material material,
      float[] positions,
      float[] normals,
      float[] colours,
      List<SurfaceRange> surfaces,
      Optional<ArtPlaceholder> placeholder) {
    this.surfaces = surfaces;
    this.placeholder = placeholder;
    this.material = material;
    this.positions = positions;
    this.normals = normals;
    this.colours = colours;
  }

  public Material material() {
    return material;
  }

  /** In order. What lies between them has no name. */
  public List<SurfaceRange> surfaces() {
    return surfaces;
  }

  /** The designer's own art that is shown in its place, if there is any. */
  public Optional<ArtPlaceholder> placeholder() {
    return placeholder;
  }

  Mesh withPlaceholder(ArtPlaceholder forArt) {
    return new Mesh(material, positions, normals, colours, surfaces, Optional.of(forArt));
  }

  /** Left out when there is art, which another mesh places. */
  Mesh hiddenBy(Optional<Art> art) {
    return art.map(own -> withPlaceholder(new ArtPlaceholder(own, List.of(), false))).orElse(this);
  }

  /** Replaced by art, if there is any, at a place that is scaled to the width of this mesh. */
  Mesh replacedBy(Optional<Art> art, Pose place, boolean upright) {
    return art.map(
            own ->
                new ArtPlaceholder(
                    own, List.of(ArtPlaceholder.place(own, place, upright)), upright))
        .map(this::withPlaceholder)
        .orElse(this);
  }

  /** The same with its vertices elsewhere. */
  public Mesh withPositions(float[] moved) {
    return new Mesh(material, moved, normals, colours, surfaces, placeholder);
  }

  public int vertexCount() {
    return positions.length / 3;
  }

  /** Measured when first asked for. The mesh must have a vertex. */
  public BoundingBox bounds() {
    if (bounds == null) {
      float[] least = Arrays.copyOf(positions, 3);
      float[] greatest = least.clone();
      for (int i = 0; i < positions.length; i++) {
        least[i % 3] = Math.min(least[i % 3], positions[i]);
        greatest[i % 3] = Math.max(greatest[i % 3], positions[i]);
      }
      bounds =
          new BoundingBox(
              new Vector3(least[0], least[1], least[2]),
              new Vector3(greatest[0], greatest[1], greatest[2]));
    }
    return bounds;
  }

  /** Three numbers a vertex. */
  public float[] positions() {
    return positions;
  }

  /** Three numbers a vertex, of unit length. */
  public float[] normals() {
    return normals;
  }

  /** Red, green, blue and alpha for each vertex. */
  public float[] colours() {
    return colours;
  }
}
