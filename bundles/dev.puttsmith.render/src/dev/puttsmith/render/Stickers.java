package dev.puttsmith.render;

import java.nio.ByteBuffer;
import java.util.List;
import org.lwjgl.opengl.GL20;
import org.lwjgl.system.MemoryUtil;

/** Draws overlays on top of a finished picture. */
final class Stickers {
  private final Shader plates = new Shader("sticker", "PLATE");
  private final Shader prints = new Shader("sticker", "PRINT");
  private final Uploads<Stencil> textures = new Uploads<>(Stickers::upload, GL20::glDeleteTextures);

  /** The density is how many pixels one unit of the overlays' places is. */
  void draw(List<Sticker> stickers, int width, int height, double density, Meshes meshes) {
    GL20.glDisable(GL20.GL_DEPTH_TEST);
    GL20.glDisable(GL20.GL_CULL_FACE);
    GL20.glEnable(GL20.GL_BLEND);
    for (Sticker sticker : stickers) {
      if (sticker instanceof Sticker.Plate plate) {
        plates
            .use()
            .set("window", 0, 0, width, height)
            .set(
                "box",
                Math.round(plate.x() * density),
                Math.round(plate.y() * density),
                Math.round(plate.width() * density),
                Math.round(plate.height() * density))
            .set("corner", plate.corner() * density)
            .set("blur", Math.max(1, plate.blur() * density))
            .set("ink", plate.colour());
      } else if (sticker instanceof Sticker.Print print) {
        Stencil stencil = print.stencil();
        GL20.glBindTexture(GL20.GL_TEXTURE_2D, textures.nameOf(stencil));
        prints
            .use()
            .set("window", 0, 0, width, height)
            .set(
                "box",
                Math.round(print.x() * density),
                Math.round(print.y() * density),
                stencil.width(),
                stencil.height())
            .set("ink", print.colour());
      }
      meshes.drawSquare();
    }
    textures.sweep();
  }

  private static int upload(Stencil stencil) {
    int flat = GL20.GL_TEXTURE_2D;
    int texture = GL20.glGenTextures();
    ByteBuffer coverage = MemoryUtil.memAlloc(stencil.coverage().length);
    try {
      GL20.glBindTexture(flat, texture);
      GL20.glPixelStorei(GL20.GL_UNPACK_ALIGNMENT, 1);
      GL20.glTexImage2D(
          flat,
          0,
          GL20.GL_ALPHA8,
          stencil.width(),
          stencil.height(),
          0,
          GL20.GL_ALPHA,
          GL20.GL_UNSIGNED_BYTE,
          coverage.put(0, stencil.coverage()));
      GL20.glTexParameteri(flat, GL20.GL_TEXTURE_MIN_FILTER, GL20.GL_NEAREST);
      GL20.glTexParameteri(flat, GL20.GL_TEXTURE_MAG_FILTER, GL20.GL_NEAREST);
    } finally {
      MemoryUtil.memFree(coverage);
    }
    return texture;
  }
}
