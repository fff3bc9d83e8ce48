package dev.puttsmith.exchange.json;

import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;

/** A game's data as JSON, with the designer's files under the names of their copies. */
public final class GameJson {
  private GameJson() {}

  /** What was designed, which is all that our own player needs. */
  public static DataReader design(Game game, ExportAssets assets) {
    return assets.withCopiesNamed(GameCodec.of(game));
  }

  /** The design, and what another engine would otherwise have to work out. */
  public static DataReader whole(Game game, ExportAssets assets) {
    return assets.withCopiesNamed(GameCodec.of(game, HoleJson::of).with("dials", DialJson.all()));
  }
}
