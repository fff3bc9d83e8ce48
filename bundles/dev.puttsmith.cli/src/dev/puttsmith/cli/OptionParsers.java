package dev.puttsmith.cli;

import dev.puttsmith.physics.Point;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import picocli.CommandLine.TypeConversionException;

/** Parses the values of options more strictly than Java does. */
final class OptionParsers {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");

  private OptionParsers() {}

  /** Java takes an empty path for the current folder, but it comes from a variable left unset. */
  static Path path(String text) {
    if (text.isEmpty()) {
      throw new TypeConversionException("the path is empty");
    }
    try {
      return Path.of(text);
    } catch (InvalidPathException invalid) {
      throw new TypeConversionException("'" + text + "' is not a path on this system");
    }
  }

  static Double number(String text) {
    if (!DECIMAL.matcher(text.strip()).matches() || Double.isInfinite(Double.parseDouble(text))) {
      throw new TypeConversionException("'" + text + "' is not a finite number, such as 2.5");
    }
    return Double.valueOf(text);
  }

  static Point point(String text) {
    String[] parts = text.split(",", -1);
    if (parts.length != 2) {
      throw new TypeConversionException("'" + text + "' is not a place, such as 3,4.5");
    }
    return new Point(number(parts[0]), number(parts[1]));
  }
}
