package dev.puttsmith.render;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.opengl.GL20;
import org.lwjgl.system.MemoryUtil;

/** Draws overlays on top of a finished picture. */
final class ScreenOverlayRenderer {
  private final Shader rectangleShader = new Shader("overlay", "RECTANGLE");
  private final Shader maskShader = new Shader("overlay", "MASK");
  private final GlResourceCache<AlphaMask> textures =
      new GlResourceCache<>(ScreenOverlayRenderer::upload, GL20::glDeleteTextures);

  /** The density is how many pixels one unit of the overlays' places is. */
  void draw(
      List<ScreenOverlay> overlays,
      int width,
      int height,
      double density,
      MeshRenderer meshRenderer) {
    GL20.glDisable(GL20.GL_DEPTH_TEST);
    GL20.glDisable(GL20.GL_CULL_FACE);
    GL20.glEnable(GL20.GL_BLEND);
    for (ScreenOverlay overlay : overlays) {
      if (overlay instanceof ScreenOverlay.RoundedRectangle rectangle) {
        rectangleShader
            .use()
            .set("window", 0, 0, width, height)
            .set(
                "box",
                Math.round(rectangle.x() * density),
                Math.round(rectangle.y() * density),
                Math.round(rectangle.width() * density),
                Math.round(rectangle.height() * density))
            .set("corner", rectangle.corner() * density)
            .set("blur", Math.max(1, rectangle.blur() * density))
            .set("ink", rectangle.colour());
      } else if (overlay instanceof ScreenOverlay.MaskedColour masked) {
        AlphaMask mask = masked.mask();
        GL20.glBindTexture(GL20.GL_TEXTURE_2D, textures.idOf(mask));
        maskShader
            .use()
            .set("window", 0, 0, width, height)
            .set(
                "box",
                Math.round(masked.x() * density),
                Math.round(masked.y() * density),
                mask.width(),
                mask.height())
            .set("ink", masked.colour());
      }
      meshRenderer.drawSquare();
    }
    textures.deleteUnused();
  }

  private static int upload(AlphaMask mask) {
    int flat = GL20.GL_TEXTURE_2D;
    int texture = GL20.glGenTextures();
    ByteBuffer coverage = MemoryUtil.memAlloc(mask.coverage().length);
    try {
      GL20.glBindTexture(flat, texture);
      GL20.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, 1);
      GL20.glTexImage2D(
          flat,
          0,
          GL20.GL_ALPHA8,
          mask.width(),
          mask.height(),
          0,
          GL20.GL_ALPHA,
          GL20.GL_UNSIGNED_BYTE,
          coverage.put(0, mask.coverage()));
      GL20.glTexParameteri(flat, GL20.GL_TEXTURE_MIN_FILTER, GL20.GL_NEAREST);
      GL20.glTexParameteri(flat, GL20.GL_TEXTURE_MAG_FILTER, GL20.GL_NEAREST);
    } finally {
      MemoryUtil.memFree(coverage);
    }
    return texture;
  }
}
