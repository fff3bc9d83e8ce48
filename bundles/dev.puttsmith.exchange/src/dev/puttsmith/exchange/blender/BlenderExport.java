package dev.puttsmith.exchange.blender;

import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.Parcel;
import dev.puttsmith.exchange.gltf.GltfExport;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Writes the model, and the script that builds a Blender file from it. */
public final class BlenderExport implements ExportFormat {
  static final String SCRIPT = "build.py";

  private static final List<String> MODULES =
      List.of(
          "__init__",
          "flyover",
          "grass",
          "light",
          "meadow",
          "model",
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
  public Parcel pack(Game game) throws IOException {
    Parcel parcel = new GltfExport().pack(game).with(SCRIPT, source(SCRIPT));
    for (String module : MODULES) {
      String name = "studio/" + module + ".py";
      parcel.with(name, source(name));
    }
    return parcel;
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
