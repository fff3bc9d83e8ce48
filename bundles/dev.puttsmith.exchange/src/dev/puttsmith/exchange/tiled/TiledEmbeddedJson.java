package dev.puttsmith.exchange.tiled;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import dev.puttsmith.game.data.DataReader;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The JSON that an export left in a property, for what Tiled cannot edit. */
final class TiledEmbeddedJson {
  private TiledEmbeddedJson() {}

  static DataReader read(TiledNode properties, String name) {
    return DataReader.of(tree(properties, name));
  }

  /** Maps and lists, in which the designer's files are found from the map's folder. */
  static Object tree(TiledNode properties, String name) {
    try {
      return located(new Gson().fromJson(properties.text(name), Object.class), properties.file());
    } catch (JsonParseException | InvalidPathException damaged) {
      throw properties.error("has a damaged property '" + name + "'. Remove it to import the rest");
    }
  }

  private static Object located(Object tree, Path map) {
    if (tree instanceof Map<?, ?> members) {
      Map<Object, Object> copy = new LinkedHashMap<>();
      members.forEach(
          (key, value) ->
              copy.put(
                  key,
                  key.equals("file")
                      ? map.toAbsolutePath()
                          .resolveSibling(String.valueOf(value))
                          .normalize()
                          .toString()
                      : located(value, map)));
      return copy;
    }
    return tree instanceof List<?> items
        ? items.stream().map(item -> located(item, map)).toList()
        : tree;
  }
}
