package dev.puttsmith.workbench.look;

import dev.puttsmith.workbench.session.Settings;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The user's choice of colour scheme and editor font.
 *
 * @param font the family of the text editor's font; empty for the system's fixed-width one
 * @param points its size
 */
record Taste(Scheme scheme, String font, int points) {
  static final int SMALLEST = 6;
  static final int LARGEST = 36;
  static final Taste STANDARD = new Taste(Scheme.SYSTEM, "", 10);

  Taste {
    points = Math.max(SMALLEST, Math.min(points, LARGEST));
  }

  static Taste remembered(Settings settings) {
    String wanted = settings.get("look.theme", "");
    return new Taste(
        Stream.of(Scheme.values())
            .filter(scheme -> scheme.name().equalsIgnoreCase(wanted))
            .findFirst()
            .orElse(STANDARD.scheme),
        settings.get("look.font", STANDARD.font),
        settings.get("look.fontSize", STANDARD.points));
  }

  void remember(Settings settings) {
    settings.put("look.theme", scheme.name().toLowerCase(Locale.ROOT));
    settings.put("look.font", font);
    settings.put("look.fontSize", points);
  }

  Taste with(Scheme newScheme) {
    return new Taste(newScheme, font, points);
  }
}
