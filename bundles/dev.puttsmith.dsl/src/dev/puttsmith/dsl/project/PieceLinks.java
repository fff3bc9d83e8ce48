package dev.puttsmith.dsl.project;

import dev.puttsmith.game.pieces.Library;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Runs;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.PieceDeclaration;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The pieces and the runs of a whole project. It is valid as long as its {@link Links} object is. */
final class PieceLinks {

  private final Links links;
  private final FilesAbove above;
  private final Map<PieceDeclaration, Piece> pieces = new HashMap<>();
  private final Map<RunDeclaration, Run> runs = new HashMap<>();
  private final Map<Source, List<Source>> circles = new HashMap<>();
  private final Map<List<Source>, Library> libraries = new IdentityHashMap<>();
  private final Map<List<Source>, List<Source>> runFiles = new IdentityHashMap<>();
  private final Map<Source, List<RunDeclaration>> runsSeeing = new HashMap<>();
  private List<Source> ownCircle;

  PieceLinks(Links links, FilesAbove above) {
    this.above = above;
    this.links = links;
  }

  /** A piece as it is shown on its own. */
  Piece piece(PieceDeclaration piece) {
    return pieces.computeIfAbsent(piece, key -> Translation.piece(piece, conditionsOf(piece)));
  }

  Run run(RunDeclaration run) {
    return runs.computeIfAbsent(run, Runs::run);
  }

  /** Those of its first run, if it has one. */
  Conditions conditionsOf(PieceDeclaration piece) {
    return Conditions.of(
        runsOf(piece).stream().<TitledDeclaration>map(run -> run).findFirst().orElse(piece));
  }

  /** The runs that see a piece, in the order of their files. */
  List<RunDeclaration> runsOf(PieceDeclaration piece) {
    return runsSeeing.computeIfAbsent(
        links.sourceOf(piece), home -> runsSeeing(home, circleOf(home)));
  }

  /** Every piece that might stand beside those of a file, its own among them. */
  Library around(Source source) {
    return libraries.computeIfAbsent(
        circleOf(source),
        circle ->
            new Library(
                circle.stream()
                    .flatMap(each -> each.resource().declarations(PieceDeclaration.class).stream())
                    .map(this::piece)
                    .toList()));
  }

  /** A file and those that may hold pieces or runs for it, with all that they use. */
  List<Source> circleOf(Source source) {
    return circles.computeIfAbsent(
        source,
        key -> {
          List<Source> outer = runFilesAbove(source);
          return outer.isEmpty() && ownCircle().contains(source)
              ? ownCircle()
              : circleAround(Stream.of(ownCircle(), outer, List.of(source)).flatMap(List::stream));
        });
  }

  /** For a file of pieces that no run of the project sees. */
  List<Source> runFilesAbove(Source source) {
    boolean alone =
        !source.resource().declarations(PieceDeclaration.class).isEmpty()
            && above.mayMatterTo(source.file())
            && runsSeeing(source, ownCircle()).isEmpty()
            && source.resource().declarations(RunDeclaration.class).isEmpty();
    return alone ? above.withRunsOf(source) : List.of();
  }

  private List<RunDeclaration> runsSeeing(Source home, List<Source> circle) {
    return runFiles
        .computeIfAbsent(
            circle,
            key ->
                circle.stream()
                    .filter(
                        source -> !source.resource().declarations(RunDeclaration.class).isEmpty())
                    .toList())
        .stream()
        .filter(source -> links.reach(source).contains(home))
        .flatMap(source -> source.resource().declarations(RunDeclaration.class).stream())
        .toList();
  }

  /** Most files share this one list, and with it all that is worked out from it. */
  private List<Source> ownCircle() {
    if (ownCircle == null) {
      ownCircle = circleAround(links.own().stream().filter(Source::mayHoldPiecesOrRuns));
    }
    return ownCircle;
  }

  private List<Source> circleAround(Stream<Source> sources) {
    return sources
        .flatMap(this::linkedReach)
        .distinct()
        .sorted(Comparator.comparing(Source::file))
        .toList();
  }

  private Stream<Source> linkedReach(Source source) {
    links.link(source);
    return links.reach(source).stream();
  }
}
