package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceFault;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MUse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClass;

/** What the rules need to know of the project around a file. */
public interface ValidationContext {
  /** Why the target of a {@code use} cannot be read, if it cannot. */
  Optional<String> failureOf(MUse use);

  /** Whether a file that could not be read, or not wholly, may declare this name. */
  boolean mayHide(String name);

  /** Whether a file that could not be read at all may hold a piece or a run. */
  boolean mayHidePiecesOrRuns();

  /** The courses that list a hole, in the order of their files. */
  List<MCourse> coursesOf(MHole hole);

  /** The conditions under which a hole is played: those of each course, or else its own. */
  default List<PlayConditions> conditionsOf(MHole hole) {
    List<MCourse> courses = coursesOf(hole);
    return courses.isEmpty()
        ? List.of(PlayConditions.of(hole))
        : courses.stream().map(course -> PlayConditions.of(hole, course)).distinct().toList();
  }

  /**
   * Whether to search for what one more unknown name was meant to be. Each search reads all names,
   * so a file gets only so many.
   */
  boolean trySpendSuggestion();

  /** The files of the project, in sight or not, that declare a name. */
  List<Path> filesDeclaring(EClass kind, String name);

  /** A hole or a piece's body as it is shown on its own: under its first course or run. */
  Hole played(MMappedDeclaration hole);

  /** Where the lanes of {@link #played} lie. */
  Fairway fairway(MMappedDeclaration hole);

  Piece piece(MPiece piece);

  /**
   * The open sides of a piece that no piece fits, among those of the project and those in sight.
   */
  List<PieceFault> unmatched(Piece piece);

  /** The files of the project, in sight or not, that declare a piece. */
  List<Path> filesWithPieces();

  /** The runs of the project that see a piece. */
  List<MRun> runsOf(MPiece piece);

  Run run(MRun run);
}
