package dev.puttsmith.workbench.look;

/** Which theme the user wants. */
enum Scheme {
  SYSTEM("Like the desktop"),
  LIGHT("Light"),
  DARK("Dark");

  private final String label;

  Scheme(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  boolean dark(boolean desktopIsDark) {
    return this == SYSTEM ? desktopIsDark : this == DARK;
  }
}
