package dev.puttsmith.dsl.compile;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.ShotDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.golf.MCell;
import dev.puttsmith.model.golf.MClearArea;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MPlayer;
import dev.puttsmith.model.golf.MPosition;
import dev.puttsmith.model.golf.MRectangle;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.model.golf.MShot;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** Translates holes, pieces, shots and players to the records of the game. */
public final class HoleTranslator {
  private HoleTranslator() {}

  public static Hole hole(MMappedDeclaration hole, PlayConditions conditions) {
    PhysicsProfile physics = conditions.profile();
    double tileMetres = conditions.tileMetres();
    Optional<MHole> own = hole instanceof MHole whole ? Optional.of(whole) : Optional.empty();
    return new Hole(
        hole.getName(),
        ModelQueries.title(hole),
        own.filter(MHole::isSetPar).stream()
            .mapToInt(each -> DialReader.count(each, MGolfPackage.Literals.HOLE__PAR))
            .findFirst(),
        own.map(MHole::getHint).orElse(""),
        physics,
        tileMetres,
        new TileMap(ModelQueries.rows(hole).stream().map(MRow::getGlyphs).toList())
            .withOwnTiles(ThemeTranslator.tilesInScope(hole)),
        hole.getDevices().stream().map(device -> DeviceTranslator.of(device, tileMetres)).toList(),
        ModelQueries.shots(hole).stream().map(shot -> stroke(shot, physics)).toList(),
        conditions.look(),
        LandTranslator.land(hole, tileMetres),
        EntityTranslator.properties(hole, tileMetres),
        conditions.parGoals());
  }

  public static Piece piece(MPiece piece, PlayConditions conditions) {
    return new Piece(
        hole(piece, conditions),
        WordChoice.ROLE.valueOf(piece.getRole()),
        ModelQueries.words(piece.getTags()),
        DialReader.value(piece, MGolfPackage.Literals.PIECE__WEIGHT),
        piece.isTurns(),
        piece.isMirrors(),
        piece.getClearAreas().stream().map(HoleTranslator::clearArea).toList());
  }

  private static ClearArea clearArea(MClearArea area) {
    return new ClearArea(cell(area.getFrom()), farCorner(area));
  }

  public static Stroke stroke(MShot shot, PhysicsProfile physics) {
    Dials dials = DialReader.read(shot, 1);
    return new Stroke(
        dials.get(ShotDials.ANGLE),
        dials.get(ShotDials.SPEED, physics.speedAt(dials.get(ShotDials.POWER))),
        dials.get(ShotDials.TIME));
  }

  public static Player player(MPlayer player) {
    return Player.of(player.getName(), DialReader.read(player, 1));
  }

  public static Cell cell(MCell cell) {
    return cell == null
        ? new Cell(0, 0)
        : new Cell(
            DialReader.count(cell, MGolfPackage.Literals.CELL__COLUMN),
            DialReader.count(cell, MGolfPackage.Literals.CELL__ROW));
  }

  static Cell farCorner(MRectangle cells) {
    return cell(cells.getTo() == null ? cells.getFrom() : cells.getTo());
  }

  static Point point(MPosition position, double tileMetres) {
    if (position == null) {
      return new Point(0, 0);
    }
    return new Point(
        NumberField.of(MGolfPackage.Literals.POSITION__COLUMN).valueOf(position, tileMetres),
        NumberField.of(MGolfPackage.Literals.POSITION__ROW).valueOf(position, tileMetres));
  }
}
