package dev.puttsmith.exchange;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Gives out names for exported files that are safe, and distinct, on every file system. */
public final class ExportFileNames {
  private static final int LONGEST = 60;
  private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|com\\d|lpt\\d");

  private final Set<String> taken = new HashSet<>();

  /** A name made of the letters and digits of a user's text. Asking twice gives two names. */
  public String from(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFC)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}_]+", "-")
            .replaceAll("^[\\p{M}-]+|-$", "");
    int length = Math.min(LONGEST, plain.codePointCount(0, plain.length()));
    String stem = plain.substring(0, plain.offsetByCodePoints(0, length));
    if (stem.isEmpty() || DEVICE.matcher(stem).matches()) {
      stem += "_";
    }
    String name = stem;
    for (int count = 2;
        !taken.add(name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT));
        count++) {
      name = stem + "-" + count;
    }
    return name;
  }
}
