package dev.puttsmith.exchange.tiled;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.puttsmith.game.data.DataReader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** The JSON that an export left in a property, for what Tiled cannot edit. */
final class TiledEmbeddedJson {
  private TiledEmbeddedJson() {}

  /** The designer's files in it are found from the map's folder. */
  static DataReader read(TiledNode properties, String name) {
    Path map = properties.file().toAbsolutePath();
    try {
      return DataReader.of(new Gson().fromJson(properties.text(name), Object.class))
          .withFiles(file -> map.resolveSibling(file).normalize().toString());
    } catch (JsonParseException | InvalidPathException damaged) {
      throw properties.error("has a damaged property '" + name + "'. Remove it to import the rest");
    }
  }
}
