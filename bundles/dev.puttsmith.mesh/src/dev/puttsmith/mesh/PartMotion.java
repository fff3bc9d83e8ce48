package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PlatformFixture;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.WindmillFixture;
import java.util.function.DoubleUnaryOperator;

/** A part's pose as a function of the clock, in seconds. Speeds are in radians a second. */
public sealed interface PartMotion {
  /** The scale of what is not to be seen. At 0 a renderer could not invert its pose. */
  double GONE = 1e-4;

  Pose poseAt(double time);

  /** The seconds after which it repeats itself; infinite if it never moves. */
  double period();

  /** No motion. */
  record Still(Pose pose) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return pose;
    }

    @Override
    public double period() {
      return Double.POSITIVE_INFINITY;
    }
  }

  /** The motion of a part of something that stands in a pose of its own. */
  record Carried(Pose carrier, PartMotion motion) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return carrier.carrying(motion.poseAt(time));
    }

    @Override
    public double period() {
      return motion.period();
    }
  }

  /** Exactly where the physics has this bar, for a mesh that lies along x. */
  record Slide(GateFixture gateFixture, GroundPlane ground) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return Pose.on(gateFixture.centreAt(time), gateFixture.angle()).laidOn(ground);
    }

    @Override
    public double period() {
      return 2 * Math.PI / Math.abs(gateFixture.speed());
    }
  }

  /**
   * Round an axis of the mesh, by as many degrees as it has turned at each time, at a steady rate.
   */
  record Spin(Pose rest, Vector3 axis, DoubleUnaryOperator degreesAt) implements PartMotion {
    Spin(Pose rest, Vector3 axis, double speed) {
      this(rest, axis, time -> Math.toDegrees(speed * time));
    }

    @Override
    public Pose poseAt(double time) {
      Rotation turn = Rotation.about(axis, Math.toRadians(degreesAt.applyAsDouble(time)));
      return rest.carrying(Pose.ORIGIN.turned(turn));
    }

    @Override
    public double period() {
      return 360 / Math.abs(degreesAt.applyAsDouble(1) - degreesAt.applyAsDouble(0));
    }
  }

  /** To and fro about the upright, by so many radians each way. */
  record Sway(Pose rest, double swing, double speed) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return rest.turned(Rotation.about(Vector3.UP, swing * Trig.sin(speed * time)));
    }

    @Override
    public double period() {
      return 2 * Math.PI / Math.abs(speed);
    }
  }

  /** A sway that swells and shrinks like a heart. */
  record Beat(Sway sway) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return sway.poseAt(time).scaled(1 + 0.06 * Trig.sin(3 * sway.speed() * time));
    }

    @Override
    public double period() {
      return sway.period();
    }
  }

  /**
   * Grows out of nothing, goes its way, shrinks away and starts again.
   *
   * @param lead the share of the way that it has gone at time 0
   */
  record Drift(Pose start, Vector3 way, double seconds, double lead) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      double laps = time / seconds + lead;
      double share = laps - Math.floor(laps);
      double size = Math.max(GONE, Math.min(1, Math.min(6 * share, 4 * (1 - share))));
      return new Pose(
          start.position().plus(way.times(share)), start.rotation(), size * start.scale());
    }

    @Override
    public double period() {
      return Math.abs(seconds);
    }
  }

  /** Seen for exactly as long as the physics has this mill shut. */
  record WhileShut(Pose pose, WindmillFixture windmillFixture) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return windmillFixture.blockedAt(time) ? pose : pose.scaled(GONE);
    }

    @Override
    public double period() {
      return Math.abs(windmillFixture.period()) / windmillFixture.blades();
    }
  }

  /** To and fro with a platform. */
  record Shuttle(PlatformFixture platform, GroundPlane ground) implements PartMotion {
    @Override
    public Pose poseAt(double time) {
      return Pose.on(platform.centreAt(time), platform.heading()).laidOn(ground);
    }

    @Override
    public double period() {
      return platform.period();
    }
  }
}
