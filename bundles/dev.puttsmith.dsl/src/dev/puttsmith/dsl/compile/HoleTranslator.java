package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MHintClause;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MMirrorsClause;
import dev.puttsmith.model.golf.MParClause;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MRoleClause;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.model.golf.MTagsClause;
import dev.puttsmith.model.golf.MTurnsClause;
import dev.puttsmith.model.golf.MWeightClause;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;

/** Translates holes, pieces, shots and players to the records of the game. */
public final class HoleTranslator {
  private HoleTranslator() {}

  public static Hole hole(MMappedDeclaration hole, PlayConditions conditions) {
    PhysicsProfile physics = conditions.profile();
    double tileMetres = conditions.tileMetres();
    return new Hole(
        hole.getName(),
        ClauseFinder.title(hole),
        ClauseFinder.first(hole, MParClause.class).stream()
            .mapToInt(par -> (int) NumberField.PAR.read(par.getStrokes(), 1))
            .findFirst(),
        ClauseFinder.first(hole, MHintClause.class).map(MHintClause::getText).orElse(""),
        physics,
        tileMetres,
        new TileMap(ClauseFinder.rows(hole).stream().map(MRow::getGlyphs).toList())
            .withOwnTiles(ThemeTranslator.tilesInScope(hole)),
        ClauseFinder.all(hole, MDevice.class).stream()
            .map(device -> DeviceTranslator.of(device, tileMetres))
            .toList(),
        ClauseFinder.shots(hole).stream().map(shot -> stroke(shot, physics)).toList(),
        conditions.look(),
        LandTranslator.land(hole, tileMetres));
  }

  public static Piece piece(MPiece piece, PlayConditions conditions) {
    return new Piece(
        hole(piece, conditions),
        WordChoice.ROLE.in(piece, MRoleClause.class).orElse(PieceRole.GREEN),
        ClauseFinder.words(ClauseFinder.all(piece, MTagsClause.class)),
        ClauseFinder.first(piece, MWeightClause.class)
            .map(clause -> NumberField.WEIGHT.read(clause.getWeight(), 1))
            .orElse(Piece.WEIGHT.standard()),
        ClauseFinder.first(piece, MTurnsClause.class).isPresent(),
        ClauseFinder.first(piece, MMirrorsClause.class).isPresent(),
        ClauseFinder.all(piece, MClearArea.class).stream().map(HoleTranslator::clearArea).toList());
  }

  public static ClearArea clearArea(MClearArea clause) {
    return new ClearArea(
        cell(clause.getFrom()), cell(clause.getTo() == null ? clause.getFrom() : clause.getTo()));
  }

  public static Stroke stroke(MShot shot, PhysicsProfile physics) {
    double byPower = physics.speedAt(NumberField.POWER.read(shot, 1, 0));
    return new Stroke(
        NumberField.ANGLE.read(shot, 1, 0),
        NumberField.SHOT_SPEED.read(shot, 1, byPower),
        NumberField.TIME.read(shot, 1, 0));
  }

  /** An error that is left out is the regular player's. */
  public static Player player(MPlayer player) {
    return new Player(
        player.getName(),
        NumberField.AIM.read(player, 1, Player.REGULAR.aim()),
        NumberField.SPEED_ERROR.read(player, 1, Player.REGULAR.speed()),
        NumberField.TIMING.read(player, 1, Player.REGULAR.timing()));
  }

  public static Cell cell(MPosition position) {
    Point point = point(position, 1);
    return Cell.at(point.x(), point.y());
  }

  static Point point(MPosition position, double tileMetres) {
    if (position == null) {
      return new Point(0, 0);
    }
    return new Point(
        NumberField.COORDINATE.read(position.getColumn(), tileMetres),
        NumberField.COORDINATE.read(position.getRow(), tileMetres));
  }
}
