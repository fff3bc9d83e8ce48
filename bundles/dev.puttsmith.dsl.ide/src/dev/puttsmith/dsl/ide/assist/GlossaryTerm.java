package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.model.ModelAnnotations;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.NumberUnit;
import java.util.List;
import java.util.Locale;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.ENamedElement;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * A word of the language, as it is completed, with the meaning that the Ecore gives it.
 *
 * @param pattern what completion puts in; see {@link CompletionTemplate#of}
 * @param repeats whether its block may have it more than once
 */
record GlossaryTerm(String word, String pattern, String meaning, boolean repeats, NumberUnit unit) {
  static GlossaryTerm once(ENamedElement element, String pattern) {
    return of(element, pattern, false);
  }

  static GlossaryTerm many(ENamedElement element, String pattern) {
    return of(element, pattern, true);
  }

  /** A number whose meaning says its unit. */
  static GlossaryTerm number(EAttribute attribute) {
    return number(NumberField.of(attribute), "");
  }

  /** A dial, where a bare length is in these units. */
  static GlossaryTerm dial(NumberField dial, String lengths) {
    String unit =
        switch (dial.unit()) {
          case LENGTH -> lengths;
          case DEGREES -> "degrees";
          case SECONDS -> "seconds";
          case SPEED -> lengths + " a second";
          case ACCELERATION -> lengths + " a second squared";
          case RATIO, COUNT, NUMBER -> "";
        };
    boolean said = dial.meaning().toLowerCase(Locale.ROOT).contains(unit.split(" ")[0]);
    return number(dial, said ? "" : " (in " + unit + ")");
  }

  private static GlossaryTerm number(NumberField field, String unit) {
    String profiles =
        ModelAnnotations.detail(field.attribute(), "real")
            .map(
                real ->
                    "\nToy has %s and real has %s."
                        .formatted(
                            LiteralSyntax.rounded(field.standard()),
                            LiteralSyntax.rounded(Double.parseDouble(real))))
            .orElse("");
    return new GlossaryTerm(
        field.keyword(),
        field.keyword() + " «" + field.example() + "»",
        "%s%s.%s\nFrom %s to %s."
            .formatted(
                field.meaning(),
                unit,
                profiles,
                LiteralSyntax.rounded(field.least()),
                LiteralSyntax.rounded(field.greatest())),
        false,
        field.unit());
  }

  private static GlossaryTerm of(ENamedElement element, String pattern, boolean repeats) {
    return new GlossaryTerm(
        pattern.split("\\s", 2)[0], pattern, meaningOf(element), repeats, NumberUnit.NUMBER);
  }

  /** A kind, whose documentation is a phrase, also tells its name, its dials and its styles. */
  static String meaningOf(ENamedElement element) {
    String meaning = EcoreUtil.getDocumentation(element);
    if (meaning.endsWith(".")) {
      return meaning;
    }
    if (!(element instanceof EClass kind)) {
      return meaning + ".";
    }
    List<String> dials =
        NumberField.dialsOf(kind).stream()
            .filter(dial -> !dial.isApart())
            .map(NumberField::keyword)
            .toList();
    List<String> styles =
        ModelAnnotations.detail(kind, "styles")
            .map(all -> List.of(all.split(" ")))
            .orElse(List.of());
    return "%s. %s.%s%s"
        .formatted(
            ModelAnnotations.detail(kind, "label").orElse(kind.getName()),
            meaning,
            listed("dials", dials),
            listed("styles", styles));
  }

  private static String listed(String what, List<String> words) {
    return words.isEmpty()
        ? ""
        : "\nIts " + what + " are " + MessagePhrases.list(words, "and") + ".";
  }
}
