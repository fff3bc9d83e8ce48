package dev.puttsmith.exchange.tiled;

import com.github.luben.zstd.ZstdInputStream;
import com.google.gson.JsonArray;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Base64;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Decodes the global tile IDs of a layer or a chunk. */
final class TiledGidDecoder {

  private TiledGidDecoder() {}

  /** Nothing is unpacked past the size that the block states. */
  static int[] of(TiledNode layer, TiledNode block, int count) {
    int[] gids;
    try {
      if (block.json().get("data") instanceof JsonArray listed) {
        gids =
            parsed(
                listed.asList().stream()
                    .map(item -> item.isJsonPrimitive() ? item.getAsString() : ""),
                count);
      } else if (layer.text("encoding").equals("base64")) {
        gids = unpacked(layer, Base64.getMimeDecoder().decode(block.text("data")), count);
      } else {
        gids = parsed(Pattern.compile(",").splitAsStream(block.text("data").strip()), count);
      }
    } catch (IOException | IllegalArgumentException damaged) {
      throw layer.error("has damaged data");
    }
    if (gids.length != count) {
      throw layer.error(
          "has "
              + (gids.length > count ? "more" : "fewer")
              + " tiles than the "
              + count
              + " that its size asks for");
    }
    return gids;
  }

  private static int[] parsed(Stream<String> numbers, int count) {
    return numbers
        .limit(count + 1L)
        .mapToInt(number -> Integer.parseUnsignedInt(number.strip()))
        .toArray();
  }

  private static int[] unpacked(TiledNode layer, byte[] packed, int count) throws IOException {
    try (InputStream bytes = unpacking(layer, new ByteArrayInputStream(packed))) {
      IntBuffer numbers =
          ByteBuffer.wrap(bytes.readNBytes(4 * (count + 1)))
              .order(ByteOrder.LITTLE_ENDIAN)
              .asIntBuffer();
      int[] gids = new int[numbers.remaining()];
      numbers.get(gids);
      return gids;
    }
  }

  private static InputStream unpacking(TiledNode layer, InputStream packed) throws IOException {
    return switch (layer.text("compression")) {
      case "" -> packed;
      case "gzip" -> new GZIPInputStream(packed);
      case "zlib" -> new InflaterInputStream(packed);
      case "zstd" -> new ZstdInputStream(packed);
      default ->
          throw layer.error(
              "is packed with '"
                  + layer.text("compression")
                  + "', which is not gzip, zlib or zstd");
    };
  }
}
