package dev.puttsmith.game.themes;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;
import java.util.Optional;

/**
 * Something that stands beside the course. It is placed by bearing, so that one theme suits holes
 * of any size.
 */
public record Decoration(Kind kind, Dials dials, Optional<Art> art) {
  public static final Dial ANGLE =
      new Dial(
          "angle", Dial.Kind.DEGREES, -360, 360, 0, "Its bearing from the middle of the course");
  public static final Dial DISTANCE =
      new Dial("distance", Dial.Kind.LENGTH, 0, 50, 2, "How far outside the rails it stands");
  public static final Dial SIZE =
      new Dial("size", Dial.Kind.RATIO, 0.1, 10, 1, "A multiple of its usual size");
  public static final List<Dial> DIALS = List.of(ANGLE, DISTANCE, SIZE);

  /** Files and exports name each in lower case. */
  public enum Kind {
    WINDMILL,
    CASTLE,
    FLAG,
    TREE
  }
}
