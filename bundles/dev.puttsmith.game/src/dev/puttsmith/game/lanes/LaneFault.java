package dev.puttsmith.game.lanes;

import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ProblemKind;
import dev.puttsmith.game.Severity;
import java.util.List;

/**
 * Something that is wrong with a hole's lanes.
 *
 * @param lane the number of the lane, from 0
 * @param section the number of the section in it, from 0; -1 when the whole lane is meant
 */
public record LaneFault(Kind kind, int lane, int section, String message) implements DesignProblem {
  /** What can be wrong. */
  public enum Kind implements ProblemKind {
    /** A lane without a section. */
    EMPTY,
    /** Neither a lane nor the map has a cup. */
    NO_GREEN,
    /** Beyond its green's rim, or under other ground. */
    CUP_OFF_GREEN,
    /** A tee that is past the cup or the lane's end, over a gap, or under something. */
    BAD_TEE,
    /** A bend whose inner edge would cross itself. */
    TOO_TIGHT,
    /** A section that is too short for its parts. */
    TOO_SHORT,
    /** The ball does not fit. */
    TOO_NARROW,
    TOO_STEEP,
    /** Ground that overlaps other ground, neither at its level nor clear of it. */
    LEVELS_CLASH,
    /** A size that cannot be built as it is written, and is built as near to that as can be. */
    RESIZED,
    /** A lane that no ball gets to or from, and that has no map to lie on. */
    ADRIFT;

    @Override
    public String code() {
      return "lane-" + ProblemKind.super.code();
    }

    /** A hole with nothing but warnings can be played. */
    @Override
    public Severity severity() {
      return this == ADRIFT || this == RESIZED ? Severity.WARNING : Severity.ERROR;
    }
  }

  /** The faults of a hole's lanes, lane by lane. */
  public static List<LaneFault> of(Hole hole) {
    return hole.land().lanes().isEmpty() ? List.of() : new LaneCheck(hole).faults();
  }
}
