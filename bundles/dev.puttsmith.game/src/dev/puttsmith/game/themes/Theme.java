package dev.puttsmith.game.themes;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The look of holes and of the game around them. What it does not state is the toy look.
 *
 * @param subtitle empty text for one that is made from the course
 * @param colours as {@code 0xRRGGBB}
 * @param decorations when there are none, the toy look places its own
 * @param sounds the designer's own audio files, named as {@link dev.puttsmith.game.Art#file} is
 * @param wording what players read in place of each of the game's own texts
 */
public record Theme(
    String name,
    String subtitle,
    Map<ThemeColour, Integer> colours,
    List<Decoration> decorations,
    Map<GameSound, String> sounds,
    Map<String, String> wording,
    RailStyle rails) {
  public static final Theme TOY = new Theme("toy", "", Map.of(), List.of(), Map.of());

  public Theme {
    colours = Collections.unmodifiableMap(new TreeMap<>(colours));
    decorations = List.copyOf(decorations);
    sounds = Collections.unmodifiableMap(new TreeMap<>(sounds));
    wording = Collections.unmodifiableMap(new TreeMap<>(wording));
  }

  /** In the game's own words. */
  public Theme(
      String name,
      String subtitle,
      Map<ThemeColour, Integer> colours,
      List<Decoration> decorations,
      Map<GameSound, String> sounds) {
    this(name, subtitle, colours, decorations, sounds, Map.of(), RailStyle.TIMBER);
  }

  public int colour(ThemeColour paint) {
    return colours.getOrDefault(paint, paint.defaultColour());
  }
}
