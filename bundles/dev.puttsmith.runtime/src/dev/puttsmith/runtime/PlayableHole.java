package dev.puttsmith.runtime;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;
import java.util.Optional;

/** A hole that is ready for shots. It never changes, so any number of threads may share it. */
public final class PlayableHole {
  private final Hole hole;
  private final Optional<PieceArrangement> arrangement;
  private final PhysicsScene scene;

  PlayableHole(Hole hole, Optional<PieceArrangement> arrangement) {
    this.hole = hole;
    this.arrangement = arrangement;
    try {
      scene = hole.scene();
    } catch (RuntimeException damaged) {
      throw new IllegalArgumentException(
          "Hole "
              + hole.name()
              + " cannot be laid out: it lacks a tee or a cup, or its shapes are damaged",
          damaged);
    }
  }

  public HoleInfo info() {
    PhysicsProfile physics = hole.physics();
    return new HoleInfo(
        hole.name(),
        hole.title(),
        hole.hint(),
        hole.par().orElseThrow(),
        physics.unit().symbol(),
        hole.scale(),
        physics.get(PhysicsConstant.BALL_RADIUS),
        physics.speedAt(0),
        physics.speedAt(1),
        scene.layout().tees().stream().map(this::onTheGround).toList(),
        scene.layout().cups().stream().map(this::onTheGround).toList());
  }

  /**
   * As JSON, with the members that a hole has in {@code course.json}; a generated one has {@code
   * pieces} too.
   */
  public String design() {
    DataBuilder design = GameCodec.hole(hole);
    arrangement.ifPresent(
        laid -> design.with("pieces", laid.filled(), slot -> pieceAt(laid, slot)));
    return JsonLineWriter.write(design.members());
  }

  /** Plays a shot that counts for nothing. */
  public PlayedShot shot(ShotRequest request) {
    return PlayedShot.of(scene.play(request.on(scene)), scene, request.step());
  }

  /** The dots of a shot's ghost line, at least this far apart. */
  public List<Point3> ghost(ShotRequest request, double gap) {
    if (!(gap > 0)) {
      throw new IllegalArgumentException("The gap between dots must be more than 0");
    }
    return scene.play(request.on(scene)).path().dots(gap);
  }

  /**
   * All that can move, open or break, always in the same order. Empty text is the state in which
   * the hole starts.
   */
  public List<PartState> parts(double time, String state) {
    ShotRequest.checkClock(time);
    ShotRequest.checkState(scene, state);
    return PartState.allOf(scene, time, state);
  }

  /** Starts a round from one of the tees, counted from 0. */
  public PlayableRound round(int tee) {
    List<Point> tees = scene.layout().tees();
    if (tee < 0 || tee >= tees.size()) {
      throw new IllegalArgumentException("This hole has the tees 0 to " + (tees.size() - 1));
    }
    return new PlayableRound(scene, tees.get(tee), hole.par().orElseThrow());
  }

  private Point3 onTheGround(Point place) {
    return new Point3(place.x(), place.y(), scene.heightAt(place));
  }

  private static DataBuilder pieceAt(PieceArrangement laid, Cell slot) {
    OrientedPiece oriented = laid.at(slot).orElseThrow();
    return new DataBuilder()
        .with("name", oriented.piece().name())
        .with("at", laid.tileOf(slot, new Cell(0, 0)))
        .with("side", laid.side())
        .with("mirrored", oriented.orientation().mirrored())
        .with("quarters", oriented.orientation().quarters());
  }
}
