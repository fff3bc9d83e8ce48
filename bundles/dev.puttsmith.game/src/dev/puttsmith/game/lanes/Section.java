package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A stretch of a lane. It starts where the one before it ends. */
public record Section(Kind kind, Dials dials) {
  public static final Dial LENGTH = length("length", 0.05, 100, 1, "How far ahead it ends");
  public static final Dial RISE = length("rise", -20, 20, 0, "How much higher it ends");
  public static final Dial DROP = length("drop", -20, 20, 0, "How much lower it ends");
  public static final Dial WIDTH =
      length("width", 0.05, 20, 1.2, "The width that the lane has from its end on; else unchanged");
  public static final Dial RAIL =
      length("rail", 0, 5, 0.1, "The height of its rails, 0 for none; else the lane's");
  public static final Dial RADIUS =
      length("radius", 0.05, 50, 1.5, "The radius of its centre line");
  public static final Dial TURN =
      degrees("turn", -360, 360, 45, "How far it turns to the right; to the left when negative");
  public static final Dial CAMBER =
      degrees("camber", -30, 30, 0, "How steeply it is banked into the bend");
  public static final Dial TILT =
      degrees("camber", -30, 30, 0, "How steeply it leans to the right; to the left when negative");
  public static final Dial SHIFT =
      length("shift", -20, 20, 0.5, "How far to the right it ends; to the left when negative");
  public static final Dial PINCH =
      length(
          "pinch",
          -10,
          10,
          0.3,
          "How far its rails swing in, the left one first; the right one first when negative");
  public static final Dial DECK = length("width", 0.05, 20, 0.6, "The width of its deck");
  public static final Dial LOW_RAIL =
      length("rail", 0, 5, 0.05, "The height of the rails on its deck; 0 for none");
  public static final Dial LOOP_DIAMETER =
      length("diameter", 0.1, 10, 0.6, "The height of the loop");
  public static final Dial TRACK = length("width", 0.05, 5, 0.15, "The width of its track");
  public static final Dial EXIT =
      length(
          "shift",
          -5,
          5,
          0.18,
          "How far to the right of its way in the way out lies; to the left when negative");
  public static final Dial NECK =
      length("gap", 0.05, 10, 0.15, "The width of the gap on the short route");
  public static final Dial WAY = length("way", 0.05, 20, 0.9, "The width of the way round");
  public static final Dial SWING =
      length(
          "shift",
          -20,
          20,
          -0.95,
          "How far to the right the way round swings; to the left when negative");
  public static final Dial COUNT = new Dial("count", Dial.Kind.COUNT, 1, 12, 3, "How many stones");
  public static final Dial STONE = length("diameter", 0.1, 10, 0.5, "The width of each stone");
  public static final Dial RAMP = length("width", 0.05, 10, 0.3, "The width of its ramps");
  public static final Dial GAP = length("gap", 0.05, 10, 0.5, "The length of the gap");
  public static final Dial PITCH = degrees("pitch", 1, 45, 15, "How steep its ramp is");
  public static final Dial GREEN_RADIUS =
      length("radius", 0.05, 20, 0.7, "Its radius; at least half of the lane's width");
  public static final Dial APPROACH =
      length("length", 0, 100, 0, "The length of the ramp to it; else what its rise needs");
  public static final Dial AHEAD =
      length("ahead", -20, 20, 0, "How far beyond its middle the cup is");
  public static final Dial ASIDE =
      length("aside", -20, 20, 0, "How far to the right of its middle the cup is");

  /** Those whose sign tells left from right. */
  private static final List<Dial> HANDED =
      List.of(TURN, usually(TURN, 270), TILT, SHIFT, PINCH, EXIT, SWING, ASIDE);

  /** Files and exports name each in lower case. */
  public enum Kind {
    STRAIGHT("Straight", "Runs straight ahead"),
    ARC("Arc", "Bends to one side, banked if it has a camber"),
    CURVE("S-curve", "Ends to one side, and heads the same way"),
    CHICANE("Chicane", "Narrows from one side and then from the other"),
    BRIDGE("Bridge", "A narrow deck with low rails"),
    SPIRAL("Spiral", "A banked bend that winds down round a mound"),
    LOOP("Loop", "An upright loop; a ball that is too slow rolls back or falls"),
    TUNNEL("Tunnel", "Two covered routes: a short one with a narrow gap, and a way round"),
    STONES("Stepping stones", "Flat stones joined by ramps, between unseen walls"),
    JUMP("Jump", "A ramp, a gap with a net, a landing, and a way round"),
    GREEN("Green", "A round, level green; at the end of a lane it has the cup");

    private final String label;
    private final String description;

    Kind(String label, String description) {
      this.label = label;
      this.description = description;
    }

    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }

    public String label() {
      return label;
    }

    public String description() {
      return description;
    }

    /** In the order in which they are written and shown. Each kind has standards of its own. */
    public List<Dial> dials() {
      return switch (this) {
        case STRAIGHT -> List.of(LENGTH, RISE, DROP, TILT, WIDTH, RAIL);
        case ARC -> List.of(RADIUS, TURN, RISE, DROP, CAMBER, WIDTH, RAIL);
        case CURVE -> List.of(usually(LENGTH, 2), SHIFT, RISE, DROP, CAMBER, WIDTH, RAIL);
        case CHICANE -> List.of(usually(LENGTH, 1.6), PINCH, RISE, DROP, RAIL);
        case BRIDGE -> List.of(usually(LENGTH, 2), DECK, RISE, DROP, LOW_RAIL);
        case SPIRAL ->
            List.of(
                usually(RADIUS, 1.1),
                usually(TURN, 270),
                RISE,
                DROP,
                usually(CAMBER, 4),
                WIDTH,
                RAIL);
        case LOOP -> List.of(usually(LENGTH, 1.6), LOOP_DIAMETER, TRACK, EXIT, RAIL);
        case TUNNEL -> List.of(usually(LENGTH, 3), NECK, WAY, SWING, RISE, DROP, RAIL);
        case STONES -> List.of(usually(LENGTH, 3), COUNT, STONE, RAMP, RISE, DROP);
        case JUMP ->
            List.of(
                usually(LENGTH, 3.2), GAP, PITCH, usually(RAMP, 0.6), WAY, SWING, RISE, DROP, RAIL);
        case GREEN -> List.of(GREEN_RADIUS, APPROACH, RISE, DROP, AHEAD, ASIDE, RAIL);
      };
    }

    public Optional<Dial> dial(String keyword) {
      return dials().stream().filter(dial -> dial.keyword().equals(keyword)).findFirst();
    }

    /** Whether it counts among a hole's obstacles. */
    public boolean obstacle() {
      return this != STRAIGHT && this != ARC && this != CURVE && this != GREEN;
    }

    /** Whether it is narrow on purpose, so that a course's least width does not hold for it. */
    public boolean narrow() {
      return obstacle() && this != CHICANE && this != SPIRAL;
    }
  }

  /** One with no dial stated. */
  public static Section of(Kind kind) {
    return new Section(kind, Dials.NONE);
  }

  /** The value of the dial with this one's keyword, by the standard of this section's kind. */
  public double get(Dial dial) {
    return dials.get(kind.dial(dial.keyword()).orElse(dial));
  }

  public Section with(Dial dial, double value) {
    return new Section(kind, dials.with(dial, value));
  }

  /** How much higher it ends than it starts. */
  public double climb() {
    return kind == Kind.LOOP ? 0 : get(RISE) - get(DROP);
  }

  /** The same with left and right exchanged. */
  public Section mirrored() {
    Section mirrored = this;
    for (Dial dial : kind.dials()) {
      if (HANDED.contains(dial) && get(dial) != 0) {
        mirrored = mirrored.with(dial, -get(dial));
      }
    }
    return mirrored;
  }

  private static Dial length(
      String keyword, double least, double greatest, double standard, String description) {
    return new Dial(keyword, Dial.Kind.LENGTH, least, greatest, standard, description);
  }

  private static Dial degrees(
      String keyword, double least, double greatest, double standard, String description) {
    return new Dial(keyword, Dial.Kind.DEGREES, least, greatest, standard, description);
  }

  private static Dial usually(Dial dial, double standard) {
    return new Dial(
        dial.keyword(), dial.kind(), dial.least(), dial.greatest(), standard, dial.description());
  }
}
