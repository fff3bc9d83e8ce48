package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.WaterWheel;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A device on the tee or the cup, which is an error if no ball can be played from that tee. What a
 * gate passes over is reported by {@link GateSweepOverlapRule}.
 */
final class CoversTeeOrCupRule implements DeviceRule {
  /** The tee or the cup, of the map or else of a lane. */
  private record TeeOrCup(Tile tile, String name, Footprint ground, List<Cell> cells) {}

  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    if (findings.has(ProblemCode.RAGGED_ROW, ProblemCode.IMPOSSIBLE_SIZE)
        || map.hasErrorInLanes(findings)) {
      return;
    }
    List<TeeOrCup> marks =
        Stream.of(
                markOf(map, Tile.TEE, map.fairway().tee(), PhysicsConstant.BALL_RADIUS),
                markOf(map, Tile.CUP, map.fairway().cup(), PhysicsConstant.CUP_RADIUS))
            .flatMap(Optional::stream)
            .toList();
    for (DeclaredDevice written : map.soundDevices(findings)) {
      Footprint covered =
          written.device() instanceof Gate || isGround(written.device())
              ? Footprint.NONE
              : written.device().footprintOn(map.hole());
      marks.stream()
          .filter(mark -> covered.overlaps(mark.ground()))
          .findFirst()
          .ifPresent(mark -> report(map, written, mark, findings));
    }
  }

  /** What these do to a tee or a cup is left to {@link UnplayableEndRule}. */
  private static boolean isGround(Device device) {
    return device instanceof Area || device instanceof Mound;
  }

  private static Optional<TeeOrCup> markOf(
      DeclaredMap map, Tile tile, Optional<Point3> onLane, PhysicsConstant radius) {
    List<Cell> cells = map.cellsOf(tile).stream().limit(1).toList();
    return cells.stream()
        .findFirst()
        .map(cell -> new Point(cell.column(), cell.row()))
        .or(() -> onLane.map(spot -> new Point(spot.x(), spot.y())))
        .map(
            place ->
                new TeeOrCup(
                    tile,
                    MessagePhrases.tile(tile) + " at " + MessagePhrases.centimetres(place),
                    Footprint.disc(place, map.hole().physics().get(radius) / map.hole().scale()),
                    cells));
  }

  /** The scene is dear to build, so it is asked only about a solid that touches the tee. */
  private static boolean blocksTee(Hole hole, Device device, TeeOrCup tee) {
    Footprint solids =
        device instanceof WaterWheel ? device.footprintOn(hole) : device.solidsOn(hole);
    if (!solids.overlaps(tee.ground())) {
      return false;
    }
    PhysicsScene scene = new PhysicsScene(hole.physics(), hole.unfinishedLayout());
    return !scene.canPlayFrom(scene.layout().tee());
  }

  private static void report(
      DeclaredMap map, DeclaredDevice written, TeeOrCup mark, FaultCollector findings) {
    String covers =
        "This %s covers the %s".formatted(MessagePhrases.device(written.device()), mark.name());
    boolean blocked = mark.tile() == Tile.TEE && blocksTee(map.hole(), written.device(), mark);
    written.withRemoval(
        findings
            .add(
                blocked ? ProblemCode.TEE_BLOCKED : ProblemCode.COVERS_TEE_OR_CUP,
                NodeSpans.span(written.clause()),
                blocked ? covers + ", so no ball can be played; move it away" : covers)
            .on(mark.cells())
            .on(written.clause()));
  }
}
