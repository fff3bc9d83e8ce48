package dev.puttsmith.render.art;

import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** Red, green, blue and alpha bytes, row by row from the top. Alpha is not multiplied in. */
public record Bitmap(int width, int height, byte[] rgba) {
  /** Reads PNG and JPEG. The window's toolkit has one, so this bundle brings none. */
  public interface Decoder {
    Bitmap decode(byte[] file) throws IOException;
  }

  private static final String JPEG_START = "\377\330";
  private static final String JPEG_END = "\377\331";

  static final Bitmap WHITE = new Bitmap(1, 1, new byte[] {-1, -1, -1, -1});

  /**
   * Decoders fill the rest of a file that was cut short with whatever they had, so it is refused.
   */
  static Bitmap read(byte[] file, Decoder decoder) throws IOException {
    String bytes = new String(file, StandardCharsets.ISO_8859_1);
    boolean cutPng = bytes.startsWith("PNG", 1) && !bytes.contains("IEND");
    boolean cutJpeg = bytes.startsWith(JPEG_START) && !bytes.contains(JPEG_END);
    if (cutPng || cutJpeg) {
      throw new IOException("its end is missing");
    }
    return decoder.decode(file);
  }

  Bitmap opaque() {
    byte[] solid = rgba.clone();
    for (int alpha = 3; alpha < solid.length; alpha += 4) {
      solid[alpha] = -1;
    }
    return new Bitmap(width, height, solid);
  }
}
