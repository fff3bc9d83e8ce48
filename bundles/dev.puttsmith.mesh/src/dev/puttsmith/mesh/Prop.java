package dev.puttsmith.mesh;

/** A mesh with its pose at one moment. */
public record Prop(Mesh mesh, Pose pose) {}
