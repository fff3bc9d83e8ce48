package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.faults.Limits;
import dev.puttsmith.dsl.rules.Surroundings;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.pieces.Fault;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.Use;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.emf.ecore.EClass;

/** Answers the rules' questions about the project for one file. */
final class FileSurroundings implements Surroundings {
  private static final int MOST_GUESSES = 100;
  private static final Pattern USE = Pattern.compile("(?i)\\buse\\b");

  private final Source source;
  private final Links links;
  private final Map<HoleDeclaration, Hole> holes = new HashMap<>();
  private final Map<MappedDeclaration, Fairway> fairways = new HashMap<>();
  private int guesses;

  FileSurroundings(Source source, Links links) {
    this.source = source;
    this.links = links;
  }

  @Override
  public Optional<String> failureOf(Use use) {
    if (links.isTooDeep(source)) {
      return Optional.of(
          "this file's uses make a chain of more than " + Limits.USE_DEPTH + " files");
    }
    return Optional.ofNullable(links.targetsOf(source).get(use)).flatMap(Library.Target::failure);
  }

  @Override
  public boolean mayHide(String name) {
    for (Source each : links.reach(source)) {
      if (links.targetsOf(each).values().stream().anyMatch(use -> use.failure().isPresent())
          || !each.syntaxErrors().isEmpty() && mayDeclare(each, name)) {
        return true;
      }
    }
    return false;
  }

  /** The damage may have taken the declaration itself, or the {@code use} that leads to it. */
  private static boolean mayDeclare(Source broken, String name) {
    return broken.mayMention(name) || USE.matcher(broken.text()).find();
  }

  @Override
  public List<CourseDeclaration> coursesOf(HoleDeclaration hole) {
    return links.coursesOf(hole);
  }

  @Override
  public boolean takeGuess() {
    return guesses++ < MOST_GUESSES;
  }

  @Override
  public List<Path> filesDeclaring(EClass kind, String name) {
    return links.filesDeclaring(kind, name);
  }

  @Override
  public Hole played(MappedDeclaration mapped) {
    if (mapped instanceof PieceDeclaration piece) {
      return piece(piece).body();
    }
    return holes.computeIfAbsent(
        (HoleDeclaration) mapped, hole -> Translation.hole(hole, links.conditionsOf(hole)));
  }

  @Override
  public Fairway fairway(MappedDeclaration mapped) {
    return fairways.computeIfAbsent(mapped, hole -> played(hole).fairway());
  }

  @Override
  public Piece piece(PieceDeclaration piece) {
    return links.pieces().piece(piece);
  }

  @Override
  public List<Fault> unmatched(Piece piece) {
    List<Fault> unmatched = links.pieces().around(source).unmatched(piece);
    return unmatched.isEmpty() || mayHidePiecesOrRuns() ? List.of() : unmatched;
  }

  @Override
  public boolean mayHidePiecesOrRuns() {
    return links.pieces().circleOf(source).stream().anyMatch(Source::isRefused);
  }

  @Override
  public List<Path> filesWithPieces() {
    return links.pieces().circleOf(source).stream()
        .filter(each -> !each.resource().declarations(PieceDeclaration.class).isEmpty())
        .map(Source::file)
        .toList();
  }

  @Override
  public List<RunDeclaration> runsOf(PieceDeclaration piece) {
    return links.pieces().runsOf(piece);
  }

  @Override
  public Run run(RunDeclaration run) {
    return links.pieces().run(run);
  }
}
