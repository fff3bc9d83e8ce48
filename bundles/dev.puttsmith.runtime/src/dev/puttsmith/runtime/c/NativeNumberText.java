package dev.puttsmith.runtime.c;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.teavm.interop.Address;
import org.teavm.interop.Import;
import org.teavm.interop.Unmanaged;

/** Numbers as text, in place of TeaVM's, which often misses the last of 17 digits. */
final class NativeNumberText {
  private static final int ROOM = 40;

  private NativeNumberText() {}

  /** Of a number as JSON has it. */
  static double parseDouble(String number) {
    return read(Address.ofData((number + "\0").getBytes(UTF_8)));
  }

  static String toString(double number) {
    byte[] text = new byte[ROOM];
    return new String(text, 0, write(number, Address.ofData(text), ROOM), UTF_8);
  }

  @Import(name = "putt_rules_read_number")
  @Unmanaged
  private static native double read(Address text);

  @Import(name = "putt_rules_write_number")
  @Unmanaged
  private static native int write(double number, Address text, int room);
}
