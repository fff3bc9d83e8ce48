package dev.puttsmith.workbench.look;

/** Which theme the user wants. */
enum ColourScheme {
  SYSTEM("Like the desktop"),
  LIGHT("Light"),
  DARK("Dark");

  private final String label;

  ColourScheme(String label) {
    this.label = label;
  }

  String label() {
    return label;
  }

  boolean dark(boolean desktopIsDark) {
    return this == SYSTEM ? desktopIsDark : this == DARK;
  }
}
