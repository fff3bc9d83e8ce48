package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.BouncePadFixture;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PipeFixture;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.PortalFixture;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.WaterWheelFixture;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Finds the lanes between which a ball can pass: over a joint, off an edge, or by a device. */
final class LaneConnectivity {
  /** A pad's throw is followed in so many steps a second, for so many seconds. */
  private static final int STEPS_A_SECOND = 100;

  private static final int MOST_SECONDS = 10;

  private final Hole hole;
  private final Fairway fairway;
  private final SlabIndex ground;
  private final Set<Integer> linked = new HashSet<>();

  private LaneConnectivity(Hole hole, Fairway fairway, SlabIndex ground) {
    this.hole = hole;
    this.fairway = fairway;
    this.ground = ground;
    for (LaneSlab slab : fairway.slabs()) {
      if (slab.lane() > 0 && !linked.contains(slab.lane())) {
        for (Segment side : Segment.around(slab.outline())) {
          Point beyond = SlabIndex.beside(side, 0.5, false);
          link(slab.lane(), ground.at(beyond, slab.plane().heightAt(beyond)));
        }
      }
    }
    for (LaneEdge edge : fairway.edges()) {
      List<Double> cuts = edge.rim() == LaneRim.OPEN ? ground.cuts(edge.face()) : List.of();
      for (int i = 1; i < cuts.size(); i++) {
        double share = (cuts.get(i - 1) + cuts.get(i)) / 2;
        link(edge.lane(), below(SlabIndex.beside(edge.face(), share, false), edge.heightAt(share)));
      }
    }
    for (Device device : hole.devices()) {
      device.fixturesOn(hole).forEach(this::follow);
    }
  }

  /** The lanes after the first that are linked with no other. A map links all. */
  static List<Integer> unconnectedLanes(Hole hole, Fairway fairway, SlabIndex ground) {
    List<Integer> adrift = new ArrayList<>();
    for (int lane = 1; lane < fairway.lanes().size() && hole.map().height() == 0; lane++) {
      adrift.add(lane);
    }
    if (!adrift.isEmpty()) {
      adrift.removeAll(new LaneConnectivity(hole, fairway, ground).linked);
    }
    return adrift;
  }

  private void follow(Fixture fixture) {
    if (fixture instanceof PortalFixture portal) {
      at(portal.centre(), portal.level())
          .ifPresent(slab -> link(slab.lane(), at(portal.exit(), portal.exitLevel())));
    } else if (fixture instanceof PipeFixture pipe) {
      top(pipe.centre()).ifPresent(slab -> link(slab.lane(), at(pipe.exit(), pipe.exitLevel())));
    } else if (fixture instanceof PlatformFixture platform) {
      Fixture.Passage across = platform.passages(hole.physics()).get(0);
      top(across.from()).ifPresent(slab -> link(slab.lane(), top(across.to())));
    } else if (fixture instanceof BouncePadFixture pad) {
      top(pad.centre()).ifPresent(slab -> link(slab.lane(), landing(pad, slab)));
    } else if (fixture instanceof WaterWheelFixture wheel) {
      for (int in = 0; in < wheel.spouts(); in++) {
        for (int out = 0; out < in; out++) {
          Optional<LaneSlab> exit = spout(wheel, out);
          spout(wheel, in).ifPresent(slab -> link(slab.lane(), exit));
        }
      }
    }
  }

  private Optional<LaneSlab> spout(WaterWheelFixture wheel, int number) {
    return top(wheel.centre().towards(wheel.bearingOf(number), wheel.radius(), 0));
  }

  /** Where a throw from the middle of a pad comes down. */
  private Optional<LaneSlab> landing(BouncePadFixture pad, LaneSlab start) {
    double gravity = hole.physics().get(PhysicsConstant.GRAVITY);
    double foot = start.plane().heightAt(hole.toTiles(pad.centre()));
    double last = foot;
    for (int step = 1; step <= STEPS_A_SECOND * MOST_SECONDS && pad.lift() > 0; step++) {
      double t = (double) step / STEPS_A_SECOND;
      double ahead = pad.speed() * Trig.cosDegrees(pad.lift()) * t;
      double up = (pad.speed() * Trig.sinDegrees(pad.lift()) - gravity * t / 2) * t;
      double height = foot + up / hole.scale();
      Point place = hole.toTiles(pad.centre().towards(pad.angle(), ahead, 0));
      Optional<LaneSlab> under = below(place, last + SlabIndex.ONE_LEVEL);
      if (under.isPresent() && under.get().plane().heightAt(place) >= height) {
        return under;
      }
      last = height;
    }
    return Optional.empty();
  }

  /** The highest ground at a place in the scene's unit. */
  private Optional<LaneSlab> top(Point place) {
    return fairway.slabAt(hole.toTiles(place));
  }

  private Optional<LaneSlab> at(Point place, OptionalDouble level) {
    return level.isPresent()
        ? ground.at(hole.toTiles(place), level.getAsDouble() / hole.scale())
        : top(place);
  }

  private Optional<LaneSlab> below(Point place, double height) {
    return fairway.slabAt(place).filter(slab -> slab.plane().heightAt(place) < height);
  }

  private void link(int lane, Optional<LaneSlab> other) {
    if (other.isPresent() && other.get().lane() != lane) {
      linked.add(lane);
      linked.add(other.get().lane());
    }
  }
}
