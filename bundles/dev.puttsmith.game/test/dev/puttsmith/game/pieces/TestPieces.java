package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;

/** Small pieces for tests, five tiles along a side. */
final class TestPieces {
  static final Piece START = piece("Start", PieceRole.START, "_..._ _..._ _.S._ _..._ _____");
  static final Piece LANE = piece("Lane", PieceRole.GREEN, "_..._ _..._ _..._ _..._ _..._");
  static final Piece BEND =
      turning(piece("Bend", PieceRole.GREEN, "_____ _.... _.... _.... _..._"));
  static final Piece FINISH = piece("Finish", PieceRole.FINISH, "_____ _..._ _.H._ _..._ _..._");

  private TestPieces() {}

  static Piece piece(String name, PieceRole role, String rows, Device... devices) {
    Hole body = Hole.of(name, TileMap.of(rows)).withDevices(List.of(devices));
    return new Piece(body, role, List.of(), 1, false, false, List.of());
  }

  static Piece turning(Piece piece) {
    return new Piece(
        piece.body(), piece.role(), piece.tags(), piece.weight(), true, true, piece.clear());
  }

  static Piece tagged(Piece piece, double weight, String... tags) {
    return new Piece(
        piece.body(),
        piece.role(),
        List.of(tags),
        weight,
        piece.turns(),
        piece.mirrors(),
        piece.clear());
  }

  static Piece renamed(Piece piece, String name) {
    return piece.withBody(piece.body().withName(name));
  }

  static HoleRecipe recipe(int columns, int rows, Piece... pieces) {
    return recipe(columns, rows, List.of(), List.of(), false, pieces);
  }

  static HoleRecipe recipe(
      int columns,
      int rows,
      List<Stage> stages,
      List<Preset> scatter,
      boolean blocking,
      Piece... pieces) {
    return new HoleRecipe(
        List.of(pieces),
        columns,
        rows,
        pieces[0].side(),
        stages,
        scatter,
        blocking,
        PhysicsProfile.TOY,
        1,
        Theme.TOY);
  }

  /** One above another, from the top down. */
  static PieceArrangement stacked(Piece... pieces) {
    PieceArrangement arrangement = PieceArrangement.empty(1, pieces.length, pieces[0].side());
    for (int row = 0; row < pieces.length; row++) {
      arrangement = arrangement.with(new Cell(0, row), OrientedPiece.of(pieces[row]));
    }
    return arrangement;
  }
}
