package dev.puttsmith.mesh;

/** A mesh where it stands at one moment. */
public record Prop(Mesh mesh, Pose pose) {}
