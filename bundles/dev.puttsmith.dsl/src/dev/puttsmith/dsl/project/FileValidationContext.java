package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.faults.SizeLimits;
import dev.puttsmith.dsl.rules.ValidationContext;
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
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EClass;

/** Answers the rules' questions about the project for one file. */
final class FileValidationContext implements ValidationContext {
  private static final int MOST_GUESSES = 100;
  private static final Pattern USE = Pattern.compile("(?i)\\buse\\b");

  private final ParsedFile source;
  private final ProjectLinks links;
  private final Map<MHole, Hole> holes = new HashMap<>();
  private final Map<MMappedDeclaration, Fairway> fairways = new HashMap<>();
  private int guesses;

  FileValidationContext(ParsedFile source, ProjectLinks links) {
    this.source = source;
    this.links = links;
  }

  @Override
  public Optional<String> failureOf(MUse use) {
    if (links.isTooDeep(source)) {
      return Optional.of(
          "this file's uses make a chain of more than " + SizeLimits.USE_DEPTH + " files");
    }
    return Optional.ofNullable(links.targetsOf(source).get(use))
        .flatMap(SourceCache.UseTarget::failure);
  }

  @Override
  public boolean mayHide(String name) {
    for (ParsedFile each : links.reachableFrom(source)) {
      if (links.targetsOf(each).values().stream().anyMatch(use -> use.failure().isPresent())
          || !each.syntaxErrors().isEmpty() && mayDeclare(each, name)) {
        return true;
      }
    }
    return false;
  }

  /** The damage may have taken the declaration itself, or the {@code use} that leads to it. */
  private static boolean mayDeclare(ParsedFile broken, String name) {
    return broken.mayMention(name) || USE.matcher(broken.text()).find();
  }

  @Override
  public List<MCourse> coursesOf(MHole hole) {
    return links.coursesOf(hole);
  }

  @Override
  public boolean trySpendSuggestion() {
    return guesses++ < MOST_GUESSES;
  }

  @Override
  public List<Path> filesDeclaring(EClass kind, String name) {
    return links.filesDeclaring(kind, name);
  }

  @Override
  public Hole played(MMappedDeclaration mapped) {
    if (mapped instanceof MPiece piece) {
      return piece(piece).body();
    }
    return holes.computeIfAbsent(
        (MHole) mapped, hole -> HoleTranslator.hole(hole, links.conditionsOf(hole)));
  }

  @Override
  public Fairway fairway(MMappedDeclaration mapped) {
    return fairways.computeIfAbsent(mapped, hole -> played(hole).fairway());
  }

  @Override
  public Piece piece(MPiece piece) {
    return links.pieces().piece(piece);
  }

  @Override
  public List<PieceFault> unmatched(Piece piece) {
    List<PieceFault> unmatched = links.pieces().piecesAround(source).unmatched(piece);
    return unmatched.isEmpty() || mayHidePiecesOrRuns() ? List.of() : unmatched;
  }

  @Override
  public boolean mayHidePiecesOrRuns() {
    return links.pieces().relatedFilesOf(source).stream().anyMatch(ParsedFile::isRefused);
  }

  @Override
  public List<Path> filesWithPieces() {
    return links.pieces().relatedFilesOf(source).stream()
        .filter(each -> !each.resource().declarations(MPiece.class).isEmpty())
        .map(ParsedFile::file)
        .toList();
  }

  @Override
  public List<MRun> runsOf(MPiece piece) {
    return links.pieces().runsOf(piece);
  }

  @Override
  public Run run(MRun run) {
    return links.pieces().run(run);
  }
}
