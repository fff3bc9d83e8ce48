package dev.puttsmith.exchange.gltf;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector3;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A GLB file, read back as a player would. */
record ParsedGlb(JsonObject json, ByteBuffer binary) {
  static ParsedGlb of(byte[] file) {
    ByteBuffer bytes = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    int length = bytes.getInt(12);
    String text = new String(file, 20, length, StandardCharsets.UTF_8);
    int start = Math.min(file.length, 28 + length);
    return new ParsedGlb(
        JsonParser.parseString(text).getAsJsonObject(),
        bytes.slice(start, file.length - start).order(ByteOrder.LITTLE_ENDIAN));
  }

  List<JsonObject> all(String list) {
    return objects(json, list);
  }

  List<String> names() {
    return all("nodes").stream().map(node -> node.get("name").getAsString()).toList();
  }

  JsonObject node(String name) {
    return all("nodes").get(names().indexOf(name));
  }

  /** Within the scene, at this time in the animation. */
  Pose poseOf(String name, double time) {
    int index = names().indexOf(name);
    double[] place = valueOf(index, "translation", time, 0, 0, 0);
    double[] turn = valueOf(index, "rotation", time, 0, 0, 0, 1);
    double length = Math.sqrt(DoubleStream.of(turn).map(part -> part * part).sum());
    Pose own =
        new Pose(
            new Vector3(place[0], place[1], place[2]),
            new Rotation(
                new Vector3(turn[0], turn[1], turn[2]).times(1 / length), turn[3] / length),
            valueOf(index, "scale", time, 1, 1, 1)[0]);
    return all("nodes").stream()
        .filter(
            node ->
                node.has("children")
                    && node.getAsJsonArray("children").contains(new JsonPrimitive(index)))
        .findFirst()
        .map(parent -> poseOf(parent.get("name").getAsString(), time).carrying(own))
        .orElse(own);
  }

  private double[] valueOf(int node, String path, double time, double... standard) {
    for (JsonObject animation : all("animations")) {
      for (JsonObject channel : objects(animation, "channels")) {
        JsonObject target = channel.getAsJsonObject("target");
        if (target.get("node").getAsInt() == node
            && target.get("path").getAsString().equals(path)) {
          return sample(
              objects(animation, "samplers").get(channel.get("sampler").getAsInt()), time);
        }
      }
    }
    JsonArray stated = all("nodes").get(node).getAsJsonArray(path);
    return stated == null
        ? standard
        : stated.asList().stream().mapToDouble(JsonElement::getAsDouble).toArray();
  }

  private double[] sample(JsonObject sampler, double time) {
    double[] times = floats(sampler.get("input"));
    double[] values = floats(sampler.get("output"));
    int width = values.length / times.length;
    int key = (int) DoubleStream.of(times).skip(1).filter(next -> next < time).count();
    double share = (time - times[key]) / (times[key + 1] - times[key]);
    return IntStream.range(key * width, (key + 1) * width)
        .mapToDouble(i -> values[i] + share * (values[i + width] - values[i]))
        .toArray();
  }

  private double[] floats(JsonElement accessor) {
    int index = all("accessors").get(accessor.getAsInt()).get("bufferView").getAsInt();
    JsonObject view = all("bufferViews").get(index);
    return IntStream.range(0, view.get("byteLength").getAsInt() / 4)
        .mapToDouble(i -> binary.getFloat(view.get("byteOffset").getAsInt() + 4 * i))
        .toArray();
  }

  private static List<JsonObject> objects(JsonObject owner, String list) {
    return owner.has(list)
        ? owner.getAsJsonArray(list).asList().stream().map(JsonElement::getAsJsonObject).toList()
        : List.of();
  }
}
