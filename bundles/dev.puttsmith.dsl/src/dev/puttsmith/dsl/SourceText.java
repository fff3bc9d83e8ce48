package dev.puttsmith.dsl;

/** A file's text, with what it takes to write the very same bytes again. */
public interface SourceText {
  /** Finds the encoding and the byte-order mark. Line ends stay as they are. */
  static SourceText decode(byte[] bytes) {
    return Encoding.decode(bytes);
  }

  /** The text, without its byte-order mark. */
  String text();

  /** Other text in this file's encoding; UTF-8 if that encoding cannot hold it. */
  byte[] encode(String newText);
}
