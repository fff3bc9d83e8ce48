package dev.puttsmith.exchange;

import dev.puttsmith.exchange.gltf.GltfModelAssembler;
import dev.puttsmith.game.MediaFormat;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.render.art.ModelSideFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** The designer's own pictures, models and sounds, and the names of their copies in an export. */
public final class ExportAssets {
  private final ExportFileNames fileNames = new ExportFileNames();
  private final Map<String, String> names = new LinkedHashMap<>();

  /** The copy's name, which tells nothing of the designer's folders. */
  public String nameFor(String file) {
    return names.computeIfAbsent(file, this::newName);
  }

  /** The data, with each of the designer's files under the name of its copy. */
  public DataReader withCopiesNamed(DataBuilder data) {
    return DataReader.of(data.members()).withFiles(this::nameFor);
  }

  /**
   * The bytes of a file that a game names. They are empty if it is missing, unreadable, or not the
   * whole picture, model or sound that its name says; validation has warned of that, and ours takes
   * its place. A game never names a file outside its project.
   */
  public static Optional<byte[]> bytesOf(String file) {
    try {
      Path path = Path.of(file);
      return Files.isRegularFile(path) && Files.size(path) <= MediaFormat.MOST_BYTES
          ? Optional.of(Files.readAllBytes(path))
              .filter(content -> MediaFormat.of(file, content).isPresent())
          : Optional.empty();
    } catch (IOException | InvalidPathException unreadable) {
      return Optional.empty();
    }
  }

  /**
   * Adds the copies. A model that is not all in one GLB is packed into one, and the rest stay as
   * they are.
   */
  public void addTo(ExportFiles exportFiles) {
    contents(false, exportFiles::warning).forEach(exportFiles::with);
  }

  /** By the copies' names, with each model as the preview shows it. */
  public Map<String, byte[]> asShown(Consumer<String> warnings) {
    return contents(true, warnings);
  }

  private Map<String, byte[]> contents(boolean asShown, Consumer<String> warnings) {
    Map<String, byte[]> contents = new LinkedHashMap<>();
    names.forEach(
        (file, name) ->
            bytesOf(file)
                .flatMap(
                    bytes ->
                        name.endsWith(".glb")
                            ? copyOfModel(Path.of(file), bytes, asShown, warnings)
                            : Optional.of(bytes))
                .ifPresent(bytes -> contents.put(name, bytes)));
    return contents;
  }

  private static Optional<byte[]> copyOfModel(
      Path file, byte[] content, boolean asShown, Consumer<String> warnings) {
    ModelSideFiles sideFiles = new ModelSideFiles(file);
    boolean mayStay = !asShown && MediaFormat.of(file.toString(), content).get() == MediaFormat.GLB;
    try {
      byte[] plain = GltfModelAssembler.plainCopyOf(content, sideFiles);
      return Optional.of(mayStay && sideFiles.named().isEmpty() ? content : plain);
    } catch (IOException unreadable) {
      // Another engine may read what we cannot.
      if (mayStay && sideFiles.named().isEmpty()) {
        return Optional.of(content);
      }
      warnings.accept(file.getFileName() + " is left out: " + unreadable.getMessage());
      return Optional.empty();
    }
  }

  private String newName(String file) {
    String last = file.replaceFirst("(?s).*[/\\\\]", "");
    String stem = last.replaceFirst("\\.[A-Za-z0-9]{1,8}$", "");
    return "art/"
        + fileNames.from(stem)
        + last.substring(stem.length()).toLowerCase(Locale.ROOT).replace(".gltf", ".glb");
  }
}
