package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.pieces.PieceRole;
import dev.puttsmith.game.runs.Statistic;
import dev.puttsmith.game.themes.ThemeColour;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.emf.ecore.EClass;

/** The words that follow a keyword such as {@code role}, and what each means. */
final class ChoiceTerms {
  private ChoiceTerms() {}

  /** By the word, in the game's order. */
  static Map<String, String> of(EClass clause) {
    return meaningsOf(WordChoice.of(clause));
  }

  private static <T> Map<String, String> meaningsOf(WordChoice<T> choice) {
    Map<String, String> meanings = new LinkedHashMap<>();
    choice
        .values()
        .forEach(value -> meanings.put(choice.wordFor(value), meaningOf(value, choice) + "."));
    return meanings;
  }

  private static String meaningOf(Object value, WordChoice<?> choice) {
    if (value instanceof Tile tile) {
      return tile.description();
    } else if (value instanceof ThemeColour paint) {
      return "%s; #%06x if left out".formatted(paint.description(), paint.defaultColour());
    } else if (value instanceof Statistic statistic) {
      return statistic.label();
    } else if (value instanceof PieceRole role) {
      return switch (role) {
        case START -> "In the bottom row, with the tee";
        case GREEN -> "On the way from the tee to the cup";
        case FINISH -> "In the top row, with the cup";
      };
    }
    return "The choices are " + MessagePhrases.list(choice.words(), "and");
  }
}
