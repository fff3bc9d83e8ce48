package dev.puttsmith.game;

import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.themes.Theme;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A whole game: everything that an export contains.
 *
 * @param course with a par on every hole; beside runs, these are the practice holes, and there may
 *     be none
 * @param rulebook empty for a plain course
 * @param origin says which project it was made from, in words that editing its files leaves alone;
 *     a browser game finds a player's saves by it
 * @param declarations those that have properties
 */
public record Game(
    Course course,
    Theme theme,
    List<Preset> presets,
    Optional<Rulebook> rulebook,
    String origin,
    List<DeclaredProperties> declarations) {
  public Game {
    presets = List.copyOf(presets);
  }

  /** A game of no known project, for which its course's name stands in. */
  public Game(Course course, Theme theme, List<Preset> presets, Optional<Rulebook> rulebook) {
    this(course, theme, presets, rulebook, course.name(), List.of());
  }

  public static Game of(Course course) {
    return of(course, List.of());
  }

  /** A plain course, in the theme of its first hole. */
  public static Game of(Course course, List<Preset> presets) {
    Theme theme = course.holes().isEmpty() ? Theme.TOY : course.holes().get(0).theme();
    return new Game(course, theme, presets, Optional.empty());
  }

  public Game withOrigin(String newOrigin) {
    return new Game(course, theme, presets, rulebook, newOrigin, declarations);
  }

  public Game withDeclarations(List<DeclaredProperties> all) {
    return new Game(course, theme, presets, rulebook, origin, all);
  }

  /** Those of all its runs, each once. */
  public List<Piece> pieces() {
    List<Piece> library = new ArrayList<>();
    for (Run run : rulebook.map(Rulebook::runs).orElse(List.of())) {
      library.addAll(
          run.recipe().pieces().stream().filter(piece -> !library.contains(piece)).toList());
    }
    return library;
  }
}
