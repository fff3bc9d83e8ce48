package dev.puttsmith.model;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Role;
import dev.puttsmith.model.golf.ClearClause;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.HintClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.MirrorsClause;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.RecordedShot;
import dev.puttsmith.model.golf.RoleClause;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.TagsClause;
import dev.puttsmith.model.golf.TurnsClause;
import dev.puttsmith.model.golf.WeightClause;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;

/** Translates holes, pieces, shots and players to the records of the game. */
public final class Translation {
  private Translation() {}

  public static Hole hole(MappedDeclaration hole, Conditions conditions) {
    Profile physics = conditions.profile();
    double tileMetres = conditions.tileMetres();
    return new Hole(
        hole.getName(),
        Clauses.title(hole),
        Clauses.first(hole, ParClause.class).stream()
            .mapToInt(par -> (int) Field.PAR.read(par.getStrokes(), 1))
            .findFirst(),
        Clauses.first(hole, HintClause.class).map(HintClause::getText).orElse(""),
        physics,
        tileMetres,
        new TileMap(Clauses.rows(hole).stream().map(Row::getGlyphs).toList())
            .withOwnTiles(Looks.tilesSeenBy(hole)),
        Clauses.all(hole, DeviceClause.class).stream()
            .map(device -> Devices.of(device, tileMetres))
            .toList(),
        Clauses.shots(hole).stream().map(shot -> stroke(shot, physics)).toList(),
        conditions.look(),
        Grounds.land(hole, tileMetres));
  }

  public static Piece piece(PieceDeclaration piece, Conditions conditions) {
    return new Piece(
        hole(piece, conditions),
        Choice.ROLE.in(piece, RoleClause.class).orElse(Role.GREEN),
        Clauses.words(Clauses.all(piece, TagsClause.class)),
        Clauses.first(piece, WeightClause.class)
            .map(clause -> Field.WEIGHT.read(clause.getWeight(), 1))
            .orElse(Piece.WEIGHT.standard()),
        Clauses.first(piece, TurnsClause.class).isPresent(),
        Clauses.first(piece, MirrorsClause.class).isPresent(),
        Clauses.all(piece, ClearClause.class).stream().map(Translation::clearing).toList());
  }

  public static Clearing clearing(ClearClause clause) {
    return new Clearing(
        cell(clause.getFrom()), cell(clause.getTo() == null ? clause.getFrom() : clause.getTo()));
  }

  public static Stroke stroke(RecordedShot shot, Profile physics) {
    double byPower = physics.speedAt(Field.POWER.read(shot, 1, 0));
    return new Stroke(
        Field.ANGLE.read(shot, 1, 0),
        Field.SHOT_SPEED.read(shot, 1, byPower),
        Field.TIME.read(shot, 1, 0));
  }

  /** An error that is left out is the regular player's. */
  public static Player player(PlayerDeclaration player) {
    return new Player(
        player.getName(),
        Field.AIM.read(player, 1, Player.REGULAR.aim()),
        Field.SPEED_ERROR.read(player, 1, Player.REGULAR.speed()),
        Field.TIMING.read(player, 1, Player.REGULAR.timing()));
  }

  public static Cell cell(Position position) {
    Point point = point(position, 1);
    return Cell.at(point.x(), point.y());
  }

  static Point point(Position position, double tileMetres) {
    if (position == null) {
      return new Point(0, 0);
    }
    return new Point(
        Field.COORDINATE.read(position.getColumn(), tileMetres),
        Field.COORDINATE.read(position.getRow(), tileMetres));
  }
}
