package dev.puttsmith.game.sites;

import dev.puttsmith.game.ArchDials;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.GullyDials;
import dev.puttsmith.game.HillDials;
import dev.puttsmith.game.PondDials;
import dev.puttsmith.game.TreeDials;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Something of the garden, on a site or beside a hole. No ball meets it.
 *
 * @param style one of its kind's styles, such as a species or a material; empty text for the first
 * @param text what a sign says; empty on other things
 * @param points its places, or the points of its line or its outline
 */
public record Feature(
    FeatureKind kind, String style, String text, List<Point> points, Dials dials) {
  // Names for the dials that several kinds have; see get.
  public static final Dial SIZE = TreeDials.SIZE;
  public static final Dial ANGLE = ArchDials.ANGLE;
  public static final Dial WIDTH = ArchDials.WIDTH;
  public static final Dial DEPTH = GullyDials.DEPTH;
  public static final Dial HEIGHT = HillDials.HEIGHT;
  public static final Dial LEVEL = PondDials.LEVEL;

  /** What a feature's points mean. */
  public enum Form {
    /** One of it stands at each point. */
    PLACES,
    /** A band of its width, through its points. */
    LINE,
    /** An outline of three points or more. One point is a disc of its width, and two a band. */
    AREA
  }

  public Feature {
    points = List.copyOf(points);
  }

  /** One in its first style, with no dial stated. */
  public static Feature of(FeatureKind kind, List<Point> points) {
    return new Feature(kind, "", "", points, Dials.NONE);
  }

  /** Its style, or else the first of its kind; empty text when its kind has one look. */
  public String look() {
    return kind.styles().isEmpty()
        ? ""
        : kind.styles().contains(style) ? style : kind.styles().get(0);
  }

  /** The value of the dial with this one's keyword, by the standard of this feature's kind. */
  public double get(Dial dial) {
    return dials.get(kind.dial(dial.keyword()).orElse(dial));
  }

  public Feature with(Dial dial, double value) {
    return new Feature(kind, style, text, points, dials.with(dial, value));
  }

  public Feature withStyle(String newStyle) {
    return new Feature(kind, newStyle, text, points, dials);
  }

  public Feature withPoints(List<Point> newPoints) {
    return new Feature(kind, style, text, newPoints, dials);
  }
}
