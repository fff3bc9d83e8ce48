package dev.puttsmith.exchange.gltf;

import de.javagl.jgltf.model.GltfConstants;
import de.javagl.jgltf.model.MaterialModel;
import de.javagl.jgltf.model.MeshModel;
import de.javagl.jgltf.model.impl.DefaultGltfModel;
import de.javagl.jgltf.model.impl.DefaultMeshModel;
import de.javagl.jgltf.model.impl.DefaultMeshPrimitiveModel;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.art.TexturedMesh;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds each mesh to a model once, with the vertices that its triangles share merged. */
final class GltfMeshes {
  private record Vertex(Vector3 position, Vector3 normal, Colour colour, Point onTexture) {}

  private interface TextureMapping {
    Point placeOf(int index, Vector3 position, Vector3 facing);
  }

  private static final Point NOWHERE = new Point(0, 0);

  private final DefaultGltfModel model;
  private final GltfBuffer buffer;
  private final GltfMaterials materials;
  private final Map<Mesh, Optional<MeshModel>> added = new HashMap<>();
  private final Map<List<TexturedMesh>, Optional<MeshModel>> artworks = new HashMap<>();

  GltfMeshes(DefaultGltfModel model, GltfBuffer buffer, boolean textured) {
    this.model = model;
    this.buffer = buffer;
    materials = new GltfMaterials(model, buffer, textured);
  }

  /** Empty for a mesh without triangles, which glTF does not allow. */
  Optional<MeshModel> of(Mesh mesh, String name) {
    return added.computeIfAbsent(
        mesh,
        fresh ->
            add(
                name,
                cornersBySurface(mesh).entrySet().stream()
                    .flatMap(
                        surface ->
                            primitiveOf(mesh, surface.getKey(), surface.getValue().build())
                                .stream())));
  }

  /** A designer's art, with a primitive for each skin. */
  Optional<MeshModel> of(List<TexturedMesh> skins, String name) {
    return artworks.computeIfAbsent(
        skins,
        fresh ->
            add(name, skins.stream().flatMap(textured -> primitiveOf(textured, name).stream())));
  }

  /** The vector of one vertex, from a list that has three numbers for each. */
  static Vector3 vectorAt(float[] numbers, int vertex) {
    return new Vector3(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
  }

  private Optional<MeshModel> add(String name, Stream<DefaultMeshPrimitiveModel> primitives) {
    DefaultMeshModel mesh = new DefaultMeshModel();
    mesh.setName(name);
    primitives.forEach(mesh::addMeshPrimitiveModel);
    if (mesh.getMeshPrimitiveModels().isEmpty()) {
      return Optional.empty();
    }
    model.addMeshModel(mesh);
    return Optional.of(mesh);
  }

  /** The first corner of each triangle, by the name of its surface, which may be empty. */
  private static Map<String, IntStream.Builder> cornersBySurface(Mesh mesh) {
    String[] names = new String[mesh.vertexCount() / 3];
    // Water has a texture, and so needs UVs, even where it is no named surface.
    Arrays.fill(names, mesh.material() == Material.WATER ? SurfaceNames.WATER : "");
    mesh.surfaces()
        .forEach(range -> Arrays.fill(names, range.from() / 3, range.to() / 3, range.name()));
    Map<String, IntStream.Builder> corners = new LinkedHashMap<>();
    for (int triangle = 0; triangle < names.length; triangle++) {
      corners.computeIfAbsent(names[triangle], fresh -> IntStream.builder()).add(3 * triangle);
    }
    return corners;
  }

  private Optional<DefaultMeshPrimitiveModel> primitiveOf(
      Mesh mesh, String surface, IntStream triangles) {
    return primitiveOf(
        mesh,
        triangles,
        surface.isEmpty() || surface.equals(SurfaceNames.LEAF)
            ? Optional.empty()
            : Optional.of(GltfMeshes::projected),
        materials.hasRelief(surface),
        () -> materials.of(mesh.material(), surface));
  }

  /**
   * From above, or from the side that it faces most, so that a texture repeats once a unit and
   * tiles join.
   */
  private static Point projected(int index, Vector3 position, Vector3 facing) {
    double across = Math.abs(facing.x());
    double along = Math.abs(facing.z());
    if (Math.abs(facing.y()) >= Math.max(across, along)) {
      return position.onMap();
    }
    return new Point(across > along ? position.z() : position.x(), -position.y());
  }

  private Optional<DefaultMeshPrimitiveModel> primitiveOf(TexturedMesh textured, String name) {
    float[] places = textured.onTexture();
    return primitiveOf(
        textured.mesh(),
        IntStream.range(0, textured.mesh().vertexCount() / 3).map(triangle -> 3 * triangle),
        textured
            .texture()
            .map(
                file ->
                    (index, position, facing) ->
                        new Point(places[2 * index], places[2 * index + 1])),
        false,
        () -> materials.of(textured, name));
  }

  private Optional<DefaultMeshPrimitiveModel> primitiveOf(
      Mesh mesh,
      IntStream triangles,
      Optional<TextureMapping> onTexture,
      boolean tangents,
      Supplier<MaterialModel> material) {
    Map<Vertex, Integer> vertices = new LinkedHashMap<>();
    IntStream.Builder indices = IntStream.builder();
    for (int first : triangles.toArray()) {
      Vector3 corner = vectorAt(mesh.positions(), first);
      Vector3 side = vectorAt(mesh.positions(), first + 1).minus(corner);
      Vector3 facing = side.cross(vectorAt(mesh.positions(), first + 2).minus(corner));
      for (int i = first; i < first + 3 && facing.length() > 0; i++) {
        Vertex vertex = vertexOf(mesh, onTexture, i, facing);
        indices.add(vertices.computeIfAbsent(vertex, fresh -> vertices.size()));
      }
    }
    if (vertices.isEmpty()) {
      return Optional.empty();
    }
    DefaultMeshPrimitiveModel primitive = primitiveOf(vertices.keySet(), onTexture.isPresent());
    if (tangents) {
      primitive.putAttribute("TANGENT", buffer.attribute(tangentsOf(vertices.keySet()), 4));
    }
    primitive.setIndices(buffer.indices(indices.build().toArray()));
    primitive.setMaterialModel(material.get());
    return Optional.of(primitive);
  }

  private DefaultMeshPrimitiveModel primitiveOf(Collection<Vertex> vertices, boolean textured) {
    FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
    FloatBuffer normals = FloatBuffer.allocate(3 * vertices.size());

    FloatBuffer colours = FloatBuffer.allocate(4 * vertices.size());
    FloatBuffer onTexture = FloatBuffer.allocate(2 * vertices.size());
    for (Vertex vertex : vertices) {
      put(vertex.position(), positions);
      put(vertex.normal(), normals);
      Colour colour = vertex.colour();
      colours.put(linear(colour.red())).put(linear(colour.green())).put(linear(colour.blue()));
      colours.put(clamped(colour.alpha()));
      onTexture.put((float) vertex.onTexture().x()).put((float) vertex.onTexture().y());
    }
    DefaultMeshPrimitiveModel primitive = new DefaultMeshPrimitiveModel(GltfConstants.GL_TRIANGLES);
    primitive.putAttribute("POSITION", buffer.attribute(positions.array(), 3));
    primitive.putAttribute("NORMAL", buffer.attribute(normals.array(), 3));
    primitive.putAttribute("COLOR_0", buffer.attribute(colours.array(), 4));
    if (textured) {
      primitive.putAttribute("TEXCOORD_0", buffer.attribute(onTexture.array(), 2));
    }
    return primitive;
  }

  /** Along the first axis of the projection, which a vertex's place on the texture tells. */
  private static float[] tangentsOf(Collection<Vertex> vertices) {
    FloatBuffer tangents = FloatBuffer.allocate(4 * vertices.size());
    for (Vertex vertex : vertices) {
      Vector3 normal = vertex.normal();
      Vector3 across =
          vertex.onTexture().x() == vertex.position().x() ? Vector3.RIGHT : Vector3.NEAR;
      Vector3 up =
          vertex.onTexture().y() == -vertex.position().y() ? Vector3.UP : Vector3.NEAR.times(-1);
      Vector3 along = across.minus(normal.times(normal.dot(across)));
      Vector3 tangent = (along.length() > 1e-3 ? along : up.cross(normal)).unit();
      put(tangent, tangents);
      tangents.put(normal.cross(tangent).dot(up) < 0 ? -1 : 1);
    }
    return tangents.array();
  }

  private static Vertex vertexOf(
      Mesh mesh, Optional<TextureMapping> onTexture, int index, Vector3 facing) {
    Vector3 normal = vectorAt(mesh.normals(), index);
    float[] colours = mesh.colours();
    int at = 4 * index;
    return new Vertex(
        vectorAt(mesh.positions(), index),
        (normal.length() > 0 ? normal : facing).unit(),
        new Colour(colours[at], colours[at + 1], colours[at + 2], colours[at + 3]),
        onTexture
            .map(mapping -> mapping.placeOf(index, vectorAt(mesh.positions(), index), facing))
            .orElse(NOWHERE));
  }

  private static void put(Vector3 vector, FloatBuffer numbers) {
    numbers.put((float) vector.x()).put((float) vector.y()).put((float) vector.z());
  }

  /** Our colours are sRGB, and glTF's are amounts of light. */
  private static float linear(float channel) {
    return clamped(
        channel <= 0.04045 ? channel / 12.92 : StrictMath.pow((channel + 0.055) / 1.055, 2.4));
  }

  private static float clamped(double channel) {
    return (float) Math.max(0, Math.min(1, channel));
  }
}
