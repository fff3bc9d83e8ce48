package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Literals;
import dev.puttsmith.game.Dial;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Measure;
import dev.puttsmith.model.golf.Suffix;
import java.util.List;

/**
 * A word of the language, as it is explained and completed.
 *
 * @param pattern what completion puts in; see {@link Template#of}
 * @param repeats whether its block may have it more than once
 */
record Term(String word, String pattern, String meaning, boolean repeats, Measure measure) {
  static Term once(String pattern, String meaning) {
    return new Term(pattern.split("\\s", 2)[0], pattern, meaning, false, Measure.PLAIN);
  }

  static Term many(String pattern, String meaning) {
    return new Term(pattern.split("\\s", 2)[0], pattern, meaning, true, Measure.PLAIN);
  }

  static Term number(Field field, String example, String meaning) {
    return new Term(
        field.keyword(),
        field.keyword() + " «" + example + "»",
        "%s\nFrom %s to %s."
            .formatted(
                meaning, Literals.rounded(field.least()), Literals.rounded(field.greatest())),
        false,
        field.measure());
  }

  /** What a kind of device, section or feature does, and which dials it has. */
  static String meaningOf(String label, String description, List<Dial> dials) {
    return "%s. %s.\nIts dials are %s."
        .formatted(
            label, description, Words.list(dials.stream().map(Dial::keyword).toList(), "and"));
  }

  static Term of(Dial dial) {
    return of(dial, "tiles");
  }

  static Term of(Dial dial, String lengths) {
    String unit =
        switch (dial.kind()) {
          case LENGTH -> " (in " + lengths + ")";
          case DEGREES -> dial.description().contains("degrees") ? "" : " (in degrees)";
          case SECONDS -> dial.description().contains("econds") ? "" : " (in seconds)";
          case RATIO, COUNT, NUMBER -> "";
        };
    return number(
        Field.of(dial), Literals.number(dial.standard()), dial.description() + unit + ".");
  }

  boolean takes(Suffix unit) {
    return measure.takes(unit);
  }
}
