package dev.puttsmith.game.data;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.pieces.Stage;
import java.util.List;
import java.util.Optional;

/** Converts pieces and hole recipes to and from JSON trees. */
final class PieceCodec {
  private PieceCodec() {}

  static DataBuilder of(Piece piece) {
    return new DataBuilder()
        .with("role", piece.role())
        .with("tags", piece.tags())
        .with("weight", piece.weight())
        .with("turns", piece.turns())
        .with("mirrors", piece.mirrors())
        .with(
            "clear",
            piece.clear(),
            area -> new DataBuilder().with("from", area.from()).with("to", area.to()))
        .with("body", HoleCodec.of(piece.body()));
  }

  static Piece piece(DataReader data) {
    return new Piece(
        HoleCodec.hole(data.get("body")),
        data.get("role").oneOf(PieceRole.values()),
        data.get("tags").each(DataReader::text),
        data.get("weight").number(),
        data.get("turns").flag(),
        data.get("mirrors").flag(),
        data.get("clear")
            .each(area -> new ClearArea(area.get("from").cell(), area.get("to").cell())));
  }

  /** Runs share their pieces, so a recipe gives the places of its own in the game's library. */
  static DataBuilder of(HoleRecipe recipe, List<Piece> library) {
    return new DataBuilder()
        .with("pieces", recipe.pieces(), library::indexOf)
        .with("columns", recipe.columns())
        .with("rows", recipe.rows())
        .with("side", recipe.side())
        .with("stages", recipe.stages(), PieceCodec::of)
        .with("scatter", recipe.scatter(), DeviceCodec::of)
        .with("blocking", recipe.blocking())
        .with("unit", recipe.physics().unit().symbol())
        .with("physics", HoleCodec.of(recipe.physics()))
        .with("tileMetres", recipe.tileMetres())
        .with("theme", ThemeCodec.of(recipe.theme()))
        .with(
            "audience",
            Optional.of(recipe.audience()).filter(player -> !player.equals(Player.REGULAR)),
            player -> new DataBuilder().with("name", player.name()).with("dials", player.dials()));
  }

  static HoleRecipe recipe(DataReader data, List<Piece> library) {
    return new HoleRecipe(
        data.get("pieces").each(place -> pieceAt(place, library)),
        data.get("columns").whole(),
        data.get("rows").whole(),
        data.get("side").whole(),
        data.get("stages").each(PieceCodec::stage),
        data.get("scatter").each(DeviceCodec::preset),
        data.get("blocking").flag(),
        HoleCodec.physicsOf(data),
        data.get("tileMetres").number(),
        ThemeCodec.theme(data.get("theme")),
        data.get("audience")
            .present()
            .map(player -> Player.of(player.get("name").text(), player.get("dials").dials()))
            .orElse(Player.REGULAR));
  }

  private static Piece pieceAt(DataReader place, List<Piece> library) {
    if (place.whole() < 0 || place.whole() >= library.size()) {
      throw place.refusal("is not the place of a piece");
    }
    return library.get(place.whole());
  }

  private static DataBuilder of(Stage stage) {
    return new DataBuilder()
        .with("from", stage.from())
        .with("to", stage.to())
        .with("tags", stage.tags())
        .with("dials", stage.dials());
  }

  private static Stage stage(DataReader data) {
    return new Stage(
        data.get("from").whole(),
        data.get("to").whole(),
        data.get("tags").each(DataReader::text),
        data.get("dials").dials());
  }
}
