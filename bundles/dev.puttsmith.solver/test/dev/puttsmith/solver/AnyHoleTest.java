package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.codes;
import static dev.puttsmith.solver.SolverTestHoles.draft;
import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What holds for the check of any hole. */
class AnyHoleTest {
  private static final ParCheck DRAFT = SolverTestHoles.DRAFT.withThreads(1);
  private static final ParCheck FULL =
      ParCheck.full().uncached().withThreads(1).withPlayers(List.of(Player.REGULAR));

  /** Ten times what the draft of an arcade hole usually takes. */
  private static final long MOST_WORK = 25_000_000;

  @Test
  void denseHolesGetAParThatPlayBearsOutOrNone() {
    checkDenseHoles(0, 100, (seed, draft) -> seed == 21 || seed == 51);
  }

  /** The full check is dear, so it is spent on the hard holes, where a draft is likelier to err. */
  @Test
  @Tag("full")
  void soDoManyMore() {
    checkDenseHoles(0, 400, (seed, draft) -> seed % 11 == 0 || draft.suggestedPar().orElse(0) > 4);
  }

  @Test
  @Tag("full")
  void aVeryLongHolePlaysAsPredicted() {
    String lane = (".".repeat(120) + " ").repeat(3);
    String turns = lane + "#".repeat(117) + "... " + lane + "..." + "#".repeat(117) + " ";
    String rows = "H" + turns.repeat(14).substring(1) + lane.substring(0, lane.length() - 2) + "S";

    PlayerReport regular = draft(hole(rows)).players().get(0);

    assertThat(regular.played()).isCloseTo(regular.predicted(), within(0.03 * regular.predicted()));
  }

  private static void checkDenseHoles(int from, int to, BiPredicate<Integer, ParReport> inFull) {
    List<ParReport> drafts =
        IntStream.range(from, to)
            .parallel()
            .mapToObj(
                seed -> {
                  Hole hole = DenseHoles.of(seed);
                  ParReport draft = checked(DRAFT, hole);
                  assertThat(draft.work()).as(hole.name()).isLessThan(MOST_WORK);
                  if (inFull.test(seed, draft)) {
                    compare(hole, draft, checked(FULL, hole));
                  }
                  return draft;
                })
            .toList();

    List<ParReport> routed = drafts.stream().filter(report -> report.best().isPresent()).toList();
    List<PlayerReport> scored = drafts.stream().flatMap(it -> it.players().stream()).toList();
    assertThat(routed).hasSizeGreaterThan(drafts.size() * 8 / 10);
    assertThat(scored).as("holes with a par").hasSizeGreaterThan(routed.size() * 9 / 10);
    assertThat(scored)
        .as("scores that go by play alone")
        .filteredOn(player -> player.expected() != player.predicted())
        .hasSizeLessThan(scored.size() / 7);
  }

  private static void compare(Hole hole, ParReport draft, ParReport full) {
    if (draft.suggestedPar().isPresent() && full.suggestedPar().isPresent()) {
      assertThat(draft.suggestedPar().getAsInt())
          .as(hole.name())
          .isCloseTo(full.suggestedPar().getAsInt(), within(1));
    }
    assertThat(codes(draft).contains("no-route")).isEqualTo(codes(full).contains("no-route"));
  }

  private static ParReport checked(ParCheck check, Hole hole) {
    ParReport report = check.run(hole, SolverProgress.NONE);

    report.best().ifPresent(best -> checkRoute(hole, best, report));
    if (report.suggestedPar().isEmpty()) {
      assertThat(report.players()).as(hole.name()).isEmpty();
      assertThat(codes(report))
          .as(hole.name())
          .containsAnyOf("no-route", "par-undecided", "players-give-up");
    } else {
      PlayerReport regular = report.players().get(0);
      assertThat(codes(report)).as(hole.name()).doesNotContain("no-route", "players-give-up");
      assertThat(regular.expected()).as(hole.name()).isCloseTo(regular.played(), within(0.75));
      assertThat(report.suggestedPar().getAsInt())
          .as(hole.name())
          .isCloseTo(ParFindingRules.suggestedPar(regular.played()), within(1));
    }
    return report;
  }

  private static void checkRoute(Hole hole, ShotRoute best, ParReport report) {
    List<Stroke> strokes = best.shots().stream().map(Stroke::of).toList();

    assertThat(Round.replay(hole.scene(), strokes).holed()).as(hole.name()).isTrue();
    assertThat(strokes).allMatch(stroke -> hole.physics().allows(stroke.speed()));
    assertThat(report.suggestedPar().orElse(best.strokes()))
        .as(hole.name())
        .isGreaterThanOrEqualTo(best.strokes());
  }
}
