package dev.puttsmith.mesh;

/** A named mesh and how it moves. Names are unique in a model that is exported. */
public record ModelPart(String name, Mesh mesh, PartMotion motion) {
  public static ModelPart still(String name, Mesh mesh) {
    return new ModelPart(name, mesh, new PartMotion.Still(Pose.ORIGIN));
  }

  public PosedMesh at(double time) {
    return new PosedMesh(mesh, motion.poseAt(time));
  }
}
