package dev.puttsmith.exchange.tiled;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.function.IntBinaryOperator;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes an opaque picture. Java's own writer needs AWT, which a server may lack. */
final class PngWriter {
  private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n'};

  /** Eight bits each of red, green and blue, and the only compression and filtering there are. */
  private static final byte[] TRUE_COLOUR = {8, 2, 0, 0, 0};

  private PngWriter() {}

  /** The colour at (x, y) is given as {@code 0xRRGGBB}. */
  static byte[] of(int width, int height, IntBinaryOperator colourAt) throws IOException {
    ByteArrayOutputStream pixels = new ByteArrayOutputStream();
    try (OutputStream packer = new DeflaterOutputStream(pixels)) {
      for (int y = 0; y < height; y++) {
        ByteBuffer line = ByteBuffer.allocate(1 + 3 * width).put((byte) 0);
        for (int x = 0; x < width; x++) {
          int colour = colourAt.applyAsInt(x, y);
          line.put((byte) (colour >> 16)).putShort((short) colour);
        }
        packer.write(line.array());
      }
    }
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    file.write(SIGNATURE);
    file.write(
        chunk(
            "IHDR", ByteBuffer.allocate(13).putInt(width).putInt(height).put(TRUE_COLOUR).array()));
    file.write(chunk("IDAT", pixels.toByteArray()));
    file.write(chunk("IEND", new byte[0]));
    return file.toByteArray();
  }

  private static byte[] chunk(String type, byte[] content) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + content.length);
    chunk.putInt(content.length).put(type.getBytes(StandardCharsets.US_ASCII)).put(content);
    CRC32 sum = new CRC32();
    sum.update(chunk.array(), 4, 4 + content.length);
    return chunk.putInt((int) sum.getValue()).array();
  }
}
