package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.Point;

/** Where a mesh stands: it is scaled, then turned, then moved. */
public record Pose(Vector3 position, Rotation rotation, double scale) {
  public static final Pose ORIGIN = at(Vector3.ZERO);

  public static Pose at(Vector3 position) {
    return new Pose(position, Rotation.NONE, 1);
  }

  /** On the ground, with its far side towards a bearing. */
  static Pose on(Point place, double bearing) {
    return new Pose(Vector3.of(place, 0), Rotation.heading(bearing), 1);
  }

  public Pose turned(Rotation more) {
    return new Pose(position, rotation.then(more), scale);
  }

  public Pose scaled(double factor) {
    return new Pose(position, rotation, scale * factor);
  }

  public Pose raised(double height) {
    return new Pose(position.raised(height), rotation, scale);
  }

  /** Lifted on to some ground, and leaning as that does. */
  Pose laidOn(GroundPlane ground) {
    Pose lifted = raised(ground.heightAt(position.onMap()));
    if (ground.grade() == 0) {
      return lifted;
    }
    Vector3 halfway =
        new Vector3(-ground.slopeX(), 1, -ground.slopeY()).unit().plus(Vector3.UP).unit();
    return lifted.turned(new Rotation(Vector3.UP.cross(halfway), halfway.y()));
  }

  /** Moved along its own axes, by its own scale. */
  public Pose moved(double x, double y, double z) {
    return new Pose(apply(new Vector3(x, y, z)), rotation, scale);
  }

  /** Where something stands that has this other pose within this one. */
  public Pose carrying(Pose inner) {
    return new Pose(apply(inner.position), inner.rotation.then(rotation), scale * inner.scale);
  }

  public Vector3 apply(Vector3 local) {
    return position.plus(rotation.apply(local.times(scale)));
  }
}
