package dev.puttsmith.game.data;

import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Recipe;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.game.pieces.Stage;
import java.util.List;

/** Converts pieces and hole recipes to and from JSON trees. */
final class PieceData {
  private PieceData() {}

  static Tree of(Piece piece) {
    return new Tree()
        .with("role", piece.role())
        .with("tags", piece.tags(), tag -> tag)
        .with("weight", piece.weight())
        .with("turns", piece.turns())
        .with("mirrors", piece.mirrors())
        .with(
            "clear",
            piece.clear(),
            area -> new Tree().with("from", area.from()).with("to", area.to()))
        .with("body", HoleData.of(piece.body()));
  }

  static Piece piece(Data data) {
    return new Piece(
        HoleData.hole(data.get("body")),
        data.get("role").oneOf(Role.values()),
        data.get("tags").each(Data::text),
        data.get("weight").number(),
        data.get("turns").flag(),
        data.get("mirrors").flag(),
        data.get("clear")
            .each(area -> new Clearing(area.get("from").cell(), area.get("to").cell())));
  }

  /** Runs share their pieces, so a recipe gives the places of its own in the game's library. */
  static Tree of(Recipe recipe, List<Piece> library) {
    return new Tree()
        .with("pieces", recipe.pieces(), library::indexOf)
        .with("columns", recipe.columns())
        .with("rows", recipe.rows())
        .with("side", recipe.side())
        .with("stages", recipe.stages(), PieceData::of)
        .with("scatter", recipe.scatter(), DeviceData::of)
        .with("blocking", recipe.blocking())
        .with("unit", recipe.physics().unit().symbol())
        .with("physics", HoleData.of(recipe.physics()))
        .with("tileMetres", recipe.tileMetres())
        .with("theme", ThemeData.of(recipe.theme()));
  }

  static Recipe recipe(Data data, List<Piece> library) {
    return new Recipe(
        data.get("pieces").each(place -> pieceAt(place, library)),
        data.get("columns").whole(),
        data.get("rows").whole(),
        data.get("side").whole(),
        data.get("stages").each(PieceData::stage),
        data.get("scatter").each(DeviceData::preset),
        data.get("blocking").flag(),
        HoleData.physicsOf(data),
        data.get("tileMetres").number(),
        ThemeData.theme(data.get("theme")));
  }

  private static Piece pieceAt(Data place, List<Piece> library) {
    if (place.whole() < 0 || place.whole() >= library.size()) {
      throw place.refusal("is not the place of a piece");
    }
    return library.get(place.whole());
  }

  private static Tree of(Stage stage) {
    return new Tree()
        .with("from", stage.from())
        .with("to", stage.to())
        .with("tags", stage.tags(), tag -> tag)
        .with("dials", stage.dials());
  }

  private static Stage stage(Data data) {
    return new Stage(
        data.get("from").whole(),
        data.get("to").whole(),
        data.get("tags").each(Data::text),
        data.get("dials").dials());
  }
}
