package dev.puttsmith.exchange.tiled;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import dev.puttsmith.exchange.IoMessages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.xml.stream.XMLStreamException;

/**
 * Reads the files of one import, each once, and limits how much is read so that it fits in a small
 * heap.
 */
final class ImportFileReader {
  static final int MOST_BYTES = 8_000_000;

  private final MapImport.Decoding decoding;
  private final Map<Path, TiledNode> read = new HashMap<>();
  private long bytes;

  ImportFileReader(MapImport.Decoding decoding) {
    this.decoding = decoding;
  }

  String text(Path file) {
    try {
      bytes += Files.size(file);
      if (!Files.isRegularFile(file)) {
        throw new IOException("Not a plain file");
      }
      if (bytes > MOST_BYTES) {
        throw new IOException(
            "The files of one import may have " + MOST_BYTES / 1_000_000 + " MB in all");
      }
      return decoding.textOf(Files.readAllBytes(file));
    } catch (IOException failure) {
      throw new BadMapException("Cannot read " + file + ": " + IoMessages.reason(failure));
    }
  }

  /** The tileset or the template that a node names under this key. */
  TiledNode readReferenced(TiledNode owner, String key, String place) {
    try {
      Path file = owner.file().resolveSibling(owner.text(key).replace('\\', '/')).normalize();
      return read.computeIfAbsent(file, unread -> parse(file, text(file), place));
    } catch (InvalidPathException impossible) {
      throw owner.error("names '" + owner.text(key) + "', which cannot be a file");
    }
  }

  static TiledNode parse(Path file, String text, String place) {
    try {
      if (text.stripLeading().startsWith("<")) {
        return new TiledNode(TmxReader.read(text.stripLeading()), file, place);
      }
      if (JsonParser.parseString(text) instanceof JsonObject json) {
        return new TiledNode(json, file, place);
      }
      throw new BadMapException(file + ": It is neither Tiled's XML nor its JSON");
    } catch (XMLStreamException failure) {
      String line =
          failure.getLocation() == null ? "" : ":" + failure.getLocation().getLineNumber();
      throw new BadMapException(
          file + line + ": " + failure.getMessage().replaceFirst("(?s).*Message: ", ""));
    } catch (JsonParseException failure) {
      String cause = Objects.requireNonNullElse(failure.getCause(), failure).getMessage();
      throw new BadMapException(
          file + ": Its JSON is damaged: " + cause.replaceFirst("(?s) path \\$.*", ""));
    }
  }
}
