package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.Plane;
import dev.puttsmith.physics.Point;

/** Where a mesh stands: it is scaled, then turned, then moved. */
public record Pose(Vector position, Rotation rotation, double scale) {
  public static final Pose ORIGIN = at(Vector.ZERO);

  public static Pose at(Vector position) {
    return new Pose(position, Rotation.NONE, 1);
  }

  /** On the ground, with its far side towards a bearing. */
  static Pose on(Point place, double bearing) {
    return new Pose(Vector.of(place, 0), Rotation.heading(bearing), 1);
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
  Pose laidOn(Plane ground) {
    Pose lifted = raised(ground.heightAt(position.onMap()));
    if (ground.grade() == 0) {
      return lifted;
    }
    Vector halfway =
        new Vector(-ground.slopeX(), 1, -ground.slopeY()).unit().plus(Vector.UP).unit();
    return lifted.turned(new Rotation(Vector.UP.cross(halfway), halfway.y()));
  }

  /** Moved along its own axes, by its own scale. */
  public Pose moved(double x, double y, double z) {
    return new Pose(apply(new Vector(x, y, z)), rotation, scale);
  }

  /** Where something stands that has this other pose within this one. */
  public Pose carrying(Pose inner) {
    return new Pose(apply(inner.position), inner.rotation.then(rotation), scale * inner.scale);
  }

  public Vector apply(Vector local) {
    return position.plus(rotation.apply(local.times(scale)));
  }
}
