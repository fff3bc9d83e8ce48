package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.golf.MGolfPackage.Literals;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EModelElement;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The words that follow a keyword such as {@code role}, and what each means. */
final class ChoiceTerms {
  private ChoiceTerms() {}

  /** By the word, in the game's order; none for a type that is not chosen by a word. */
  static Map<String, String> of(EClassifier type) {
    return WordChoice.of(type).map(choice -> meaningsOf(type, choice)).orElse(Map.of());
  }

  static Map<String, String> ofAreas() {
    return meaningsOf(Literals.AREA_BASE, WordChoice.AREA);
  }

  /** Those of the feature whose keyword is just before a place. */
  static Map<String, String> stylesAt(CaretContext caretContext) {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (FeatureKind kind : FeatureKind.values()) {
      if (caretContext.follows(kind.keyword())) {
        EClass type = ModelKinds.named(Literals.FEATURE, kind.keyword()).orElseThrow();
        kind.styles().forEach(style -> meanings.put(style, GlossaryTerm.meaningOf(type)));
      }
    }
    return meanings;
  }

  private static <T> Map<String, String> meaningsOf(EClassifier type, WordChoice<T> choice) {
    Map<String, String> meanings = new LinkedHashMap<>();
    for (T value : choice.values()) {
      String word = choice.wordFor(value);
      meanings.put(
          word,
          documentationOf(type, word)
                  .or(() -> descriptionOf(value))
                  .orElse("The choices are " + MessagePhrases.list(choice.words(), "and"))
              + ".");
    }
    return meanings;
  }

  private static Optional<String> documentationOf(EClassifier type, String word) {
    Optional<? extends EModelElement> element =
        type instanceof EEnum words
            ? Optional.ofNullable(words.getEEnumLiteralByLiteral(word))
            : ModelKinds.named((EClass) type, word);
    return element.map(EcoreUtil::getDocumentation);
  }

  private static Optional<String> descriptionOf(Object value) {
    if (value instanceof Tile tile) {
      return Optional.of(tile.description());
    } else if (value instanceof ThemeColour paint) {
      return Optional.of(
          "%s; #%06x if left out".formatted(paint.description(), paint.defaultColour()));
    }
    return value instanceof Statistic statistic ? Optional.of(statistic.label()) : Optional.empty();
  }
}
