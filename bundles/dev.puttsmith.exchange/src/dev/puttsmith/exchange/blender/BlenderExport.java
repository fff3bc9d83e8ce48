package dev.puttsmith.exchange.blender;

import dev.puttsmith.exchange.ClasspathResources;
import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFollowUp;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.ExportOption;
import dev.puttsmith.exchange.gltf.GltfExport;
import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes the model, and the script that builds a Blender file from it. */
public final class BlenderExport implements ExportFormat {
  static final String SCRIPT = "build.py";
  static final String BLEND = "course.blend";
  static final String RENDERS = "renders/";

  private static final List<String> MODULES =
      List.of(
          "__init__",
          "backdrop",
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
          "walk",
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
    List<GltfNode> scene = GltfExport.sceneOf(game.course());
    ExportFiles exportFiles = GltfExport.pack(game.course().title(), scene).reserving(BLEND);
    Stream.concat(Stream.of(SCRIPT), MODULES.stream().map(module -> "studio/" + module + ".py"))
        .forEach(
            name -> exportFiles.with(name, ClasspathResources.text(BlenderExport.class, name)));
    scene.stream()
        .flatMap(GltfNode::andDescendants)
        .map(GltfNode::notes)
        .filter(notes -> notes.containsKey("view") && notes.containsKey("picture"))
        .forEach(notes -> exportFiles.reserving(renderOf(notes)));
    return exportFiles;
  }

  @Override
  public List<ExportOption<?>> options() {
    return List.of(BlenderRender.OPTION);
  }

  @Override
  public Optional<ExportFollowUp> followUp(ExportOption.Values given) {
    return given
        .get(BlenderRender.OPTION)
        .filter(wanted -> wanted)
        .map(wanted -> new BlenderRender(given, new BlenderFinder(System.getenv(), Path.of("/"))));
  }

  /** As {@code studio/pictures.py} names it, after the notes on a camera. */
  private static String renderOf(Map<String, Object> notes) {
    return RENDERS
        + notes.get("picture")
        + (List.of("windmill", "walk").contains(notes.get("view")) ? ".mp4" : ".png");
  }
}
