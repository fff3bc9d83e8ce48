package dev.puttsmith.render;

import dev.puttsmith.mesh.PosedMesh;
import dev.puttsmith.render.art.Bitmap;
import dev.puttsmith.render.art.LoadedArt;
import dev.puttsmith.render.art.TexturedMesh;
import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.opengl.GL30;
import org.lwjgl.system.MemoryUtil;

/** Sends designers' art to the shader in use, with its texture bound beside the shadow map. */
final class TexturedMeshRenderer {
  private static final int FLAT = GL30.GL_TEXTURE_2D;
  private static final int UNIT = 1;

  private final MeshRenderer meshRenderer;
  private final GlResourceCache<float[]> buffers =
      new GlResourceCache<>(TexturedMeshRenderer::upload, GL30::glDeleteBuffers);
  private final GlResourceCache<Bitmap> textures =
      new GlResourceCache<>(TexturedMeshRenderer::upload, GL30::glDeleteTextures);

  TexturedMeshRenderer(MeshRenderer meshRenderer) {
    this.meshRenderer = meshRenderer;
  }

  void draw(Shader shader, List<LoadedArt.PosedArt> placed) {
    shader.setUnit("picture", UNIT);
    GL30.glDisable(GL30.GL_CULL_FACE);
    GL30.glActiveTexture(GL30.GL_TEXTURE0 + UNIT);
    GL30.glEnableVertexAttribArray(Shader.ON_TEXTURE);
    for (LoadedArt.PosedArt posed : placed) {
      TexturedMesh textured = posed.textured();
      GL30.glBindTexture(FLAT, textures.idOf(posed.texture()));
      int wrap = textured.repeats() ? GL30.GL_REPEAT : GL30.GL_CLAMP_TO_EDGE;
      GL30.glTexParameteri(FLAT, GL30.GL_TEXTURE_WRAP_S, wrap);
      GL30.glTexParameteri(FLAT, GL30.GL_TEXTURE_WRAP_T, wrap);
      GL30.glBindBuffer(GL30.GL_ARRAY_BUFFER, buffers.idOf(textured.onTexture()));
      GL30.glVertexAttribPointer(Shader.ON_TEXTURE, 2, GL30.GL_FLOAT, false, 0, 0);
      meshRenderer.draw(shader, new PosedMesh(textured.mesh(), posed.pose()));
    }
    GL30.glDisableVertexAttribArray(Shader.ON_TEXTURE);
    GL30.glActiveTexture(GL30.GL_TEXTURE0);
    GL30.glEnable(GL30.GL_CULL_FACE);
  }

  void deleteUnused() {
    buffers.deleteUnused();
    textures.deleteUnused();
  }

  private static int upload(float[] numbers) {
    int buffer = GL30.glGenBuffers();
    GL30.glBindBuffer(GL30.GL_ARRAY_BUFFER, buffer);
    GL30.glBufferData(GL30.GL_ARRAY_BUFFER, numbers, GL30.GL_STATIC_DRAW);
    return buffer;
  }

  /** Alpha is multiplied in, so that the colour of clear pixels does not bleed into an edge. */
  private static int upload(Bitmap bitmap) {
    byte[] rgba = bitmap.rgba();
    int texture = GL30.glGenTextures();
    ByteBuffer pixels = MemoryUtil.memAlloc(rgba.length);
    try {
      for (int i = 0; i < rgba.length; i++) {
        pixels.put(i, i % 4 == 3 ? rgba[i] : (byte) ((rgba[i] & 255) * (rgba[i | 3] & 255) / 255));
      }
      GL30.glBindTexture(FLAT, texture);
      GL30.glTexImage2D(
          FLAT,
          0,
          GL30.GL_RGBA8,
          bitmap.width(),
          bitmap.height(),
          0,
          GL30.GL_RGBA,
          GL30.GL_UNSIGNED_BYTE,
          pixels);
      GL30.glGenerateMipmap(FLAT);
      GL30.glTexParameteri(FLAT, GL30.GL_TEXTURE_MIN_FILTER, GL30.GL_LINEAR_MIPMAP_LINEAR);
    } finally {
      MemoryUtil.memFree(pixels);
    }
    return texture;
  }
}
