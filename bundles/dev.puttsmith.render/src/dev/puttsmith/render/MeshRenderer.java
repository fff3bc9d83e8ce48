package dev.puttsmith.render;

import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.mesh.Vector3;
import java.nio.ByteBuffer;
import org.joml.Matrix4f;
import org.lwjgl.opengl.GL20;
import org.lwjgl.system.MemoryUtil;

/**
 * Sends triangles to the shader in use. A mesh is one buffer, in which a vertex has three floats of
 * position, and then four bytes each of normal and colour: half of what floats would take.
 */
final class MeshRenderer {
  private static final int NORMAL_OFFSET = 3 * Float.BYTES;
  private static final int COLOUR_OFFSET = NORMAL_OFFSET + 4;
  private static final int VERTEX_BYTES = COLOUR_OFFSET + 4;

  private final GlResourceCache<Mesh> buffers =
      new GlResourceCache<>(MeshRenderer::upload, GL20::glDeleteBuffers);
  private final int square = GL20.glGenBuffers();

  MeshRenderer() {
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, square);
    GL20.glBufferData(
        GL20.GL_ARRAY_BUFFER, new float[] {0, 0, 1, 0, 0, 1, 1, 1}, GL20.GL_STATIC_DRAW);
  }

  void draw(Shader shader, PosedMesh prop) {

    shader.set("pose", matrixOf(prop.pose()));
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, buffers.idOf(prop.mesh()));
    bindAttribute(Shader.POSITION, 3, GL20.GL_FLOAT, VERTEX_BYTES, 0);
    bindAttribute(Shader.NORMAL, 3, GL20.GL_BYTE, VERTEX_BYTES, NORMAL_OFFSET);
    bindAttribute(Shader.COLOUR, 4, GL20.GL_UNSIGNED_BYTE, VERTEX_BYTES, COLOUR_OFFSET);
    GL20.glDrawArrays(GL20.GL_TRIANGLES, 0, prop.mesh().vertexCount());
  }

  /** Keeps the buffer of a mesh that this frame does not draw. */
  void keep(Mesh mesh) {
    buffers.idOf(mesh);
  }

  /** From (0, 0) to (1, 1). */
  void drawSquare() {
    GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, square);
    bindAttribute(Shader.POSITION, 2, GL20.GL_FLOAT, 0, 0);
    GL20.glDisableVertexAttribArray(Shader.NORMAL);
    GL20.glDisableVertexAttribArray(Shader.COLOUR);
    GL20.glDrawArrays(GL20.GL_TRIANGLE_STRIP, 0, 4);
  }

  void deleteUnused() {
    buffers.deleteUnused();
  }

  private static void bindAttribute(int attribute, int size, int type, int stride, int offset) {
    GL20.glEnableVertexAttribArray(attribute);
    GL20.glVertexAttribPointer(attribute, size, type, type != GL20.GL_FLOAT, stride, offset);
  }

  private static int upload(Mesh mesh) {
    int buffer = GL20.glGenBuffers();
    ByteBuffer bytes = MemoryUtil.memAlloc(VERTEX_BYTES * mesh.vertexCount());
    try {
      for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
        for (int i = 0; i < 3; i++) {
          bytes.putFloat(mesh.positions()[3 * vertex + i]);
        }
        for (int i = 0; i < 4; i++) {
          bytes.put(i < 3 ? (byte) Math.round(127 * mesh.normals()[3 * vertex + i]) : 0);
        }
        for (int i = 0; i < 4; i++) {
          bytes.put(
              (byte) Math.max(0, Math.min(255, Math.round(255 * mesh.colours()[4 * vertex + i]))));
        }
      }
      GL20.glBindBuffer(GL20.GL_ARRAY_BUFFER, buffer);
      GL20.glBufferData(GL20.GL_ARRAY_BUFFER, bytes.flip(), GL20.GL_STATIC_DRAW);
    } finally {
      MemoryUtil.memFree(bytes);
    }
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
