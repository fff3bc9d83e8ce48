package dev.puttsmith.dsl.assist;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.game.lanes.LaneFault;
import dev.puttsmith.game.pieces.Fault;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.solver.Finding;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The codes that {@code allow} can silence, with what each reports. */
final class Allowable {
  private static final Map<String, String> MEANINGS =
      Map.ofEntries(
          Map.entry(Code.SWEEP_OVERLAP.word(), "A device sweeps through something else."),
          Map.entry(Code.RAMP_INTO_WALL.word(), "A ramp rises straight into a wall."),
          Map.entry(
              Code.COURSES_DISAGREE.word(),
              "The courses that list a hole give it different physics or tile sizes."),
          Map.entry(Code.COVERS_TEE_OR_CUP.word(), "A device stands on the tee or the cup."),
          Map.entry(Code.HIDDEN_TILE.word(), "A tile takes the glyph of a built-in one."),
          Map.entry(Code.MISSING_FILE.word(), "A picture, a model or a sound is not there."),
          Map.entry(Code.WRONG_FILE.word(), "A file is not of a type that can be shown or played."),
          Map.entry(Code.STAGE_OVERLAP.word(), "Two stages hold the same hole."),
          Map.entry(Code.UNKNOWN_TAG.word(), "A stage asks for a tag that no piece has."),
          Map.entry(
              Code.NEVER_SCATTERED.word(),
              "A run that does not say blocking lists a device that blocks."),
          Map.entry(Code.PIECE_SIZE.word(), "No run uses pieces of this size."),
          Map.entry(
              Fault.Kind.UNMATCHED_OPENING.code(), "No piece fits one of this piece's open sides."),
          Map.entry(Code.wordOf(LaneFault.Kind.ADRIFT), "A lane joins no other."),
          Map.entry(
              Code.wordOf(Breach.Kind.UNPLACED_HOLE), "A hole of the course is not on its site."),
          Map.entry(
              Code.DEVICE_ADJUSTED.word(), "A device is not built with a number that is written."),
          Map.entry(
              Code.wordOf(LaneFault.Kind.RESIZED),
              "A section is not built at the size that is written."),
          Map.entry(Code.EMPTY_COURSE.word(), "A course lists no holes."),
          Map.entry(
              Finding.Kind.PAR_UNDECIDED.code(), "The par check could not tell within its budget."),
          Map.entry(
              Finding.Kind.PLAYERS_GIVE_UP.code(),
              "The regular player gives up too many rounds to have a score."),
          Map.entry(Finding.Kind.PAR_OFF.code(), "The par is two or more from the suggested one."),
          Map.entry(Finding.Kind.PAR_NEAR.code(), "The par is one from the suggested one."),
          Map.entry(
              Finding.Kind.TRAP.code(), "The ball can reach a spot from which there is no way on."),
          Map.entry(
              Finding.Kind.BROKEN_SOLUTION.code(),
              "The recorded solution no longer ends in the cup."),
          Map.entry(Finding.Kind.ACE.code(), "The hole can be made in one stroke."));

  private Allowable() {}

  static List<String> codes() {
    return MEANINGS.keySet().stream().sorted().toList();
  }

  static Optional<String> meaningOf(String code) {
    return Optional.ofNullable(MEANINGS.get(code));
  }
}
