package dev.puttsmith.workbench.core;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Land;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Identifies a feature, a slope, a lane or a lane section of a hole's land.
 *
 * @param index among the land's features, slopes or lanes
 * @param section its number in the lane, if it is a section; else 0
 */
public record LandElement(Kind kind, int index, int section) {
  /** What it is. */
  public enum Kind {
    FEATURE,
    SLOPE,
    SECTION,
    LANE
  }

  public static LandElement ofFeature(int index) {
    return new LandElement(Kind.FEATURE, index, 0);
  }

  public static LandElement ofSlope(int index) {
    return new LandElement(Kind.SLOPE, index, 0);
  }

  public static LandElement ofLane(int index) {
    return new LandElement(Kind.LANE, index, 0);
  }

  public static LandElement ofSection(int lane, int section) {
    return new LandElement(Kind.SECTION, lane, section);
  }

  /** Features, slopes, and then each lane before its sections. */
  public static List<LandElement> allOf(Land land) {
    List<LandElement> all = new ArrayList<>();
    IntStream.range(0, land.features().size()).forEach(index -> all.add(ofFeature(index)));
    IntStream.range(0, land.slopes().size()).forEach(index -> all.add(ofSlope(index)));
    for (int lane = 0; lane < land.lanes().size(); lane++) {
      all.add(ofLane(lane));
      for (int section = 0; section < land.lanes().get(lane).sections().size(); section++) {
        all.add(ofSection(lane, section));
      }
    }
    return all;
  }

  /** Whether it is a lane or a part of one, so that its index is that of a lane. */
  public boolean onLane() {
    return kind == Kind.LANE || kind == Kind.SECTION;
  }

  public Span spanIn(HoleSource source) {
    return switch (kind) {
      case FEATURE -> source.spanOfFeature(index);
      case SLOPE -> source.spanOfSlope(index);
      case SECTION -> source.spanOfSection(index, section);
      case LANE -> source.spanOfLane(index);
    };
  }
}
