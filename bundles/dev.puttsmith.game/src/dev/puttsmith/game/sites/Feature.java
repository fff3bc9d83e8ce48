package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Something of the garden, on a site or beside a hole. No ball meets it.
 *
 * @param style one of its kind's styles, such as a species or a material; empty text for the first
 * @param text what a sign says; empty on other things
 * @param points its place, or the points of its line or its outline
 */
public record Feature(Kind kind, String style, String text, List<Point> points, Dials dials) {
  public static final Dial SIZE =
      new Dial("size", Dial.Kind.RATIO, 0.1, 10, 1, "A multiple of its usual size");

  /** Files and exports name each in lower case. */
  public enum Kind {
    GULLY,
    RAVINE,
    HILL,
    TERRACE,
    WALL,
    PATH,
    STEPS,
    POND,
    STREAM,
    WATERFALL,
    BED,
    TREE,
    ROCK,
    LIGHT,
    ARCH,
    SIGN,
    SEAT;

    public List<Dial> dials() {
      return List.of(SIZE);
    }

    /** None when it has one look. */
    public List<String> styles() {
      return this == WALL ? List.of("stone", "timber", "gabion") : List.of();
    }
  }

  public Feature {
    points = List.copyOf(points);
  }
}
