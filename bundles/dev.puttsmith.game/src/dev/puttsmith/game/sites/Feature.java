package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.TextSplitter;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Something of the garden, on a site or beside a hole. No ball meets it.
 *
 * @param style one of its kind's styles, such as a species or a material; empty text for the first
 * @param text what a sign says; empty on other things
 * @param points its places, or the points of its line or its outline
 */
public record Feature(Kind kind, String style, String text, List<Point> points, Dials dials) {
  public static final Dial SIZE =
      new Dial("size", Dial.Kind.RATIO, 0.1, 10, 1, "A multiple of its usual size");
  public static final Dial ANGLE =
      new Dial(
          "angle",
          Dial.Kind.DEGREES,
          -360,
          360,
          0,
          "How far it is turned clockwise; at 0 it faces down the map");
  public static final Dial WIDTH = width(1);
  public static final Dial DEPTH = depth(0.6);
  public static final Dial HEIGHT = height(0.5);
  public static final Dial LEVEL =
      new Dial(
          "level",
          Dial.Kind.LENGTH,
          -1000,
          1000,
          0,
          "The height of its surface; else that of the ground around it");

  private static final int MOST_POINTS = 200;

  /** What a feature's points mean. */
  public enum Form {
    /** One of it stands at each point. */
    PLACES,
    /** A band of its width, through its points. */
    LINE,
    /** An outline of three points or more. One point is a disc of its width, and two a band. */
    AREA
  }

  /** Files and exports name each in lower case. */
  public enum Kind {
    GULLY(Form.LINE, "A hollow with gentle sides; a bridge has one by itself", "ferns grass"),
    RAVINE(Form.LINE, "A cleft with rock faces; a jump has one by itself", "stream dry"),
    HILL(Form.AREA, "A mound; a tunnel has one by itself", ""),
    TERRACE(Form.AREA, "Level ground", "lawn paving gravel"),
    WALL(Form.LINE, "A retaining wall", "stone timber gabion"),
    PATH(Form.LINE, "A path that follows the ground", "gravel flagstone brick bark"),
    STEPS(Form.LINE, "A flight of steps between two points", "stone timber"),
    POND(Form.AREA, "Still water with a stone edge", "lilies koi reeds clear"),
    STREAM(Form.LINE, "Running water among pebbles", ""),
    WATERFALL(Form.LINE, "Water that falls over rocks, from its first point to its second", ""),
    BED(
        Form.AREA,
        "A planted bed",
        "flowers roses lavender ferns moss alpines tulips wildflowers grasses shrubs"),
    HEDGE(Form.LINE, "A clipped hedge", "box yew beech"),
    TREE(Form.PLACES, "A small tree", "apple maple birch cherry willow pine cypress topiary"),
    ROCK(Form.PLACES, "A cluster of boulders", "grey mossy sandstone"),
    LIGHT(Form.PLACES, "A garden light", "bollard lamp lantern"),
    ARCH(Form.PLACES, "An arch to walk or to putt through", "stone roses"),
    SIGN(Form.PLACES, "A board with a text", "board lectern"),
    SEAT(Form.PLACES, "Somewhere to sit", "bench stone table");

    private final Form form;
    private final String description;
    private final List<String> styles;

    Kind(Form form, String description, String styles) {
      this.form = form;
      this.description = description;
      this.styles = TextSplitter.of(styles, " ");
    }

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
      return name().charAt(0) + keyword().substring(1);
    }

    public String description() {
      return description;
    }

    public Form form() {
      return form;
    }

    /** None when it has one look. */
    public List<String> styles() {
      return styles;
    }

    /** In the order in which they are written and shown. Each kind has standards of its own. */
    public List<Dial> dials() {
      return switch (this) {
        case GULLY -> List.of(width(1.4), DEPTH);
        case RAVINE -> List.of(width(0.9), depth(0.8));
        case HILL -> List.of(width(2), HEIGHT);
        case TERRACE -> List.of(width(2), LEVEL);
        case WALL -> List.of(width(0.22), height(0.15));
        case PATH, STEPS -> List.of(width(0.6));
        case POND -> List.of(width(1.2), LEVEL);
        case STREAM -> List.of(width(0.3));
        case WATERFALL -> List.of(width(0.35), HEIGHT);
        case BED -> List.of(width(0.7), SIZE);
        case HEDGE -> List.of(width(0.3), HEIGHT);
        case TREE, ROCK, LIGHT -> List.of(SIZE);
        case ARCH -> List.of(ANGLE, width(1.4), height(2));
        case SIGN, SEAT -> List.of(ANGLE, SIZE);
      };
    }

    public Optional<Dial> dial(String keyword) {
      return dials().stream().filter(dial -> dial.keyword().equals(keyword)).findFirst();
    }

    public int leastPoints() {
      return form == Form.LINE ? 2 : 1;
    }

    public int mostPoints() {
      return this == STEPS || this == WATERFALL ? 2 : MOST_POINTS;
    }

    public boolean hasText() {
      return this == SIGN;
    }
  }

  public Feature {
    points = List.copyOf(points);
  }

  /** One in its first style, with no dial stated. */
  public static Feature of(Kind kind, List<Point> points) {
    return new Feature(kind, "", "", points, Dials.NONE);
  }

  /** Its style, or else the first of its kind; empty text when its kind has one look. */
  public String look() {
    return kind.styles.isEmpty() ? "" : kind.styles.contains(style) ? style : kind.styles.get(0);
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

  private static Dial width(double standard) {
    return new Dial("width", Dial.Kind.LENGTH, 0.05, 50, standard, "How wide it is");
  }

  private static Dial depth(double standard) {
    return new Dial("depth", Dial.Kind.LENGTH, 0.05, 20, standard, "How far below the ground");
  }

  private static Dial height(double standard) {
    return new Dial("height", Dial.Kind.LENGTH, 0, 20, standard, "How far above the ground");
  }
}
