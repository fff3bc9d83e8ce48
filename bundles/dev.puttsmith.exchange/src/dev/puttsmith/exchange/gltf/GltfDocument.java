package dev.puttsmith.exchange.gltf;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.json.JsonObjectBuilder;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;

/** The lists of a glTF file, whose items name each other by index, and its one buffer. */
final class GltfDocument {
  /** What the bytes of a view are for, in glTF's codes. */
  enum Use {
    VERTICES(OptionalInt.of(34962)),
    INDICES(OptionalInt.of(34963)),
    KEYS(OptionalInt.empty()),
    WHOLE(OptionalInt.empty());

    private final OptionalInt target;

    Use(OptionalInt target) {
      this.target = target;
    }
  }

  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;

  private final JsonObject root = new JsonObject();
  private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

  GltfDocument() {
    root.add(
        "asset",
        new JsonObjectBuilder().with("version", "2.0").with("generator", "Puttsmith").json());
    root.addProperty("scene", 0);
  }

  static ByteBuffer buffer(int length) {
    return ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
  }

  static JsonArray numbers(double... values) {
    JsonArray array = new JsonArray();
    DoubleStream.of(values).forEach(array::add);
    return array;
  }

  /** Gives the item's index in the list. */
  int add(String list, JsonObjectBuilder item) {
    listOf(list).add(item.json());
    return listOf(list).size() - 1;
  }

  void uses(String extension) {
    if (!listOf("extensionsUsed").contains(new JsonPrimitive(extension))) {
      listOf("extensionsUsed").add(extension);
    }
  }

  /** An accessor of so many numbers an element, with their bounds. */
  int floats(float[] values, int width, Use use) {
    ByteBuffer bytes = buffer(4 * values.length);
    bytes.asFloatBuffer().put(values);
    double[] least = new double[width];
    double[] greatest = new double[width];
    for (int i = 0; i < values.length; i++) {
      least[i % width] = i < width ? values[i] : Math.min(least[i % width], values[i]);
      greatest[i % width] = i < width ? values[i] : Math.max(greatest[i % width], values[i]);
    }
    JsonObjectBuilder accessor = accessor(bytes, FLOAT, values.length, width, use);
    return add("accessors", accessor.with("min", numbers(least)).with("max", numbers(greatest)));
  }

  /** An accessor of four numbers from 0 to 1 for each vertex. Godot 3.2 misreads all but floats. */
  int vertexColours(float[] values) {
    ByteBuffer bytes = buffer(4 * values.length);
    for (float value : values) {
      bytes.putFloat(Math.max(0, Math.min(1, value)));
    }
    return add("accessors", accessor(bytes, FLOAT, values.length, 4, Use.VERTICES));
  }

  int indices(int[] values) {
    ByteBuffer bytes = buffer(4 * values.length);
    bytes.asIntBuffer().put(values);
    return add("accessors", accessor(bytes, UNSIGNED_INT, values.length, 1, Use.INDICES));
  }

  /** A view of a file, such as a texture. */
  int file(byte[] content) {
    int view = view(content, Use.WHOLE);
    binary.writeBytes(new byte[-content.length & 3]);
    return view;
  }

  /** Ask for it once, when all has been added. */
  JsonObject json() {
    if (binary.size() > 0) {
      add("buffers", new JsonObjectBuilder().with("byteLength", binary.size()));
    }
    return root;
  }

  byte[] binary() {
    return binary.toByteArray();
  }

  private int view(byte[] bytes, Use use) {
    JsonObjectBuilder view =
        new JsonObjectBuilder()
            .with("buffer", 0)
            .with("byteOffset", binary.size())
            .with("byteLength", bytes.length);
    use.target.ifPresent(target -> view.with("target", target));
    binary.writeBytes(bytes);
    return add("bufferViews", view);
  }

  /** Every element is a multiple of four bytes long, so its view needs no padding. */
  private JsonObjectBuilder accessor(ByteBuffer bytes, int type, int count, int width, Use use) {
    return new JsonObjectBuilder()
        .with("bufferView", view(bytes.array(), use))
        .with("componentType", type)
        .with("count", count / width)
        .with("type", width == 1 ? "SCALAR" : "VEC" + width);
  }

  private JsonArray listOf(String name) {
    if (!root.has(name)) {
      root.add(name, new JsonArray());
    }
    return root.getAsJsonArray(name);
  }
}
