package dev.puttsmith.render;

import java.nio.ByteBuffer;
import org.lwjgl.opengl.GL30;
import org.lwjgl.system.MemoryUtil;

/** An off-screen framebuffer with colour and depth. */
final class Framebuffer implements AutoCloseable {
  private final int framebuffer = GL30.glGenFramebuffers();
  private final int colour = GL30.glGenRenderbuffers();
  private final int depth = GL30.glGenRenderbuffers();
  private final int samples;
  private int width;
  private int height;

  /** With more than 0 samples a pixel, edges are smooth. */
  Framebuffer(int samples) {
    this.samples = Math.min(samples, GL30.glGetInteger(GL30.GL_MAX_SAMPLES));
  }

  static void requireComplete() {
    if (GL30.glCheckFramebufferStatus(GL30.GL_FRAMEBUFFER) != GL30.GL_FRAMEBUFFER_COMPLETE) {
      throw new NoOpenGlException("The graphics driver refused a framebuffer.");
    }
  }

  /** Makes it what is drawn on. */
  void bind(int newWidth, int newHeight) {
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
    if (newWidth != width || newHeight != height) {
      width = newWidth;
      height = newHeight;
      attach(colour, GL30.GL_RGBA8, GL30.GL_COLOR_ATTACHMENT0);
      attach(depth, GL30.GL_DEPTH_COMPONENT24, GL30.GL_DEPTH_ATTACHMENT);
      requireComplete();
    }
    GL30.glViewport(0, 0, width, height);
  }

  /** Merges the samples of each pixel into another framebuffer, which is then the one drawn on. */
  void resolveInto(Framebuffer target) {
    target.bind(width, height);
    copyTo(target.framebuffer);
    target.bind(width, height);
  }

  void copyToWindow() {
    copyTo(0);
    GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, 0);
  }

  RgbImage read() {
    int row = 3 * width;
    byte[] rgb = new byte[row * height];
    ByteBuffer upsideDown = MemoryUtil.memAlloc(rgb.length);
    try {
      GL30.glBindFramebuffer(GL30.GL_FRAMEBUFFER, framebuffer);
      GL30.glPixelStorei(GL30.GL_PACK_ALIGNMENT, 1);
      GL30.glReadPixels(0, 0, width, height, GL30.GL_RGB, GL30.GL_UNSIGNED_BYTE, upsideDown);
      for (int y = 0; y < height; y++) {
        upsideDown.get((height - 1 - y) * row, rgb, y * row, row);
      }
    } finally {
      MemoryUtil.memFree(upsideDown);
    }
    return new RgbImage(width, height, rgb);
  }

  @Override
  public void close() {
    GL30.glDeleteFramebuffers(framebuffer);
    GL30.glDeleteRenderbuffers(new int[] {colour, depth});
  }

  private void copyTo(int target) {
    GL30.glBindFramebuffer(GL30.GL_READ_FRAMEBUFFER, framebuffer);
    GL30.glBindFramebuffer(GL30.GL_DRAW_FRAMEBUFFER, target);
    GL30.glBlitFramebuffer(
        0, 0, width, height, 0, 0, width, height, GL30.GL_COLOR_BUFFER_BIT, GL30.GL_NEAREST);
  }

  private void attach(int buffer, int format, int attachment) {
    GL30.glBindRenderbuffer(GL30.GL_RENDERBUFFER, buffer);
    GL30.glRenderbufferStorageMultisample(GL30.GL_RENDERBUFFER, samples, format, width, height);
    GL30.glFramebufferRenderbuffer(GL30.GL_FRAMEBUFFER, attachment, GL30.GL_RENDERBUFFER, buffer);
  }
}
