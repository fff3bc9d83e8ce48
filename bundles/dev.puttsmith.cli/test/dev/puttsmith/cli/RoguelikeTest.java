package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.pieces.GeneratedHole;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.PathFinder;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.game.pieces.PieceCheck;
import dev.puttsmith.game.pieces.PieceLibrary;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.game.pieces.PieceTrial;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The holes that the example's pieces make. */
class RoguelikeTest {
  private static Run eighteen;
  private static HoleGenerator generator;

  @BeforeAll
  static void readTheExample() throws IOException {
    eighteen = run("Eighteen");
    generator = new HoleGenerator(eighteen.recipe());
  }

  static Run run(String name) throws IOException {
    Path file = Path.of(System.getProperty("puttsmith.home"), "examples/roguelike/runs.golf");
    return Project.at(file).snapshot(file).runs().stream()
        .map(RunSource::run)
        .filter(run -> run.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void everyPieceIsSoundAndCanBePlayedFromEachOpening() {
    List<Piece> pieces = eighteen.recipe().pieces();
    PieceLibrary library = new PieceLibrary(pieces);

    assertThat(pieces).hasSizeGreaterThanOrEqualTo(24);
    assertThat(pieces).flatExtracting(PieceCheck::faultsOf).isEmpty();
    assertThat(pieces).flatExtracting(library::unmatched).isEmpty();
    for (Piece piece : pieces) {
      assertThat(PieceOpening.all(piece.body().map()))
          .allMatch(opening -> PieceTrial.from(piece, opening).orElseThrow().hasTeeAndCup());
    }
  }

  @Test
  void aThousandSeedsGiveMatchedConnectedHolesThatUseEveryPiece() {
    Set<String> used = new HashSet<>();
    for (int seed = 0; seed < 1000; seed++) {
      PieceArrangement arrangement = generator.arrange(seed, numberFor(seed));
      GeneratedHole generated = generator.completeWithoutPar(arrangement, seed, numberFor(seed));

      assertThat(arrangement.faults()).as("seed %d", seed).isEmpty();
      assertThat(generated.scattered()).as("seed %d", seed).isNotEmpty();
      assertThat(PathFinder.joinsTeeToCup(generated.hole())).as("seed %d", seed).isTrue();
      arrangement.slots().forEach(slot -> slot.ifPresent(laid -> used.add(laid.piece().name())));
    }

    assertThat(eighteen.recipe().pieces()).extracting(Piece::name).hasSameElementsAs(used);
  }

  @Test
  void theSolverFinishesASampleNearItsPar() {
    assertThat(IntStream.of(1, 7, 13, 16).map(RoguelikeTest::strokesOff))
        .allMatch(off -> Math.abs(off) <= 1);
  }

  @Test
  @Tag("full")
  void theSolverFinishesAHundredAndNineInTenAreWithinAStrokeOfTheirPar() {
    assertThat(IntStream.range(0, 100).map(RoguelikeTest::strokesOff))
        .filteredOn(off -> Math.abs(off) <= 1)
        .hasSizeGreaterThanOrEqualTo(90);
  }

  /** The estimate less the solver's par, for a hole that the solver must finish with no trap. */
  private static int strokesOff(int seed) {
    Hole hole = generator.generate(seed, numberFor(seed)).hole();
    ParReport report = ParCheck.draft().uncached().run(hole, SolverProgress.NONE);

    assertThat(report.best()).as("a route for seed %d", seed).isPresent();
    assertThat(report.traps()).as("traps for seed %d", seed).isEmpty();
    return hole.par().orElseThrow() - report.suggestedPar().orElseThrow();
  }

  private static int numberFor(int seed) {
    return 1 + seed % eighteen.holes();
  }
}
