package dev.puttsmith.model;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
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
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;

/** Translates holes, pieces, shots and players to the records of the game. */
public final class HoleTranslator {
  private HoleTranslator() {}

  public static Hole hole(MappedDeclaration hole, PlayConditions conditions) {
    PhysicsProfile physics = conditions.profile();
    double tileMetres = conditions.tileMetres();
    return new Hole(
        hole.getName(),
        ClauseFinder.title(hole),
        ClauseFinder.first(hole, ParClause.class).stream()
            .mapToInt(par -> (int) NumberField.PAR.read(par.getStrokes(), 1))
            .findFirst(),
        ClauseFinder.first(hole, HintClause.class).map(HintClause::getText).orElse(""),
        physics,
        tileMetres,
        new TileMap(ClauseFinder.rows(hole).stream().map(Row::getGlyphs).toList())
            .withOwnTiles(ThemeTranslator.tilesInScope(hole)),
        ClauseFinder.all(hole, DeviceClause.class).stream()
            .map(device -> DeviceTranslator.of(device, tileMetres))
            .toList(),
        ClauseFinder.shots(hole).stream().map(shot -> stroke(shot, physics)).toList(),
        conditions.look(),
        LandTranslator.land(hole, tileMetres));
  }

  public static Piece piece(PieceDeclaration piece, PlayConditions conditions) {
    return new Piece(
        hole(piece, conditions),
        WordChoice.ROLE.in(piece, RoleClause.class).orElse(PieceRole.GREEN),
        ClauseFinder.words(ClauseFinder.all(piece, TagsClause.class)),
        ClauseFinder.first(piece, WeightClause.class)
            .map(clause -> NumberField.WEIGHT.read(clause.getWeight(), 1))
            .orElse(Piece.WEIGHT.standard()),
        ClauseFinder.first(piece, TurnsClause.class).isPresent(),
        ClauseFinder.first(piece, MirrorsClause.class).isPresent(),
        ClauseFinder.all(piece, ClearClause.class).stream()
            .map(HoleTranslator::clearArea)
            .toList());
  }

  public static ClearArea clearArea(ClearClause clause) {
    return new ClearArea(
        cell(clause.getFrom()), cell(clause.getTo() == null ? clause.getFrom() : clause.getTo()));
  }

  public static Stroke stroke(RecordedShot shot, PhysicsProfile physics) {
    double byPower = physics.speedAt(NumberField.POWER.read(shot, 1, 0));
    return new Stroke(
        NumberField.ANGLE.read(shot, 1, 0),
        NumberField.SHOT_SPEED.read(shot, 1, byPower),
        NumberField.TIME.read(shot, 1, 0));
  }

  /** An error that is left out is the regular player's. */
  public static Player player(PlayerDeclaration player) {
    return new Player(
        player.getName(),
        NumberField.AIM.read(player, 1, Player.REGULAR.aim()),
        NumberField.SPEED_ERROR.read(player, 1, Player.REGULAR.speed()),
        NumberField.TIMING.read(player, 1, Player.REGULAR.timing()));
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
        NumberField.COORDINATE.read(position.getColumn(), tileMetres),
        NumberField.COORDINATE.read(position.getRow(), tileMetres));
  }
}
