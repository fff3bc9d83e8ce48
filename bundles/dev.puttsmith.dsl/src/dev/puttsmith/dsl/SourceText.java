package dev.puttsmith.dsl;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.eclipse.emf.ecore.resource.ContentHandler.ByteOrderMark;

/**
 * A file's text, with what it takes to write the very same bytes again. Files are UTF-8, or UTF-16
 * with its byte-order mark, and are read strictly. Line ends stay as they are.
 */
public final class SourceText {
  public static final SourceText EMPTY = new SourceText(UTF_8, "");

  private static final String MARK = "\uFEFF";

  private static final int MOST_MEGABYTES = 32;

  private final Charset charset;
  private final String mark;
  private final String text;

  private SourceText(Charset charset, String content) {
    this.charset = charset;
    mark = content.startsWith(MARK) ? MARK : "";
    text = content.substring(mark.length());
  }

  /**
   * Reads a file's bytes.
   *
   * @throws MalformedTextException if they are in any other encoding, or damaged
   */
  public static SourceText decode(byte[] bytes) throws MalformedTextException {
    Charset charset = charsetOf(markOf(bytes));
    return new SourceText(charset, read(ByteBuffer.wrap(bytes), charset));
  }

  /** Reads a file that is no larger than data of any kind should be. */
  public static SourceText read(Path file) throws IOException {
    if (Files.size(file) > MOST_MEGABYTES << 20) {
      throw new IOException("It is larger than " + MOST_MEGABYTES + " MB");
    }
    return decode(Files.readAllBytes(file));
  }

  /**
   * The encoding that a stream's byte-order mark names; UTF-8 without one. It reads nothing away.
   */
  public static Charset charsetOf(InputStream markable) throws IOException {
    markable.mark(ByteOrderMark.UTF_8.bytes().length);
    ByteOrderMark mark = ByteOrderMark.read(markable);
    markable.reset();
    return charsetOf(mark);
  }

  private static Charset charsetOf(ByteOrderMark mark) {
    return mark == ByteOrderMark.UTF_16LE
        ? UTF_16LE
        : mark == ByteOrderMark.UTF_16BE ? UTF_16BE : UTF_8;
  }

  /**
   * Reads bytes in an encoding that the user has named, to be written as UTF-8.
   *
   * @throws MalformedTextException if they are not in that encoding
   */
  public static SourceText convert(byte[] bytes, Charset from) throws MalformedTextException {
    // Some editors keep the mark of UTF-8 when they save in a code page.
    boolean marked = markOf(bytes) == ByteOrderMark.UTF_8;
    ByteBuffer content =
        ByteBuffer.wrap(bytes).position(marked ? ByteOrderMark.UTF_8.bytes().length : 0);
    return new SourceText(UTF_8, read(content, from));
  }

  /** The text, without its byte-order mark. */
  public String text() {
    return text;
  }

  /**
   * Other text in this file's encoding, with its mark.
   *
   * @throws MalformedTextException if it holds something that could not be read back
   */
  public byte[] encode(String newText) throws MalformedTextException {
    int offset = 0;
    for (int character : newText.codePoints().toArray()) {
      if (character == 0 || Character.getType(character) == Character.SURROGATE) {
        throw new MalformedTextException(newText, offset, "has a character that is not text");
      }
      offset += Character.charCount(character);
    }
    return (mark + newText).getBytes(charset);
  }

  /** Null if there is none. */
  private static ByteOrderMark markOf(byte[] bytes) {
    try {
      return ByteOrderMark.read(new ByteArrayInputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String read(ByteBuffer bytes, Charset charset) throws MalformedTextException {
    CharsetDecoder decoder = charset.newDecoder();
    CharBuffer chars =
        CharBuffer.allocate((int) Math.ceil(bytes.remaining() * decoder.maxCharsPerByte()));
    boolean malformed =
        decoder.decode(bytes, chars, true).isError() || decoder.flush(chars).isError();
    String text = chars.flip().toString();
    // UTF-16 without its mark can be well-formed UTF-8, but no text has its zero bytes.
    int zero = text.indexOf('\0');
    if (zero >= 0 || malformed) {
      int start = text.startsWith(MARK) ? 1 : 0;
      throw new MalformedTextException(
          text.substring(start) + charset.decode(bytes),
          (zero >= 0 ? zero : text.length()) - start,
          "is not "
              + charset.name()
              + " text"
              + (zero >= 0 ? ": it has a zero byte, as UTF-16 without its mark does" : ""));
    }
    return text;
  }
}
