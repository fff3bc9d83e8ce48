package dev.puttsmith.render;

import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL20;

/** Sends triangles to the shader in use. A mesh is one buffer: positions, normals, colours. */
final class MeshRenderer {
  private final GlResourceCache<Mesh> buffers =
      new GlResourceCache<>(MeshRenderer::upload, GL20::glDeleteBuffers);
  private final int square = GL20.glGenBuffers();

  MeshRenderer() {
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, square);
    GL20.glBufferData(
        GL20.GL_ARRAY_BUFFER, new float[] {0, 0, 1, 0, 0, 1, 1, 1}, GL20.GL_STATIC_DRAW);
  }

  void draw(Shader shader, PosedMesh prop) {
    int vertices = prop.mesh().vertexCount();
    shader.set("pose", matrixOf(prop.pose()));
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, buffers.idOf(prop.mesh()));
    bindAttribute(Shader.POSITION, 3, 0);
    bindAttribute(Shader.NORMAL, 3, 3L * vertices);
    bindAttribute(Shader.COLOUR, 4, 6L * vertices);
    GL20.glDrawArrays(GL20.GL_TRIANGLES, 0, vertices);
  }

  /** From (0, 0) to (1, 1). */
  void drawSquare() {
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, square);
    bindAttribute(Shader.POSITION, 2, 0);
    GL20.glDisableVertexAttribArray(Shader.NORMAL);
    GL20.glDisableVertexAttribArray(Shader.COLOUR);
    GL20.glDrawArrays(GL20.GL_TRIANGLE_STRIP, 0, 4);
  }

  void deleteUnused() {
    buffers.deleteUnused();
  }

  private static void bindAttribute(int attribute, int size, long floatsBefore) {
    GL20.glEnableVertexAttribArray(attribute);
    GL20.glVertexAttribPointer(
        attribute, size, GL20.GL_FLOAT, false, 0, floatsBefore * Float.BYTES);
  }

  private static int upload(Mesh mesh) {
    long column = (long) mesh.vertexCount() * Float.BYTES;
    int buffer = GL20.glGenBuffers();
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, buffer);
    GL20.glBufferData(GL20.GL_ARRAY_BUFFER, 10 * column, GL20.GL_STATIC_DRAW);
    GL20.glBufferSubData(GL20.GL_ARRAY_BUFFER, 0, mesh.positions());
    GL20.glBufferSubData(GL20.GL_ARRAY_BUFFER, 3 * column, mesh.normals());
    GL20.glBufferSubData(GL20.GL_ARRAY_BUFFER, 6 * column, mesh.colours());
    return buffer;
  }

  private static Matrix4f matrixOf(Pose pose) {
    Vector3 at = pose.position();
    Vector3 axial = pose.rotation().axial();
    return new Matrix4f()
        .translationRotateScale(
            (float) at.x(),
            (float) at.y(),
            (float) at.z(),
            (float) axial.x(),
            (float) axial.y(),
            (float) axial.z(),
            (float) pose.rotation().scalar(),
            (float) pose.scale());
  }
}
