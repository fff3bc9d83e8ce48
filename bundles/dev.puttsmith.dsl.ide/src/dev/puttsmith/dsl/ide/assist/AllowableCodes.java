package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.game.pieces.PieceFault;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.solver.ParFinding;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The codes that {@code allow} can silence, with what each reports. */
final class AllowableCodes {
  private static final Map<String, String> MEANINGS =
      Map.ofEntries(
          Map.entry(ProblemCode.SWEEP_OVERLAP.code(), "A device sweeps through something else."),
          Map.entry(ProblemCode.RAMP_INTO_WALL.code(), "A ramp rises straight into a wall."),
          Map.entry(
              ProblemCode.COURSES_DISAGREE.code(),
              "The courses that list a hole give it different physics or tile sizes."),
          Map.entry(ProblemCode.COVERS_TEE_OR_CUP.code(), "A device stands on the tee or the cup."),
          Map.entry(ProblemCode.UNWIRED.code(), "No switch works a door, or a switch works none."),
          Map.entry(ProblemCode.NO_EFFECT.code(), "A clause does nothing for its kind of tile."),
          Map.entry(ProblemCode.HIDDEN_TILE.code(), "A tile takes the glyph of a built-in one."),
          Map.entry(ProblemCode.MISSING_FILE.code(), "A picture, a model or a sound is not there."),
          Map.entry(
              ProblemCode.WRONG_FILE.code(),
              "A file is not of a type that can be shown or played."),
          Map.entry(ProblemCode.STAGE_OVERLAP.code(), "Two stages hold the same hole."),
          Map.entry(ProblemCode.UNKNOWN_TAG.code(), "A stage asks for a tag that no piece has."),
          Map.entry(
              ProblemCode.NEVER_SCATTERED.code(),
              "A run that does not say blocking lists a device that blocks."),
          Map.entry(ProblemCode.PIECE_SIZE.code(), "No run uses pieces of this size."),
          Map.entry(
              PieceFault.Kind.UNMATCHED_OPENING.code(),
              "No piece fits one of this piece's open sides."),
          Map.entry(LaneFault.Kind.ADRIFT.code(), "A lane joins no other."),
          Map.entry(
              StandardsViolation.Kind.UNPLACED_HOLE.code(),
              "A hole of the course is not on its site."),
          Map.entry(
              StandardsViolation.Kind.FEATURE_ON_TURF.code(),
              "A feature stands on turf, or lies hidden under it."),
          Map.entry(
              StandardsViolation.Kind.FEATURE_OFF_SITE.code(),
              "A feature lies wholly outside the site."),
          Map.entry(
              ProblemCode.DEVICE_ADJUSTED.code(),
              "A device is not built with a number that is written."),
          Map.entry(
              LaneFault.Kind.RESIZED.code(), "A section is not built at the size that is written."),
          Map.entry(ProblemCode.EMPTY_COURSE.code(), "A course lists no holes."),
          Map.entry(
              ParFinding.Kind.PAR_UNDECIDED.code(),
              "The par check could not tell within its budget."),
          Map.entry(
              ParFinding.Kind.PLAYERS_GIVE_UP.code(),
              "The audience gives up too many rounds to have a score."),
          Map.entry(
              ParFinding.Kind.PAR_OFF.code(), "The par is two or more from the suggested one."),
          Map.entry(ParFinding.Kind.PAR_NEAR.code(), "The par is one from the suggested one."),
          Map.entry(
              ParFinding.Kind.TRAP.code(),
              "The ball can reach a spot from which there is no way on."),
          Map.entry(
              ParFinding.Kind.BROKEN_SOLUTION.code(),
              "The recorded solution no longer ends in the cup."),
          Map.entry(ParFinding.Kind.GOAL_MISSED.code(), "The hole does not play as its goals say."),
          Map.entry(ParFinding.Kind.ACE.code(), "The hole can be made in one stroke."));

  private AllowableCodes() {}

  static List<String> codes() {
    return MEANINGS.keySet().stream().sorted().toList();
  }

  static Optional<String> meaningOf(String code) {
    return Optional.ofNullable(MEANINGS.get(code));
  }
}
