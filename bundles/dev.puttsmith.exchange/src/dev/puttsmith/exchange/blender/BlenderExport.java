package dev.puttsmith.exchange.blender;

import com.google.gson.JsonParser;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.gltf.GltfExport;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes the model, and the script that builds a Blender file from it. */
public final class BlenderExport implements ExportFormat {
  static final String SCRIPT = "build.py";
  static final String BLEND = "course.blend";
  static final String RENDERS = "renders/";

  private static final int JSON_LENGTH_AT = 12;
  private static final int JSON_AT = 20;
  private static final List<String> MODULES =
      List.of(
          "__init__",
          "flyover",
          "grass",
          "light",
          "meadow",
          "model",
          "output",
          "pictures",
          "report",
          "stage",
          "surfaces",
          "wiring");

  @Override
  public String id() {
    return "blender";
  }

  @Override
  public String description() {
    return "The 3D model, and a script that lights and renders it in Blender";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    ExportFiles exportFiles = new GltfExport().pack(game).with(SCRIPT, source(SCRIPT));
    for (String module : MODULES) {
      String name = "studio/" + module + ".py";
      exportFiles.with(name, source(name));
    }
    exportFiles.reserving(BLEND);
    rendersOf(exportFiles.files().get("course.glb")).forEach(exportFiles::reserving);
    return exportFiles;
  }

  /** As {@code studio/pictures.py} names them, after the notes on the model's cameras. */
  private static List<String> rendersOf(byte[] glb) {
    int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(JSON_LENGTH_AT);
    return JsonParser.parseString(new String(glb, JSON_AT, length, StandardCharsets.UTF_8))
        .getAsJsonObject()
        .getAsJsonArray("nodes")
        .asList()
        .stream()
        .map(node -> node.getAsJsonObject().getAsJsonObject("extras"))
        .filter(notes -> notes != null && notes.has("view") && notes.has("picture"))
        .map(
            notes ->
                RENDERS
                    + notes.get("picture").getAsString()
                    + (notes.get("view").getAsString().equals("windmill") ? ".mp4" : ".png"))
        .toList();
  }

  private static byte[] source(String name) throws IOException {
    try (InputStream content = BlenderExport.class.getResourceAsStream(name)) {
      if (content == null) {
        throw new IOException("This build of Puttsmith lacks the Blender script " + name);
      }
      return content.readAllBytes();
    }
  }
}
