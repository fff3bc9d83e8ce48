package dev.puttsmith.exchange.json;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.GameCodec;
import java.util.List;
import java.util.Map;

/** A game's data as JSON, with the designer's files under the names of their copies. */
public final class GameJson {
  private GameJson() {}

  /** What was designed, which is all that our own player needs. */
  public static JsonObject design(Game game, ExportAssets assets) {
    return of(GameCodec.of(game), assets);
  }

  public static JsonObject of(DataBuilder tree, ExportAssets assets) {
    return of(tree.members(), assets).getAsJsonObject();
  }

  /** The design, and what another engine would otherwise have to work out. */
  public static JsonObject whole(Game game, ExportAssets assets) {
    JsonObject json = design(game, assets);
    List<Hole> holes = game.course().holes();
    for (int i = 0; i < holes.size(); i++) {
      HoleJson.complete(json.getAsJsonArray("holes").get(i).getAsJsonObject(), holes.get(i));
    }
    json.add("dials", DialJson.all());
    return json;
  }

  private static JsonElement of(Object tree, ExportAssets assets) {
    if (tree instanceof Map<?, ?> members) {
      JsonObject object = new JsonObject();
      members.forEach(
          (key, value) ->
              object.add(
                  (String) key,
                  of(key.equals("file") ? assets.nameFor((String) value) : value, assets)));
      return object;
    }
    if (tree instanceof List<?> items) {
      JsonArray array = new JsonArray(items.size());
      items.forEach(item -> array.add(of(item, assets)));
      return array;
    }
    if (tree instanceof Number number) {
      return new JsonPrimitive(number);
    }
    return tree instanceof Boolean flag
        ? new JsonPrimitive(flag)
        : new JsonPrimitive((String) tree);
  }
}
