package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.json.JsonObjectBuilder;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point;
import dev.puttsmith.render.art.TexturedMesh;
import java.nio.FloatBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes each mesh once, with the vertices that its triangles share merged. */
final class GltfMeshWriter {
  private record Vertex(Vector3 position, Vector3 normal, Colour colour, Point onTexture) {}

  private static final Point NOWHERE = new Point(0, 0);

  private final GltfDocument document;
  private final GltfMaterialWriter materials;
  private final Map<Mesh, Optional<Integer>> written = new HashMap<>();
  private final Map<List<TexturedMesh>, Optional<Integer>> artworks = new HashMap<>();

  GltfMeshWriter(GltfDocument document) {
    this.document = document;
    materials = new GltfMaterialWriter(document);
  }

  /** Empty for a mesh without triangles, which glTF does not allow. */
  Optional<Integer> indexOf(Mesh mesh, String name) {
    return written.computeIfAbsent(
        mesh,
        fresh ->
            write(
                name,
                primitiveOf(mesh, Optional.empty(), () -> materials.indexOf(mesh.material()))
                    .stream()));
  }

  /** A designer's art, with a primitive for each skin. */
  Optional<Integer> indexOf(List<TexturedMesh> skins, String name) {
    return artworks.computeIfAbsent(
        skins,
        fresh ->
            write(name, skins.stream().flatMap(textured -> primitiveOf(textured, name).stream())));
  }

  /** The vector of one vertex, from a list that has three numbers for each. */
  static Vector3 vectorAt(float[] numbers, int vertex) {
    return new Vector3(numbers[3 * vertex], numbers[3 * vertex + 1], numbers[3 * vertex + 2]);
  }

  private Optional<Integer> write(String name, Stream<JsonObjectBuilder> primitives) {
    List<JsonObjectBuilder> all = primitives.toList();
    JsonObjectBuilder fields =
        new JsonObjectBuilder().with("name", name).with("primitives", all, JsonObjectBuilder::json);
    return all.isEmpty() ? Optional.empty() : Optional.of(document.add("meshes", fields));
  }

  private Optional<JsonObjectBuilder> primitiveOf(TexturedMesh textured, String name) {
    return primitiveOf(
        textured.mesh(),
        textured.texture().map(file -> textured.onTexture()),
        () -> materials.indexOf(textured, name));
  }

  private Optional<JsonObjectBuilder> primitiveOf(
      Mesh mesh, Optional<float[]> onTexture, IntSupplier material) {
    Map<Vertex, Integer> vertices = new LinkedHashMap<>();
    IntStream.Builder indices = IntStream.builder();
    for (int first = 0; first < mesh.vertexCount(); first += 3) {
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
    JsonObjectBuilder attributes = attributesOf(vertices.keySet());
    if (onTexture.isPresent()) {
      FloatBuffer places = FloatBuffer.allocate(2 * vertices.size());
      vertices
          .keySet()
          .forEach(
              vertex ->
                  places.put((float) vertex.onTexture().x()).put((float) vertex.onTexture().y()));
      attributes.with("TEXCOORD_0", document.floats(places.array(), 2, GltfDocument.Use.VERTICES));
    }
    return Optional.of(
        new JsonObjectBuilder()
            .with("attributes", attributes.json())
            .with("indices", document.indices(indices.build().toArray()))
            .with("material", material.getAsInt()));
  }

  private static Vertex vertexOf(
      Mesh mesh, Optional<float[]> onTexture, int index, Vector3 facing) {
    Vector3 normal = vectorAt(mesh.normals(), index);
    float[] colours = mesh.colours();
    int at = 4 * index;
    return new Vertex(
        vectorAt(mesh.positions(), index),
        (normal.length() > 0 ? normal : facing).unit(),
        new Colour(colours[at], colours[at + 1], colours[at + 2], colours[at + 3]),
        onTexture.map(all -> new Point(all[2 * index], all[2 * index + 1])).orElse(NOWHERE));
  }

  private JsonObjectBuilder attributesOf(Collection<Vertex> vertices) {
    FloatBuffer positions = FloatBuffer.allocate(3 * vertices.size());
    FloatBuffer normals = FloatBuffer.allocate(3 * vertices.size());
    FloatBuffer colours = FloatBuffer.allocate(4 * vertices.size());
    for (Vertex vertex : vertices) {
      put(vertex.position(), positions);
      put(vertex.normal(), normals);
      Colour colour = vertex.colour();
      colours.put(linear(colour.red())).put(linear(colour.green())).put(linear(colour.blue()));
      colours.put(colour.alpha());
    }
    return new JsonObjectBuilder()
        .with("POSITION", document.floats(positions.array(), 3, GltfDocument.Use.VERTICES))
        .with("NORMAL", document.floats(normals.array(), 3, GltfDocument.Use.VERTICES))
        .with("COLOR_0", document.vertexColours(colours.array()));
  }

  private static void put(Vector3 vector, FloatBuffer numbers) {
    numbers.put((float) vector.x()).put((float) vector.y()).put((float) vector.z());
  }

  /** Our colours are sRGB, and glTF's are amounts of light. */
  private static float linear(float channel) {
    return (float)
        (channel <= 0.04045 ? channel / 12.92 : StrictMath.pow((channel + 0.055) / 1.055, 2.4));
  }
}
