package dev.puttsmith.dsl.faults;

import dev.puttsmith.game.ProblemKind;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.game.pieces.PieceFault;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.solver.ParFinding;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** The kinds of problem that parsing and validation can find. The par check has its own. */
public enum ProblemCode implements ProblemKind {
  SYNTAX,
  MISSING_BRACE,
  DECIMAL_COMMA,
  MERGE_CONFLICT,
  NEWER_FORMAT,
  TOO_LARGE,
  NOT_UTF_8,
  ART_OUTSIDE,
  UNREADABLE_USE,
  UNKNOWN_NAME,
  DUPLICATE_NAME,
  DUPLICATE_CLAUSE,
  MISSING_CLAUSE,
  UNKNOWN_CONSTANT,
  UNKNOWN_DIAL,
  UNKNOWN_WORD,
  BAD_COLOUR,
  BAD_GLYPH,
  GLYPH_CLASH,
  OUT_OF_RANGE,
  WRONG_UNIT,
  WRONG_TYPE,
  UNKNOWN_FIELD,
  WRONG_SHAPE,
  EXTENDS_CYCLE,
  AFTER_CYCLE,
  SPEED_RANGE,
  IMPOSSIBLE_SIZE,
  UNKNOWN_TILE,
  RAGGED_ROW,
  SPACED_TILES,
  ELLIPSIS,
  GLUED_COMMENT,
  NO_TEE,
  NO_CUP,
  SEVERAL_TEES,
  SEVERAL_CUPS,
  SEVERAL_PORTALS,
  UNPAIRED_PORTAL,
  DEVICE_OFF_MAP,
  DEVICE_OFF_LANE,
  DEVICE_IN_WALL,
  TEE_BLOCKED,
  CUP_BLOCKED,
  ENDS_MEET,
  BAD_PATH,
  BAD_FEATURE,
  UNLISTED_HOLE,
  NO_PAR,
  NO_HOLE,
  PIECE_SIZE(Severity.WARNING),
  SWEEP_OVERLAP(Severity.WARNING),
  COVERS_TEE_OR_CUP(Severity.WARNING),
  DEVICE_ADJUSTED(Severity.WARNING),
  UNWIRED(Severity.WARNING),
  NO_EFFECT(Severity.WARNING),
  HIDDEN_TILE(Severity.WARNING),
  MISSING_FILE(Severity.WARNING),
  WRONG_FILE(Severity.WARNING),
  STAGE_OVERLAP(Severity.WARNING),
  UNKNOWN_TAG(Severity.WARNING),
  NEVER_SCATTERED(Severity.WARNING),
  RAMP_INTO_WALL(Severity.WARNING),
  COURSES_DISAGREE(Severity.WARNING),
  EMPTY_COURSE(Severity.WARNING),
  BAD_ALLOW(Severity.WARNING);

  private final Severity severity;

  ProblemCode() {
    this(Severity.ERROR);
  }

  ProblemCode(Severity severity) {
    this.severity = severity;
  }

  /**
   * Every code, those of pieces, lanes, sites and of the par check among them, with its severity.
   */
  public static Map<String, Severity> all() {
    Map<String, Severity> all = new LinkedHashMap<>();
    Stream.<ProblemKind[]>of(
            values(),
            ParFinding.Kind.values(),
            PieceFault.Kind.values(),
            LaneFault.Kind.values(),
            StandardsViolation.Kind.values())
        .flatMap(Stream::of)
        .forEach(kind -> all.put(kind.code(), kind.severity()));
    return all;
  }

  @Override
  public Severity severity() {
    return severity;
  }
}
