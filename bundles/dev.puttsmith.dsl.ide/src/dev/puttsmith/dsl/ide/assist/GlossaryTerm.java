package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.NumberKind;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Dial;
import dev.puttsmith.model.golf.Suffix;
import java.util.List;

/**
 * A word of the language, as it is explained and completed.
 *
 * @param pattern what completion puts in; see {@link CompletionTemplate#of}
 * @param repeats whether its block may have it more than once
 */
record GlossaryTerm(
    String word, String pattern, String meaning, boolean repeats, NumberKind measure) {
  static GlossaryTerm once(String pattern, String meaning) {
    return new GlossaryTerm(pattern.split("\\s", 2)[0], pattern, meaning, false, NumberKind.PLAIN);
  }

  static GlossaryTerm many(String pattern, String meaning) {
    return new GlossaryTerm(pattern.split("\\s", 2)[0], pattern, meaning, true, NumberKind.PLAIN);
  }

  static GlossaryTerm number(NumberField field, String example, String meaning) {
    return new GlossaryTerm(
        field.keyword(),
        field.keyword() + " «" + example + "»",
        "%s\nFrom %s to %s."
            .formatted(
                meaning,
                LiteralSyntax.rounded(field.least()),
                LiteralSyntax.rounded(field.greatest())),
        false,
        field.measure());
  }

  /** What a kind of device, section or feature does, and which dials it has. */
  static String meaningOf(String label, String description, List<Dial> dials) {
    return "%s. %s.\nIts dials are %s."
        .formatted(
            label,
            description,
            MessagePhrases.list(dials.stream().map(Dial::keyword).toList(), "and"));
  }

  static GlossaryTerm of(Dial dial) {
    return of(dial, "tiles");
  }

  static GlossaryTerm of(Dial dial, String lengths) {
    String unit =
        switch (dial.kind()) {
          case LENGTH -> " (in " + lengths + ")";
          case DEGREES -> dial.description().contains("degrees") ? "" : " (in degrees)";
          case SECONDS -> dial.description().contains("econds") ? "" : " (in seconds)";
          case RATIO, COUNT, NUMBER -> "";
        };
    return number(
        NumberField.of(dial),
        LiteralSyntax.number(dial.standard()),
        dial.description() + unit + ".");
  }

  boolean takes(Suffix unit) {
    return measure.takes(unit);
  }
}
