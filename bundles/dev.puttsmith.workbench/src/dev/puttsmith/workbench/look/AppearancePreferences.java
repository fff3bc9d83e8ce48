package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.core.SettingsStore;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The user's choice of colour scheme and editor font.
 *
 * @param font the family of the text editor's font; empty for the system's fixed-width one
 * @param points its size
 */
record AppearancePreferences(ColourScheme scheme, String font, int points) {
  static final int SMALLEST = 6;
  static final int LARGEST = 36;
  static final AppearancePreferences STANDARD =
      new AppearancePreferences(ColourScheme.SYSTEM, "", 10);

  AppearancePreferences {
    points = Math.max(SMALLEST, Math.min(points, LARGEST));
  }

  static AppearancePreferences load(SettingsStore settings) {
    String wanted = settings.get("look.theme", "");
    return new AppearancePreferences(
        Stream.of(ColourScheme.values())
            .filter(scheme -> scheme.name().equalsIgnoreCase(wanted))
            .findFirst()
            .orElse(STANDARD.scheme),
        settings.get("look.font", STANDARD.font),
        settings.get("look.fontSize", STANDARD.points));
  }

  void store(SettingsStore settings) {
    settings.put("look.theme", scheme.name().toLowerCase(Locale.ROOT));
    settings.put("look.font", font);
    settings.put("look.fontSize", points);
  }

  AppearancePreferences with(ColourScheme newScheme) {
    return new AppearancePreferences(newScheme, font, points);
  }
}
