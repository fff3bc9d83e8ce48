package dev.puttsmith.render.art;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.game.MediaFormat;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The files that a model names, such as a kit's shared texture. A model may come from a stranger,
 * and its copy gets published, so they must lie in or below its own folder, and be what they claim
 * to be.
 */
public final class ModelSideFiles {
  private final Path model;
  private final List<Path> named = new ArrayList<>();

  public ModelSideFiles(Path model) {
    this.model = model.toAbsolutePath();
  }

  /** Those that were read or looked for so far. */
  public List<Path> named() {
    return List.copyOf(named);
  }

  byte[] buffer(String uri) throws IOException {
    if (!uri.toLowerCase(Locale.ROOT).endsWith(".bin")) {
      throw refusal(uri, "is not a .bin file");
    }
    return read(uri);
  }

  byte[] picture(String uri) throws IOException {
    byte[] content = read(uri);
    if (MediaFormat.of(uri, content)
        .filter(format -> format.medium().equals("picture"))
        .isEmpty()) {
      throw refusal(uri, "is not a whole PNG or JPEG picture");
    }
    return content;
  }

  private byte[] read(String uri) throws IOException {
    Path folder = model.getParent().toRealPath();
    Path file;
    try {
      // Exporters differ on whether to escape a space, and on which way a slash leans.
      file =
          folder
              .resolve(URLDecoder.decode(uri.replace("+", "%2B").replace('\\', '/'), UTF_8))
              .normalize();
    } catch (IllegalArgumentException impossible) {
      throw refusal(uri, "is not the name of a file");
    }
    if (uri.contains(":")
        || !file.startsWith(folder)
        || Files.exists(file) && !file.toRealPath().startsWith(folder)) {
      throw refusal(uri, "lies outside the model's folder");
    }
    named.add(file);
    if (!Files.isRegularFile(file)) {
      throw refusal(uri, "is missing");
    }
    if (Files.size(file) > MediaFormat.MOST_BYTES) {
      throw refusal(uri, "is larger than " + (MediaFormat.MOST_BYTES >> 20) + " MB");
    }
    return Files.readAllBytes(file);
  }

  private static IOException refusal(String uri, String cause) {
    return new IOException("it needs " + uri + ", which " + cause);
  }
}
