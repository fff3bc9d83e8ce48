package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Checks that a hole's lanes leave its tee and its cup on open turf. */
final class TeeAndCupCheck {
  private final Hole hole;
  private final Fairway fairway;
  private final List<LaneFault> faults = new ArrayList<>();

  TeeAndCupCheck(Hole hole, Fairway fairway) {
    this.hole = hole;
    this.fairway = fairway;
  }

  List<LaneFault> faults() {
    Optional<Cell> onMap = hole.map().first(Tile.TEE);
    if (onMap.isPresent()) {
      Point tee = new Point(onMap.get().column(), onMap.get().row());
      fairway.slabAt(tee).ifPresent(slab -> checkSlab(slab, tee, "move the tee or the lane"));
    } else {
      fairway.tee().ifPresent(this::checkTee);
    }
    if (hole.map().first(Tile.CUP).isEmpty()) {
      fairway.cup().ifPresent(this::checkCup);
    }
    return faults;
  }

  private void checkTee(Point3 tee) {
    LaidLane lane = fairway.lanes().get(0);
    double ball = hole.physics().get(PhysicsConstant.BALL_RADIUS) / hole.scale();
    double cup = hole.physics().get(PhysicsConstant.CUP_RADIUS) / hole.scale();
    boolean toCup = lane.cup().isPresent() && hole.map().first(Tile.CUP).isEmpty();
    double most = toCup ? fairway.teeAlong() + fairway.length() - cup : lane.length() - ball;
    Optional<LaneSlab> top = fairway.slabAt(ConvexPolygons.flat(tee));
    String advice = "give the lane another 'tee'";
    if (lane.lane().dials().states(LaneDials.TEE) && fairway.teeAlong() > most) {
      String limit = LaneCheck.roundedUp(Math.max(0, most - 0.01));
      String end = toCup ? "the cup" : "the lane's end";
      add(0, -1, "The tee is not before " + end + "; make 'tee' at most " + limit);
    } else if (top.isEmpty()) {
      add(0, -1, "The tee is off the lane's ground; " + advice);
    } else if (isOver(top.get(), tee)) {
      add(top.get().lane(), top.get().section(), "The section passes over the tee; " + advice);
    } else {
      checkSlab(top.get(), ConvexPolygons.flat(tee), advice);
    }
  }

  private void checkSlab(LaneSlab slab, Point tee, String advice) {
    List<Point> roof = fairway.sectionOf(slab).roof(hole.tileMetres());
    if (slab.finish() == LaneFinish.NET) {
      add(slab.lane(), slab.section(), "The tee is in the gap of this jump; " + advice);
    } else if (!roof.isEmpty()
        && Segment.around(roof).stream()
            .allMatch(side -> side.inFrontBy(tee) > ConvexPolygons.TOUCH)) {
      add(slab.lane(), slab.section(), "The tee is under this tunnel's roof; " + advice);
    }
  }

  private void checkCup(Point3 cup) {
    Optional<LaneSlab> over =
        fairway.slabAt(ConvexPolygons.flat(cup)).filter(slab -> isOver(slab, cup));
    if (over.isPresent()) {
      faults.add(
          new LaneFault(
              LaneFault.Kind.CUP_OFF_GREEN,
              over.get().lane(),
              over.get().section(),
              "The section passes over the cup; move the green out from under it"));
    }
  }

  private static boolean isOver(LaneSlab slab, Point3 place) {
    return slab.plane().heightAt(ConvexPolygons.flat(place)) > place.z() + 2 * SlabIndex.ONE_LEVEL;
  }

  private void add(int lane, int section, String message) {
    faults.add(new LaneFault(LaneFault.Kind.BAD_TEE, lane, section, message));
  }
}
