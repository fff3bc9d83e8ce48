package dev.puttsmith.mesh;

/** A named mesh and how it moves. Names are unique in a model. */
public record Part(String name, Mesh mesh, Motion motion) {
  public static Part still(String name, Mesh mesh) {
    return new Part(name, mesh, new Motion.Still(Pose.ORIGIN));
  }

  public Prop at(double time) {
    return new Prop(mesh, motion.poseAt(time));
  }
}
