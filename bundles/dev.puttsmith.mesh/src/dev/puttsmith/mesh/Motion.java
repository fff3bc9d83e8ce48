package dev.puttsmith.mesh;

import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Trig;

/** A part's pose as a function of the clock, in seconds. Speeds are in radians a second. */
public sealed interface Motion {
  Pose poseAt(double time);

  /** No motion. */
  record Still(Pose pose) implements Motion {
    @Override
    public Pose poseAt(double time) {
      return pose;
    }
  }

  /** Exactly where the physics has this bar, for a mesh that lies along x. */
  record Slide(Slider slider) implements Motion {
    @Override
    public Pose poseAt(double time) {
      return Pose.at(Vector.of(slider.centreAt(time), 0)).turned(Rotation.heading(slider.angle()));
    }
  }

  /** Round and round an axis of the mesh. */
  record Spin(Pose rest, Vector axis, double speed) implements Motion {
    @Override
    public Pose poseAt(double time) {
      Rotation rotation = Rotation.about(axis, speed * time).then(rest.rotation());
      return new Pose(rest.position(), rotation, rest.scale());
    }
  }

  /** To and fro about the upright, by so many radians each way. */
  record Sway(Pose rest, double swing, double speed) implements Motion {
    @Override
    public Pose poseAt(double time) {
      return rest.turned(Rotation.about(Vector.UP, swing * Trig.sin(speed * time)));
    }
  }
}
