package dev.puttsmith.workbench.widgets.wizards;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes names that any file system takes, from titles that may hold anything. */
public final class NewFileNames {
  private static final int LONGEST = 48;
  private static final Pattern DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");
  private static final Pattern NUMBERED = Pattern.compile("(\\d{1,4})-.*\\.golf");

  private NewFileNames() {}

  /** "Leap of Faith!" gives leap-of-faith. */
  public static String slug(String title, String otherwise) {
    String plain =
        Normalizer.normalize(title, Normalizer.Form.NFKD)
            .replaceAll("[\\p{M}'’]", "")
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-");
    String slug = plain.substring(0, Math.min(plain.length(), LONGEST)).replaceAll("^-|-$", "");
    if (slug.isEmpty()) {
      return otherwise;
    }
    // Windows keeps these names for devices, and projects travel.
    return DEVICE.matcher(slug).matches() ? slug + "-" + otherwise : slug;
  }

  /** "11-" after 10-impossible.golf; nothing among files that are not numbered. */
  public static String nextNumber(Collection<String> neighbours) {
    return neighbours.stream()
        .map(NUMBERED::matcher)
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .max(Comparator.comparingInt(Integer::parseInt))
        .map(
            last ->
                String.format(Locale.ROOT, "%0" + last.length() + "d-", Integer.parseInt(last) + 1))
        .orElse("");
  }

  /** The stem itself if it is free, or else the stem with the first number that makes it so. */
  public static String free(String stem, String joint, Predicate<String> taken) {
    return Stream.iterate(1, number -> number + 1)
        .map(number -> number == 1 ? stem : stem + joint + number)
        .filter(taken.negate())
        .findFirst()
        .orElseThrow();
  }
}
