package dev.puttsmith.dsl;

import java.util.List;

/**
 * A line of a file's outline.
 *
 * @param detail a few words to show beside the label, such as "par 3"
 * @param nameSpan what to select when it is chosen
 */
public record OutlineNode(
    Kind kind, String label, String detail, Span span, Span nameSpan, List<OutlineNode> children) {
  /** What a line stands for. */
  public enum Kind {
    COURSE,
    HOLE,
    PHYSICS,
    PLAYER,
    TILE,
    PRESET,
    ENTITY,
    THEME,
    PIECE,
    RUN,
    /** A golfer, a club, an artifact, a consequence, an encounter or an achievement. */
    RULE,
    STAGE,
    MAP,
    SLOPE,
    LANE,
    SECTION,
    FEATURE,
    STANDARDS,
    SITE,
    BERTH,
    DEVICE,
    SOLUTION
  }
}
