package dev.puttsmith.render.art;

import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.v2.MaterialModelV2;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix3x2f;
import org.joml.Matrix4f;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** One of glTF's primitives, where its node puts it. */
record GltfPrimitive(MeshPrimitiveModel source, Matrix4f transform) {
  boolean hasFaces() {
    int mode = source.getMode();
    return mode >= GltfConstants.GL_TRIANGLES
        && mode <= GltfConstants.GL_TRIANGLE_FAN
        && source.getAttributes().containsKey("POSITION");
  }

  MaterialModelV2 material() {
    return source.getMaterialModel() instanceof MaterialModelV2 stated
        ? stated
        : new MaterialModelV2();
  }

  TexturedMesh toTexturedMesh(Optional<byte[]> texture) {
    GltfAccessor stored = accessor("POSITION").orElseThrow();
    int[] corners = corners(stored.size());
    float[] positions = new float[3 * corners.length];
    for (int i = 0; i < corners.length; i++) {
      put(positions, i, transform.transformPosition(stored.vector(corners[i])));
    }
    float[] normals =
        accessor("NORMAL").map(given -> normals(given, corners)).orElseGet(() -> flat(positions));
    Mesh mesh = new Mesh(Material.MATTE, positions, normals, colours(corners));
    TexturedMesh.Alpha alpha = TexturedMesh.Alpha.valueOf(material().getAlphaMode().name());
    return new TexturedMesh(mesh, onTexture(corners), texture, alpha, true);
  }

  /** The vertices of each triangle in turn, with strips and fans taken apart. */
  private int[] corners(int vertices) {
    Optional<GltfAccessor> indices =
        Optional.ofNullable(source.getIndices()).map(GltfAccessor::new);
    int count = indices.map(GltfAccessor::size).orElse(vertices);
    IntStream triangles = IntStream.range(2, count);
    IntStream order =
        switch (source.getMode()) {
          case GltfConstants.GL_TRIANGLE_STRIP ->
              triangles.flatMap(i -> IntStream.of(i - 2, i - 1 + i % 2, i - i % 2));
          case GltfConstants.GL_TRIANGLE_FAN -> triangles.flatMap(i -> IntStream.of(0, i - 1, i));
          default -> IntStream.range(0, count - count % 3);
        };
    int[] corners = order.map(i -> indices.isPresent() ? indices.get().whole(i, 0) : i).toArray();
    // A node that mirrors its mesh turns the triangles inside out.
    return transform.determinant() < 0
        ? IntStream.range(0, corners.length).map(i -> corners[i + 2 - 2 * (i % 3)]).toArray()
        : corners;
  }

  private float[] normals(GltfAccessor given, int[] corners) {
    Matrix3f turning = transform.normal(new Matrix3f());
    float[] normals = new float[3 * corners.length];
    for (int i = 0; i < corners.length; i++) {
      put(normals, i, unit(turning.transform(given.vector(corners[i]))));
    }
    return normals;
  }

  private static float[] flat(float[] positions) {
    float[] normals = new float[positions.length];
    for (int i = 0; i < positions.length / 3; i++) {
      int first = i - i % 3;
      Vector3f along = take(positions, first + 1).sub(take(positions, first));
      Vector3f across = take(positions, first + 2).sub(take(positions, first));
      put(normals, i, unit(along.cross(across)));
    }
    return normals;
  }

  /** glTF's colours are linear, and ours are sRGB. */
  private float[] colours(int[] corners) {
    float[] factor = material().getBaseColorFactor();
    Optional<GltfAccessor> painted = accessor("COLOR_0");
    boolean opaque = material().getAlphaMode() == MaterialModelV2.AlphaMode.OPAQUE;
    float[] colours = new float[4 * corners.length];
    for (int i = 0; i < colours.length; i++) {
      int channel = i % 4;
      float value = factor[channel];
      if (painted.isPresent() && channel < painted.get().width()) {
        value *= painted.get().get(corners[i / 4], channel);
      }
      float alpha = opaque ? 1 : value;
      colours[i] = channel == 3 ? alpha : srgb(value);
    }
    return colours;
  }

  private static float srgb(float light) {
    return (float)
        (light <= 0.0031308 ? 12.92 * light : 1.055 * StrictMath.pow(light, 1 / 2.4) - 0.055);
  }

  private float[] onTexture(int[] corners) {
    Map<?, ?> change =
        material().getExtensions() != null
                && material().getExtensions().get("KHR_texture_transform")
                    instanceof Map<?, ?> stated
            ? stated
            : Map.of();
    Matrix3x2f transform2d =
        new Matrix3x2f()
            .translate(pairOf(change.get("offset"), 0))
            .rotate(change.get("rotation") instanceof Number radians ? -radians.floatValue() : 0);
    Vector2f scale = pairOf(change.get("scale"), 1);
    Object set =
        change.containsKey("texCoord")
            ? change.get("texCoord")
            : Objects.requireNonNullElse(material().getBaseColorTexcoord(), 0);
    Optional<GltfAccessor> given = accessor("TEXCOORD_" + set);
    float[] places = new float[2 * corners.length];
    for (int i = 0; i < corners.length && given.isPresent(); i++) {
      Vector2f place =
          transform2d.transformPosition(
              new Vector2f(given.get().get(corners[i], 0), given.get().get(corners[i], 1))
                  .mul(scale));
      places[2 * i] = place.isFinite() ? place.x : 0;
      places[2 * i + 1] = place.isFinite() ? place.y : 0;
    }
    return places;
  }

  private static Vector2f pairOf(Object json, float otherwise) {
    return json instanceof List<?> pair
        ? new Vector2f(((Number) pair.get(0)).floatValue(), ((Number) pair.get(1)).floatValue())
        : new Vector2f(otherwise);
  }

  private Optional<GltfAccessor> accessor(String attribute) {
    return Optional.ofNullable(source.getAttributes().get(attribute)).map(GltfAccessor::new);
  }

  private static Vector3f unit(Vector3f direction) {
    return direction.normalize().isFinite() ? direction : direction.set(0, 1, 0);
  }

  private static Vector3f take(float[] numbers, int vertex) {
    return new Vector3f(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
  }

  private static void put(float[] numbers, int vertex, Vector3f vector) {
    numbers[3 * vertex] = vector.x;
    numbers[3 * vertex + 1] = vector.y;
    numbers[3 * vertex + 2] = vector.z;
  }
}
