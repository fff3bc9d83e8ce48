package dev.puttsmith.dsl.index;

import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceFault;
import dev.puttsmith.game.pieces.PieceLibrary;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.resource.IEObjectDescription;

/** Compiles holes, pieces and runs under the conditions that their project gives them, once. */
public final class DeclarationCompiler {
  private final GolfResourceSet set;
  private final DeclarationCache cache;
  private final Map<List<FileDescription>, PieceLibrary> libraries = new HashMap<>();

  DeclarationCompiler(GolfResourceSet set) {
    this.set = set;
    cache = new DeclarationCache(set);
  }

  public DeclarationCache cache() {
    return cache;
  }

  /** The courses that list a hole, in the order of their files. */
  public List<MCourse> coursesOf(MHole hole) {
    return set
        .index()
        .users()
        .coursesOf(GolfResource.of(hole).description(), EcoreUtil.getURI(hole))
        .stream()
        .map(listing -> (MCourse) EcoreUtil.resolve(listing.course().getEObjectOrProxy(), set))
        .toList();
  }

  /** The runs that see a piece, in the order of their files. */
  public List<MRun> runsOf(MPiece piece) {
    return set.index().users().runFilesOf(GolfResource.of(piece).description()).stream()
        .flatMap(file -> set.resourceOf(file).declarations(MRun.class).stream())
        .toList();
  }

  /** Those under which it is shown on its own: its first course's, if it has one. */
  public PlayConditions conditionsOf(MHole hole) {
    List<MCourse> courses = coursesOf(hole);
    return courses.isEmpty() ? PlayConditions.of(hole) : PlayConditions.of(hole, courses.get(0));
  }

  /** Those of its first run, if it has one. */
  public PlayConditions conditionsOf(MPiece piece) {
    List<MRun> runs = runsOf(piece);
    return runs.isEmpty() ? PlayConditions.of(piece) : PlayConditions.of(runs.get(0));
  }

  /** As it is shown on its own. */
  public Hole hole(MHole hole) {
    return cache.compiled(hole, Hole.class, () -> HoleTranslator.hole(hole, conditionsOf(hole)));
  }

  /** As some course plays it. */
  public Hole hole(MHole hole, PlayConditions conditions) {
    Hole own = hole(hole);
    Hole played =
        conditions.equals(conditionsOf(hole)) ? own : HoleTranslator.hole(hole, conditions);
    return played.equals(own) ? own : played;
  }

  public Piece piece(MPiece piece) {
    return cache.compiled(
        piece, Piece.class, () -> HoleTranslator.piece(piece, conditionsOf(piece)));
  }

  /** A hole, or the body of a piece. */
  public Hole played(MMappedDeclaration mapped) {
    return mapped instanceof MPiece piece ? piece(piece).body() : hole((MHole) mapped);
  }

  public Run run(MRun run) {
    return cache.compiled(run, Run.class, () -> RunTranslator.run(run));
  }

  /** The files of the project, in scope or not, that declare a piece. */
  public List<Path> filesWithPieces(GolfResource asking) {
    return pieceFilesAround(asking).stream().map(FileDescription::path).toList();
  }

  /** The open sides of a piece that no piece of the project fits. */
  public List<PieceFault> unmatched(GolfResource home, Piece piece) {
    // Its own run nearly always has partners for it, which spares loading every piece there is.
    PieceLibrary near = libraryOf(filesNear(home.description()));
    if (near.pieces().size() > 1 && near.unmatched(piece).isEmpty()) {
      return List.of();
    }
    return libraryOf(pieceFilesAround(home)).unmatched(piece);
  }

  /** While these stay equal, so do a file's records and faults. It loads no model. */
  public List<Object> inputsOf(FileDescription file) {
    UserSearch users = set.index().users();
    List<Object> inputs = new ArrayList<>();
    inputs.add(set.index().visibleFrom(file).files());
    inputs.add(cache.surroundingsOf(file));
    inputs.add(filesNear(file));
    for (IEObjectDescription hole : file.getExportedObjectsByType(MGolfPackage.Literals.HOLE)) {
      inputs.add(users.namesOfCourses(file, hole.getEObjectURI()));
      inputs.add(users.hidingCourseOf(file, hole.getEObjectURI(), hole.getName().toString()));
    }
    return inputs;
  }

  /** The files whose pieces are tried first as partners for those of this one. */
  private List<FileDescription> filesNear(FileDescription home) {
    ProjectIndex index = set.index();
    return index
        .visibleFrom(index.users().runFilesOf(home).stream().findFirst().orElse(home))
        .files();
  }

  /** Lets go of the models, and of what was worked out from several files. */
  void release() {
    cache.release();
    libraries.clear();
  }

  private List<FileDescription> pieceFilesAround(GolfResource asking) {
    asking.noteProjectWideQuestion();
    return set.index().users().pieceFilesAround(asking.description());
  }

  private PieceLibrary libraryOf(List<FileDescription> files) {
    return libraries.computeIfAbsent(
        files,
        key ->
            new PieceLibrary(
                files.stream()
                    .filter(file -> file.declares(MGolfPackage.Literals.PIECE))
                    .flatMap(file -> set.resourceOf(file).declarations(MPiece.class).stream())
                    .map(this::piece)
                    .toList()));
  }
}
