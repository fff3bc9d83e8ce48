package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dial;
import java.util.List;

/**
 * The limits that a course may set for itself, in metres. Only those that it states are checked,
 * except the last two, which apply to any course with a site or with standards.
 */
public final class Standards {
  public static final Dial MAX_WIDTH =
      length("maxWidth", 15, "The most that its holes may take from left to right");
  public static final Dial MAX_DEPTH =
      length("maxDepth", 10, "The most that its holes may take from top to bottom");
  public static final Dial MIN_DROP =
      length("minDrop", 0, "The least that it may fall from its first tee to its last cup");
  public static final Dial MAX_DROP =
      length("maxDrop", 3, "The most that it may fall from its first tee to its last cup");
  public static final Dial MIN_LENGTH =
      length("minLength", 3, "The shortest that a hole may be from tee to cup");
  public static final Dial MAX_LENGTH =
      length("maxLength", 10, "The longest that a hole may be from tee to cup");
  public static final Dial MIN_LANE_WIDTH =
      length("minLaneWidth", 0.9, "The narrowest that a lane may be, but for its obstacles");
  public static final Dial RAIL_HEIGHT =
      length("railHeight", 0.1, "The height of every rail, but for those of obstacles");
  public static final Dial CUP_DIAMETER = length("cupDiameter", 0.108, "The width of every cup");
  public static final Dial MIN_PAR = count("minPar", 2, "The lowest par that a hole may have");
  public static final Dial MAX_PAR = count("maxPar", 4, "The highest par that a hole may have");
  public static final Dial TOTAL_PAR = count("totalPar", 27, "What its pars add up to");
  public static final Dial MAX_STEP =
      length("maxStep", 0.5, "The most that a tee may lie above or below the cup before it");
  public static final Dial REST_RADIUS =
      length("restRadius", 0.2, "How far round a tee and a cup the ball must be able to rest");
  public static final List<Dial> DIALS =
      List.of(
          MAX_WIDTH,
          MAX_DEPTH,
          MIN_DROP,
          MAX_DROP,
          MIN_LENGTH,
          MAX_LENGTH,
          MIN_LANE_WIDTH,
          RAIL_HEIGHT,
          CUP_DIAMETER,
          MIN_PAR,
          MAX_PAR,
          TOTAL_PAR,
          MAX_STEP,
          REST_RADIUS);

  private Standards() {}

  private static Dial length(String keyword, double standard, String description) {
    return new Dial(keyword, Dial.Kind.LENGTH, 0, 1000, standard, description);
  }

  private static Dial count(String keyword, int standard, String description) {
    return new Dial(keyword, Dial.Kind.COUNT, 1, 1000, standard, description);
  }
}
