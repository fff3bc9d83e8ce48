package dev.puttsmith.exchange;

import dev.puttsmith.exchange.blender.BlenderExport;
import dev.puttsmith.exchange.gltf.GltfExport;
import dev.puttsmith.exchange.godot.GodotExport;
import dev.puttsmith.exchange.json.JsonExport;
import dev.puttsmith.exchange.plan.PlanExport;
import dev.puttsmith.exchange.runtime.RuntimeExport;
import dev.puttsmith.exchange.tiled.TiledExport;
import dev.puttsmith.exchange.web.WebExport;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** A form in which a game can be written out. */
public interface ExportFormat {
  static List<ExportFormat> all() {
    return List.of(
        new JsonExport(),
        new WebExport(),
        new RuntimeExport(),
        new GltfExport(),
        new BlenderExport(),
        new TiledExport(),
        new GodotExport(),
        new PlanExport());
  }

  /** Its name after {@code --format}. */
  String id();

  /** One line for menus and help. */
  String description();

  /** The files for a game that has no errors and a par on every hole. */
  ExportFiles pack(Game game) throws IOException;

  default List<ExportOption<?>> options() {
    return List.of();
  }

  /**
   * The work that its options ask for.
   *
   * @throws ExportFollowUp.Failure now, for what could not be done later
   */
  default Optional<ExportFollowUp> followUp(ExportOption.Values given) {
    return Optional.empty();
  }
}
