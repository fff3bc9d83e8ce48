package dev.puttsmith.dsl.project;

import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceLibrary;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.MPiece;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The pieces and the runs of a whole project. It is valid as long as its {@link ProjectLinks}
 * object is.
 */
final class PieceLinks {

  private final ProjectLinks links;
  private final ParentFolderSearch above;
  private final Map<MPiece, Piece> pieces = new HashMap<>();
  private final Map<MRun, Run> runs = new HashMap<>();
  private final Map<ParsedFile, List<ParsedFile>> circles = new HashMap<>();
  private final Map<List<ParsedFile>, PieceLibrary> libraries = new IdentityHashMap<>();
  private final Map<List<ParsedFile>, List<ParsedFile>> runFiles = new IdentityHashMap<>();
  private final Map<ParsedFile, List<MRun>> runsSeeing = new HashMap<>();
  private List<ParsedFile> ownCircle;

  PieceLinks(ProjectLinks links, ParentFolderSearch above) {
    this.above = above;
    this.links = links;
  }

  /** A piece as it is shown on its own. */
  Piece piece(MPiece piece) {
    return pieces.computeIfAbsent(piece, key -> HoleTranslator.piece(piece, conditionsOf(piece)));
  }

  Run run(MRun run) {
    return runs.computeIfAbsent(run, RunTranslator::run);
  }

  /** Those of its first run, if it has one. */
  PlayConditions conditionsOf(MPiece piece) {
    return PlayConditions.of(
        runsOf(piece).stream().<MTitledDeclaration>map(run -> run).findFirst().orElse(piece));
  }

  /** The runs that see a piece, in the order of their files. */
  List<MRun> runsOf(MPiece piece) {
    return runsSeeing.computeIfAbsent(
        links.sourceOf(piece), home -> runsSeeing(home, relatedFilesOf(home)));
  }

  /** Every piece that might stand beside those of a file, its own among them. */
  PieceLibrary piecesAround(ParsedFile source) {
    return libraries.computeIfAbsent(
        relatedFilesOf(source),
        circle ->
            new PieceLibrary(
                circle.stream()
                    .flatMap(each -> each.resource().declarations(MPiece.class).stream())
                    .map(this::piece)
                    .toList()));
  }

  /** A file and those that may hold pieces or runs for it, with all that they use. */
  List<ParsedFile> relatedFilesOf(ParsedFile source) {
    return circles.computeIfAbsent(
        source,
        key -> {
          List<ParsedFile> outer = runFilesAbove(source);
          return outer.isEmpty() && ownRelatedFiles().contains(source)
              ? ownRelatedFiles()
              : circleAround(
                  Stream.of(ownRelatedFiles(), outer, List.of(source)).flatMap(List::stream));
        });
  }

  /** For a file of pieces that no run of the project sees. */
  List<ParsedFile> runFilesAbove(ParsedFile source) {
    boolean alone =
        !source.resource().declarations(MPiece.class).isEmpty()
            && above.mayMatterTo(source.file())
            && runsSeeing(source, ownRelatedFiles()).isEmpty()
            && source.resource().declarations(MRun.class).isEmpty();
    return alone ? above.withRunsOf(source) : List.of();
  }

  private List<MRun> runsSeeing(ParsedFile home, List<ParsedFile> circle) {
    return runFiles
        .computeIfAbsent(
            circle,
            key ->
                circle.stream()
                    .filter(source -> !source.resource().declarations(MRun.class).isEmpty())
                    .toList())
        .stream()
        .filter(source -> links.reachableFrom(source).contains(home))
        .flatMap(source -> source.resource().declarations(MRun.class).stream())
        .toList();
  }

  /** Most files share this one list, and with it all that is worked out from it. */
  private List<ParsedFile> ownRelatedFiles() {
    if (ownCircle == null) {
      ownCircle = circleAround(links.ownSources().stream().filter(ParsedFile::mayHoldPiecesOrRuns));
    }
    return ownCircle;
  }

  private List<ParsedFile> circleAround(Stream<ParsedFile> sources) {
    return sources
        .flatMap(this::linkedReach)
        .distinct()
        .sorted(Comparator.comparing(ParsedFile::file))
        .toList();
  }

  private Stream<ParsedFile> linkedReach(ParsedFile source) {
    links.link(source);
    return links.reachableFrom(source).stream();
  }
}
