package dev.puttsmith.launcher;

/** The systems that there is a product for. */
enum OperatingSystem {
  LINUX,
  MACOS,
  WINDOWS;

  static OperatingSystem named(String name) {
    if (name.startsWith("Windows")) {
      return WINDOWS;
    }
    return name.startsWith("Mac") ? MACOS : LINUX;
  }
}
