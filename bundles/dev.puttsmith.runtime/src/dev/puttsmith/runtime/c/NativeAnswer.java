package dev.puttsmith.runtime.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.physics.Point3;
import java.util.Arrays;
import java.util.List;
import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** An answer to C: a row of numbers, in which a text stands as its place in a second row. */
final class NativeAnswer {
  private double[] numbers = new double[1024];
  private byte[] texts = new byte[1024];
  private int count;
  private int length;

  void clear() {
    count = 0;
    length = 0;
  }

  NativeAnswer add(double number) {
    if (count == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * count);
    }
    numbers[count++] = number;
    return this;
  }

  NativeAnswer add(boolean flag) {
    return add(flag ? 1 : 0);
  }

  NativeAnswer add(String text) {
    add(length);
    // Encoding costs more than a shot does, and most texts are plain words.
    boolean plain = true;
    for (int i = 0; i < text.length(); i++) {
      plain &= text.charAt(i) < 0x80;
    }
    byte[] encoded = plain ? null : text.getBytes(UTF_8);
    int size = plain ? text.length() : encoded.length;
    if (length + size >= texts.length) {
      texts = Arrays.copyOf(texts, 2 * (length + size));
    }
    for (int i = 0; i < size; i++) {
      texts[length++] = plain ? (byte) text.charAt(i) : encoded[i];
    }
    texts[length++] = 0;
    return this;
  }

  NativeAnswer add(List<Point3> places) {
    for (Point3 place : places) {
      add(place.x()).add(place.y()).add(place.z());
    }
    return this;
  }

  /** The collector moves arrays, so C copies them before it makes its next call. */
  void send() {
    receive(Address.ofData(numbers), Address.ofData(texts), length);
  }

  @Import(name = "putt_rules_answer")
  @Unmanaged
  private static native void receive(Address numbers, Address texts, int length);
}
