package dev.puttsmith.exchange.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.json.JsonExport;
import dev.puttsmith.exchange.web.WebExport;
import dev.puttsmith.game.Game;
import java.io.IOException;
import java.util.List;

/** Writes {@code course.json} beside the runtime, in each of its languages. */
public final class RuntimeExport implements ExportFormat {
  private static final List<String> AS_BUILT =
      List.of(
          "c/puttsmith.h",
          "c/puttsmith.c",
          "c/example.c",
          "csharp/Puttsmith.cs",
          "csharp/Example.cs",
          "java/puttsmith-runtime.jar",
          "java/Example.java");

  @Override
  public String id() {
    return "runtime";
  }

  @Override
  public String description() {
    return "The course and its rules, for C, C#, Java and JavaScript";
  }

  @Override
  public ExportFiles pack(Game game) throws IOException {
    ExportFiles exportFiles = new JsonExport().pack(game);
    RuntimeFiles.checkPlayable(exportFiles);
    // The browser game's own rules, so the two cannot part.
    exportFiles.with(
        "js/puttsmith.mjs",
        WebExport.textOf("rules.js") + "\nexport const { open } = puttsmithRules();\n");
    for (String name : List.of("puttsmith.d.mts", "example.mjs")) {
      exportFiles.with("js/" + name, WebExport.textOf(name));
    }
    for (String name : AS_BUILT) {
      exportFiles.with(name, RuntimeFiles.built(name));
    }
    List<String> platforms = RuntimeFiles.addLibraries(exportFiles, "c/");
    return exportFiles.with(
        "README.txt",
        new String(RuntimeFiles.built("README.txt"), UTF_8)
            + "\nReady libraries in c/lib: "
            + (platforms.isEmpty() ? "none" : String.join(", ", platforms))
            + ".\n");
  }
}
