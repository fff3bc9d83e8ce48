package dev.puttsmith.mesh;

/** A mesh with its pose at one moment. */
public record PosedMesh(Mesh mesh, Pose pose) {}
