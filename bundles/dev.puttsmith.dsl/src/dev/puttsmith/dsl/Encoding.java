package dev.puttsmith.dsl;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.Stream;

/** The ways in which editors save text, in the order in which they are tried. */
enum Encoding {
  MARKED_UTF_8(StandardCharsets.UTF_8, "efbbbf"),
  MARKED_UTF_16LE(StandardCharsets.UTF_16LE, "fffe"),
  MARKED_UTF_16BE(StandardCharsets.UTF_16BE, "feff"),
  UTF_16LE(StandardCharsets.UTF_16LE, ""),
  UTF_16BE(StandardCharsets.UTF_16BE, ""),
  UTF_8(StandardCharsets.UTF_8, ""),
  MARKED_WINDOWS(Charset.forName("windows-1252"), "efbbbf"),
  WINDOWS(Charset.forName("windows-1252"), ""),
  /** Gives every byte a meaning, so that no file is left over. */
  LATIN_1(StandardCharsets.ISO_8859_1, "");

  private record Decoded(Encoding encoding, String text) implements SourceText {
    @Override
    public byte[] encode(String newText) {
      byte[] bytes = encoding.write(newText);
      return decode(bytes).text().equals(newText) ? bytes : UTF_8.write(newText);
    }
  }

  private final Charset charset;
  private final byte[] mark;

  Encoding(Charset charset, String mark) {
    this.charset = charset;
    this.mark = HexFormat.of().parseHex(mark);
  }

  static SourceText decode(byte[] bytes) {
    return Stream.of(values())
        .filter(encoding -> encoding.isLikelyFor(bytes))
        .flatMap(encoding -> encoding.read(bytes).stream())
        .findFirst()
        .orElseThrow();
  }

  private boolean isLikelyFor(byte[] bytes) {
    return switch (this) {
      case UTF_16LE -> isOftenZero(bytes, 1);
      case UTF_16BE -> isOftenZero(bytes, 0);
      default ->
          bytes.length >= mark.length && Arrays.equals(bytes, 0, mark.length, mark, 0, mark.length);
    };
  }

  /** Keywords and tiles are ASCII, so UTF-16 without a mark shows by its zero bytes. */
  private static boolean isOftenZero(byte[] bytes, int parity) {
    int zeros = 0;
    for (int i = parity; i < bytes.length; i += 2) {
      zeros += bytes[i] == 0 ? 1 : 0;
    }
    return zeros > bytes.length / 4;
  }

  private Optional<Decoded> read(byte[] bytes) {
    ByteBuffer content = ByteBuffer.wrap(bytes, mark.length, bytes.length - mark.length);
    try {
      return Optional.of(new Decoded(this, charset.newDecoder().decode(content).toString()));
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }

  private byte[] write(String text) {
    byte[] content = text.getBytes(charset);
    return ByteBuffer.allocate(mark.length + content.length).put(mark).put(content).array();
  }
}
