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
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The pieces and the runs of a whole project. It holds as long as its {@link Links} do. */
final class PieceLinks {
  private final Supplier<List<Source>> own;
  private final Links links;
  private final Map<PieceDeclaration, Piece> pieces = new HashMap<>();
  private final Map<RunDeclaration, Run> runs = new HashMap<>();
  private final Map<Source, List<Source>> circles = new HashMap<>();
  private final Map<List<Source>, Library> libraries = new HashMap<>();

  PieceLinks(Supplier<List<Source>> own, Links links) {
    this.own = own;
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
    Source home = links.sourceOf(piece);
    return circleOf(home).stream()
        .filter(source -> links.reach(source).contains(home))
        .flatMap(source -> source.resource().declarations(RunDeclaration.class).stream())
        .toList();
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

  /** A file and those of the project that may hold pieces or runs, with all that they use. */
  List<Source> circleOf(Source source) {
    return circles.computeIfAbsent(
        source,
        key ->
            Stream.concat(own.get().stream().filter(Source::mayHoldPiecesOrRuns), Stream.of(source))
                .flatMap(this::linkedReach)
                .distinct()
                .sorted(Comparator.comparing(Source::file))
                .toList());
  }

  private Stream<Source> linkedReach(Source source) {
    links.link(source);
    return links.reach(source).stream();
  }
}
