package dev.puttsmith.acceptance.workbench;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** The live pixels of a screen of depth 24, which {@code Xvfb -fbdir} keeps in an XWD file. */
record XvfbScreen(int width, int height, IntBuffer pixels) {
  private static final int HEADER_SIZE_AT = 0;
  private static final int WIDTH_AT = 16;
  private static final int HEIGHT_AT = 20;
  private static final int COLOUR_COUNT_AT = 76;
  private static final int BYTES_PER_COLOUR = 12;

  static XvfbScreen in(Path folder) throws IOException {
    try (FileChannel file = FileChannel.open(folder.resolve("Xvfb_screen0"))) {
      ByteBuffer xwd = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
      xwd.position(xwd.getInt(HEADER_SIZE_AT) + BYTES_PER_COLOUR * xwd.getInt(COLOUR_COUNT_AT));
      return new XvfbScreen(
          xwd.getInt(WIDTH_AT),
          xwd.getInt(HEIGHT_AT),
          xwd.slice().order(ByteOrder.nativeOrder()).asIntBuffer());
    }
  }

  Screenshot screenshot() {
    int[] copy = new int[width * height];
    pixels.get(0, copy);
    return new Screenshot(copy, width, new Rectangle(width, height));
  }
}
