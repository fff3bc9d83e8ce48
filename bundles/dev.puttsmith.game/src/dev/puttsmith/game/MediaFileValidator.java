package dev.puttsmith.game;

import java.util.stream.IntStream;

/**
 * Tells a whole file of each format from a foreign or a truncated one, by following its headers and
 * lengths. Nothing is decoded.
 */
final class MediaFileValidator {
  private final byte[] bytes;

  MediaFileValidator(byte[] bytes) {
    this.bytes = bytes;
  }

  /** Chunks of length, type, data and checksum, up to IEND. */
  boolean isPng() {
    if (!has(0, "\211PNG\r\n\032\n") || !has(12, "IHDR")) {
      return false;
    }
    boolean pixels = false;
    for (long at = 8; at + 12 + big(at, 4) <= bytes.length; at += 12 + big(at, 4)) {
      long end = at + 8 + big(at, 4);
      // Readers pass over a damaged chunk whose type starts in lower case.
      if (byteAt(at + 4) < 'a' && crc(at + 4, end) != big(end, 4)) {
        return false;
      }
      if (has(at + 4, "IEND")) {
        return pixels;
      }
      pixels |= has(at + 4, "IDAT");
    }
    return false;
  }

  /** Segments of marker and length up to the first scan, and then the closing marker. */
  boolean isJpeg() {
    long at = 2;
    while (byteAt(at) == 0xff && byteAt(at + 1) != 0xda) {
      at += byteAt(at + 1) == 0xff ? 1 : 2 + big(at + 2, 2);
    }
    if (!has(0, "\377\330") || !has(at, "\377\332")) {
      return false;
    }
    while (at < bytes.length && !has(at, "\377\331")) {
      at++;
    }
    return at < bytes.length;
  }

  /** Chunks of length, type and data, the first of them a JSON object. */
  boolean isGlb() {
    long length = little(8);
    if (!has(0, "glTF") || little(4) != 2 || length > bytes.length || !has(16, "JSON")) {
      return false;
    }
    long at = 20 + little(12);
    int first = 20;
    long last = Math.min(at, length) - 1;
    while (first < last && byteAt(first) <= ' ') {
      first++;
    }
    while (first < last && byteAt(last) <= ' ') {
      last--;
    }
    while (at < length) {
      at += 8 + little(at);
    }
    return at == length && has(first, "{") && has(last, "}");
  }

  /** A JSON object with the one member that glTF requires. */
  boolean isGltf() {
    int first = has(0, "\357\273\277") ? 3 : 0;
    int last = bytes.length - 1;
    while (first < last && byteAt(first) <= ' ') {
      first++;
    }
    while (first < last && byteAt(last) <= ' ') {
      last--;
    }
    return has(first, "{")
        && has(last, "}")
        && IntStream.range(first, last).anyMatch(at -> has(at, "\"asset\""));
  }

  /** Pages, each with a table of the lengths of its segments. */
  boolean isOgg() {
    long at = 0;
    while (has(at, "OggS")) {
      int segments = byteAt(at + 26);
      long table = at + 27;
      at = table + segments;
      for (int i = 0; i < segments; i++) {
        at += byteAt(table + i);
      }
    }
    return at > 0 && at <= bytes.length;
  }

  /** A frame's header. The format has no total length, and a part of a file plays. */
  boolean isMp3() {
    long at = afterTags();
    int bitRate = byteAt(at + 2) >> 4;
    return byteAt(at) == 0xff && (byteAt(at + 1) & 0xe6) == 0xe2 && bitRate != 15;
  }

  /** Chunks of type, length and data, up to the samples. */
  boolean isWav() {
    long at = 12;
    while (at < bytes.length && !has(at, "data")) {
      at += 8 + little(at + 4) + little(at + 4) % 2;
    }
    // A recorder that writes to a pipe cannot know the length, and states about 2 or 4 GB.
    boolean streamed = little(at + 4) >= 0x7fff0000L;
    return has(0, "RIFF")
        && has(8, "WAVE")
        && at + 8 + (streamed ? 0 : little(at + 4)) <= bytes.length;
  }

  /** Boxes of length and type, one of which describes the tracks. */
  boolean isM4a() {
    boolean tracks = false;
    long at = 0;
    while (at + 8 <= bytes.length) {
      tracks |= has(at + 4, "moov");
      long stated = big(at, 4);
      long length = stated == 0 ? bytes.length - at : stated == 1 ? big(at + 12, 4) : stated;
      at += Math.max(8, length);
    }
    return has(4, "ftyp") && tracks && at <= bytes.length;
  }

  /** Blocks of metadata, and then a frame's header. */
  boolean isFlac() {
    long start = afterTags();
    long at = start + 4;
    boolean last = !has(start, "fLaC");
    while (!last && at < bytes.length) {
      last = byteAt(at) >= 0x80;
      at += 4 + big(at + 1, 3);
    }
    return has(start, "fLaC") && big(at, 2) >> 1 == 0x7ffc;
  }

  /** Past ID3 tags, whose lengths have seven bits a byte, and the zeros that pad them. */
  private long afterTags() {
    long at = 0;
    while (has(at, "ID3")) {
      long length = 0;
      for (int i = 6; i < 10; i++) {
        length = length << 7 | byteAt(at + i);
      }
      int footer = (byteAt(at + 5) & 0x10) == 0 ? 0 : 10;
      at += 10 + length + footer;
    }
    while (at < bytes.length && byteAt(at) == 0) {
      at++;
    }
    return at;
  }

  /** CRC-32. That of the JDK lies outside the packages that this bundle may use. */
  private long crc(long from, long to) {
    int crc = -1;
    for (long at = from; at < to; at++) {
      crc ^= byteAt(at);
      for (int bit = 0; bit < 8; bit++) {
        crc = crc >>> 1 ^ -(crc & 1) & 0xedb88320;
      }
    }
    return ~crc & 0xffffffffL;
  }

  private boolean has(long at, String mark) {
    for (int i = 0; i < mark.length(); i++) {
      if (byteAt(at + i) != mark.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  private long big(long at, int count) {
    long number = 0;
    for (int i = 0; i < count; i++) {
      number = number << 8 | byteAt(at + i);
    }
    return number;
  }

  private long little(long at) {
    return Integer.reverseBytes((int) big(at, 4)) & 0xffffffffL;
  }

  /** Zero past the end. */
  private int byteAt(long at) {
    return at < bytes.length ? bytes[(int) at] & 0xff : 0;
  }
}
