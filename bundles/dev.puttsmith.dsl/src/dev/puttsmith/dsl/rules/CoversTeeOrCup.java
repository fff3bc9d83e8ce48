package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A device on the tee or the cup, which is an error if no ball can be played from that tee. What a gate passes over is reported by {@link SweepOverlap}. */
final class CoversTeeOrCup implements DeviceRule {
  /** The tee or the cup, of the map or else of a lane. */
  private record Mark(Tile tile, String name, Footprint ground, List<Cell> cells) {}

  @Override
  public void check(WrittenMap map, Findings findings) {
    if (findings.has(Code.RAGGED_ROW, Code.IMPOSSIBLE_SIZE) || map.hasErrorInLanes(findings)) {
      return;
    }
    List<Mark> marks =
        Stream.of(
                markOf(map, Tile.TEE, map.fairway().tee(), Constant.BALL_RADIUS),
                markOf(map, Tile.CUP, map.fairway().cup(), Constant.CUP_RADIUS))
            .flatMap(Optional::stream)
            .toList();
    for (WrittenDevice written : map.soundDevices(findings)) {
      Footprint covered =
          written.device() instanceof Gate
              ? Footprint.NONE
              : written.device().footprintOn(map.hole());
      marks.stream()
          .filter(mark -> covered.overlaps(mark.ground()))
          .findFirst()
          .ifPresent(mark -> report(map, written, mark, findings));
    }
  }

  private static Optional<Mark> markOf(
      WrittenMap map, Tile tile, Optional<Point3> onLane, Constant radius) {
    List<Cell> cells = map.cellsOf(tile).stream().limit(1).toList();
    return cells.stream()
        .findFirst()
        .map(cell -> new Point(cell.column(), cell.row()))
        .or(() -> onLane.map(spot -> new Point(spot.x(), spot.y())))
        .map(
            place ->
                new Mark(
                    tile,
                    Words.tile(tile) + " at " + Words.centimetres(place),
                    Footprint.disc(place, map.hole().physics().get(radius) / map.hole().scale()),
                    cells));
  }

  /** The scene is dear to build, so it is asked only about a solid that touches the tee. */
  private static boolean blocksTee(Hole hole, Device device, Mark tee) {
    Footprint solids =
        device instanceof WaterWheel ? device.footprintOn(hole) : device.solidsOn(hole);
    if (!solids.overlaps(tee.ground())) {
      return false;
    }
    Scene scene = new Scene(hole.physics(), hole.unfinishedLayout());
    return !scene.canPlayFrom(scene.layout().tee());
  }

  private static void report(WrittenMap map, WrittenDevice written, Mark mark, Findings findings) {
    String covers = "This %s covers the %s".formatted(Words.device(written.device()), mark.name());
    boolean blocked = mark.tile() == Tile.TEE && blocksTee(map.hole(), written.device(), mark);
    written.withRemoval(
        findings
            .add(
                blocked ? Code.TEE_BLOCKED : Code.COVERS_TEE_OR_CUP,
                Nodes.span(written.clause()),
                blocked ? covers + ", so no ball can be played; move it away" : covers)
            .on(mark.cells())
            .on(written.clause()));
  }
}
