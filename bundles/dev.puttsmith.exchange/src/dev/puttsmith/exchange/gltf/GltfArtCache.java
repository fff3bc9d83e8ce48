package dev.puttsmith.exchange.gltf;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.game.Art;
import dev.puttsmith.game.MediaFormat;
import dev.puttsmith.render.art.ArtMeshes;
import dev.puttsmith.render.art.ModelSideFiles;
import dev.puttsmith.render.art.TexturedMesh;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/**
 * The designer's pictures and models for one export, each read once and as the preview reads it.
 */
public final class GltfArtCache {
  private final Map<String, Optional<ArtMeshes>> read = new HashMap<>();
  private final List<String> warnings = new ArrayList<>();

  /** A sentence for each file that passed validation, and still could not be read. */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Empty if it cannot be read, and our own mesh stands in its place. */
  Optional<ArtMeshes> of(Art art) {
    return read.computeIfAbsent(
        art.file(), file -> ExportAssets.bytesOf(file).flatMap(bytes -> artworkIn(art, bytes)));
  }

  /** Without the designer's folders. */
  static String nameOf(Art art) {
    return Path.of(art.file()).getFileName().toString();
  }

  /** Empty for what is not a whole PNG or JPEG picture. */
  static Optional<String> mediaTypeOf(byte[] texture) {
    return MediaFormat.of("texture.png", texture)
        .map(format -> format == MediaFormat.PNG ? "image/png" : "image/jpeg");
  }

  private Optional<ArtMeshes> artworkIn(Art art, byte[] file) {
    try {
      return Optional.of(
          art.kind() == Art.Kind.MODEL
              ? model(file, new ModelSideFiles(Path.of(art.file())))
              : picture(file));
    } catch (IOException unreadable) {
      warnings.add(
          "The model shows a built-in shape in place of %s: %s"
              .formatted(nameOf(art), unreadable.getMessage()));
      return Optional.empty();
    }
  }

  static ArtMeshes model(byte[] file, ModelSideFiles sideFiles) throws IOException {
    ArtMeshes model = ArtMeshes.ofModel(file, sideFiles);
    if (model.lying().stream()
        .map(TexturedMesh::texture)
        .flatMap(Optional::stream)
        .distinct()
        .anyMatch(texture -> mediaTypeOf(texture).isEmpty())) {
      throw new IOException("a texture in it is not a whole PNG or JPEG picture");
    }
    return model;
  }

  /** Only its header is read: the file goes into the model as it is. */
  private static ArtMeshes picture(byte[] file) throws IOException {
    // Otherwise ImageIO may take the thread that SWT needs on macOS.
    System.setProperty("java.awt.headless", "true");
    try (ImageInputStream input = new MemoryCacheImageInputStream(new ByteArrayInputStream(file))) {
      Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
      if (!readers.hasNext()) {
        throw new IOException("it is not a PNG or JPEG picture");
      }
      ImageReader reader = readers.next();
      try {
        reader.setInput(input, true, true);
        return ArtMeshes.ofPicture(file, reader.getWidth(0), reader.getHeight(0));
      } finally {
        reader.dispose();
      }
    }
  }
}
