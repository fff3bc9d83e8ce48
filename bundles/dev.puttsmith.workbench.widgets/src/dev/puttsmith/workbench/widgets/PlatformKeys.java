package dev.puttsmith.workbench.widgets;

import java.util.Map;
import org.eclipse.jface.util.Util;

/** Keys are bound once, as Linux and Windows have them. This gives macOS others where it must. */
public final class PlatformKeys {
  /** What the system calls the main modifier. */
  public static final String CONTROL = Util.isMac() ? "Cmd" : "Ctrl";

  /** The system hides and minimises windows, starts VoiceOver and shows the desktop with these. */
  private static final Map<String, String> TAKEN_BY_MACOS =
      Map.of(
          "M1+H",
          "M1+M3+F",
          "M1+M",
          "M4+M",
          "M1+F5",
          "M1+M2+F5",
          "F11",
          "F12",
          "M1+F11",
          "M1+F12",
          "M2+F11",
          "M2+F12");

  private PlatformKeys() {}

  /** The sequence that stands for a bound one here. */
  public static String of(String bound) {
    return Util.isMac() ? onMacOs(bound) : bound;
  }

  /** Option and a digit type characters such as # and { on many Mac keyboards. */
  static String onMacOs(String bound) {
    return TAKEN_BY_MACOS.getOrDefault(bound, bound.replaceFirst("^M3(?=\\+\\d$)", "M4"));
  }
}
