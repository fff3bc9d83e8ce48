package dev.puttsmith.game.runs;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something that the wheel gives, and that lasts.
 *
 * @param bad whether it is a consequence
 * @param dials of {@link #DIALS}
 */
public record Artifact(
    String name, String title, String description, boolean bad, Dials dials, Optional<Art> art) {
  public static final Dial WEIGHT =
      new Dial("weight", Dial.Kind.NUMBER, 0, 1000, 1, "How often it comes up, against others");
  public static final List<Dial> DIALS =
      Stream.concat(Stream.of(WEIGHT), Effects.ALL.stream()).toList();
}
