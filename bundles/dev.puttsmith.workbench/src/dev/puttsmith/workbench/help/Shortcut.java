package dev.puttsmith.workbench.help;

import java.util.Locale;
import java.util.stream.Stream;

/** One line of the shortcuts dialog. */
record Shortcut(String topic, String action, String keys) {
  /** Whether each word of a search is somewhere in the line. */
  boolean matches(String search) {
    String line = String.join(" ", topic, action, keys).toLowerCase(Locale.ROOT);
    return Stream.of(search.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(line::contains);
  }
}
