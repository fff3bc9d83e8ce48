package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.index.DeclarationCompiler;
import dev.puttsmith.dsl.syntax.GolfResource;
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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What the rules can ask of the project around a file. It gets all from the file's resource set.
 */
public final class ValidationContext {
  private final GolfResource file;
  private final DeclarationCompiler compiler;
  private final Map<MMappedDeclaration, Fairway> fairways = new HashMap<>();

  public ValidationContext(GolfResource file) {
    this.file = file;
    compiler = file.project().compiler();
  }

  /** Why the target of a {@code use} cannot be read, if it cannot. */
  Optional<String> failureOf(MUse use) {
    return file.project().index().failureOf(file.description(), use.getPath());
  }

  /** Whether a file that could not be read, or not wholly, may declare this name. */
  boolean mayHide(String name) {
    return file.scope().mayHide(name);
  }

  /** Whether a file that could not be read at all may hold a piece or a run. */
  boolean mayHidePiecesOrRuns() {
    return file.project().index().users().mayHidePiecesOrRuns(file.description());
  }

  /** The courses that list a hole, in the order of their files. */
  List<MCourse> coursesOf(MHole hole) {
    return compiler.coursesOf(hole);
  }

  /** The conditions under which a hole is played: those of each course, or else its own. */
  List<PlayConditions> conditionsOf(MHole hole) {
    List<MCourse> courses = coursesOf(hole);
    return courses.isEmpty()
        ? List.of(PlayConditions.of(hole))
        : courses.stream().map(course -> PlayConditions.of(hole, course)).distinct().toList();
  }

  /** A hole or a piece's body as it is shown on its own: under its first course or run. */
  Hole played(MMappedDeclaration hole) {
    return compiler.played(hole);
  }

  /** Where the lanes of {@link #played} lie. */
  Fairway fairway(MMappedDeclaration hole) {
    return fairways.computeIfAbsent(hole, key -> played(hole).fairway());
  }

  public Piece piece(MPiece piece) {
    return compiler.piece(piece);
  }

  /** The open sides of a piece that no piece fits, among those of the project and in scope. */
  public List<PieceFault> unmatched(Piece piece) {
    return mayHidePiecesOrRuns() ? List.of() : compiler.unmatched(file, piece);
  }

  /** The files of the project, in scope or not, that declare a piece. */
  List<Path> filesWithPieces() {
    return compiler.filesWithPieces(file);
  }

  /** The runs of the project that see a piece. */
  List<MRun> runsOf(MPiece piece) {
    return compiler.runsOf(piece);
  }

  Run run(MRun run) {
    return compiler.run(run);
  }
}
