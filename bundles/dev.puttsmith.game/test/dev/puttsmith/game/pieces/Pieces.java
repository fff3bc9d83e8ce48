package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Preset;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Profile;
import java.util.List;

/** Small pieces for tests, five tiles along a side. */
final class Pieces {
  static final Piece START = piece("Start", Role.START, "_..._ _..._ _.S._ _..._ _____");
  static final Piece LANE = piece("Lane", Role.GREEN, "_..._ _..._ _..._ _..._ _..._");
  static final Piece BEND = turning(piece("Bend", Role.GREEN, "_____ _.... _.... _.... _..._"));
  static final Piece FINISH = piece("Finish", Role.FINISH, "_____ _..._ _.H._ _..._ _..._");

  private Pieces() {}

  static Piece piece(String name, Role role, String rows, Device... devices) {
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

  static Recipe recipe(int columns, int rows, Piece... pieces) {
    return recipe(columns, rows, List.of(), List.of(), false, pieces);
  }

  static Recipe recipe(
      int columns,
      int rows,
      List<Stage> stages,
      List<Preset> scatter,
      boolean blocking,
      Piece... pieces) {
    return new Recipe(
        List.of(pieces),
        columns,
        rows,
        pieces[0].side(),
        stages,
        scatter,
        blocking,
        Profile.TOY,
        1,
        Theme.TOY);
  }

  /** One above another, from the top down. */
  static Arrangement stacked(Piece... pieces) {
    Arrangement arrangement = Arrangement.empty(1, pieces.length, pieces[0].side());
    for (int row = 0; row < pieces.length; row++) {
      arrangement = arrangement.with(new Cell(0, row), Placement.of(pieces[row]));
    }
    return arrangement;
  }
}
