package dev.puttsmith.render.art;

import java.io.IOException;

/** Red, green, blue and alpha bytes, row by row from the top. Alpha is not multiplied in. */
public record Bitmap(int width, int height, byte[] rgba) {
  /** Reads PNG and JPEG. The window's toolkit has one, so this bundle brings none. */
  public interface Decoder {
    Bitmap decode(byte[] file) throws IOException;
  }

  static final Bitmap WHITE = new Bitmap(1, 1, new byte[] {-1, -1, -1, -1});

  Bitmap opaque() {
    byte[] solid = rgba.clone();
    for (int alpha = 3; alpha < solid.length; alpha += 4) {
      solid[alpha] = -1;
    }
    return new Bitmap(width, height, solid);
  }
}
