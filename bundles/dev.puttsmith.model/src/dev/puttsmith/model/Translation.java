package dev.puttsmith.model;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.model.golf.DeviceClause;
import dev.puttsmith.model.golf.GateClause;
import dev.puttsmith.model.golf.HintClause;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.PlayerDeclaration;
import dev.puttsmith.model.golf.Position;
import dev.puttsmith.model.golf.RecordedShot;
import dev.puttsmith.model.golf.Row;
import dev.puttsmith.model.golf.util.GolfSwitch;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;

/** From declarations and clauses to the records of the game. */
public final class Translation {
  private Translation() {}

  public static Hole hole(HoleDeclaration hole, Conditions conditions) {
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
        new TileMap(Clauses.rows(hole).stream().map(Row::getGlyphs).toList()),
        Clauses.all(hole, DeviceClause.class).stream()
            .map(device -> device(device, tileMetres))
            .toList(),
        Clauses.shots(hole).stream().map(shot -> stroke(shot, physics)).toList(),
        Theme.TOY);
  }

  public static Device device(DeviceClause device, double tileMetres) {
    return new GolfSwitch<Device>() {
      @Override
      public Device caseGateClause(GateClause gate) {
        return new Gate(
            point(gate.getAt(), tileMetres),
            Field.LENGTH.read(gate, tileMetres, 1),
            Field.AMPLITUDE.read(gate, tileMetres, 0),
            Field.GATE_SPEED.read(gate, tileMetres, 0),
            Field.PHASE.read(gate, tileMetres, 0),
            Field.ANGLE.read(gate, tileMetres, 0));
      }
    }.doSwitch(device);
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

  private static Point point(Position position, double tileMetres) {
    if (position == null) {
      return new Point(0, 0);
    }
    return new Point(
        Field.COORDINATE.read(position.getColumn(), tileMetres),
        Field.COORDINATE.read(position.getRow(), tileMetres));
  }
}
