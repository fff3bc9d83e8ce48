package dev.puttsmith.game;

import java.util.Locale;

/** How much a problem matters, gravest first. Only errors block an export. */
public enum Severity {
  ERROR,
  WARNING,
  INFO;

  /** Its name in messages and in JSON. */
  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }
}
