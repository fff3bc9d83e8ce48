package dev.puttsmith.workbench.analysis.par;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.ShotRoute;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.ParState;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class ParPresentationTest {
  private static final Hole HOLE = Hole.of("A", TileMap.of("H . S")).withPar(OptionalInt.of(4));
  private static final ShotRoute ACE =
      new ShotRoute(1, List.of(new Shot(new Point(0, 2), 0, 3.2, 0)));

  @Test
  void aParThatIsNotTheSuggestedOneCanBeFixed() {
    ParPresentation reading = new ParPresentation(HOLE, true, state(SolverEffort.DRAFT, true));

    assertThat(reading.verdict()).isEqualTo("par 4, suggested 2");
    assertThat(reading.fix()).hasValue(2);
    assertThat(reading.status()).isEqualTo("Draft");
    assertThat(reading.bestRoute().orElseThrow().shots()).isEqualTo(ACE.shots());
  }

  @Test
  void theSuggestedParNeedsNoFix() {
    assertThat(
            new ParPresentation(
                    HOLE.withPar(OptionalInt.of(2)), true, state(SolverEffort.DRAFT, true))
                .fix())
        .isEmpty();
  }

  @Test
  void nothingIsOfferedFromAReportOfTheHoleAsItWas() {
    ParPresentation reading = new ParPresentation(HOLE, true, state(SolverEffort.FULL, false));

    assertThat(reading.fix()).isEmpty();
    assertThat(reading.bestRoute()).isEmpty();
    assertThat(reading.verdict()).isEqualTo("par 4");
    assertThat(reading.canCheckInFull()).isTrue();
  }

  @Test
  void nothingIsOfferedWhileTheTextHasErrors() {
    ParPresentation reading = new ParPresentation(HOLE, false, state(SolverEffort.DRAFT, true));

    assertThat(reading.fix()).isEmpty();
    assertThat(reading.canCheckInFull()).isFalse();
    assertThat(reading.status()).isEqualTo("Has errors");
  }

  @Test
  void aFullCheckIsNotOfferedTwice() {
    ParState running =
        new ParState(Optional.empty(), false, Optional.of(SolverEffort.FULL), 0.25, List.of());

    assertThat(new ParPresentation(HOLE, true, running).status()).isEqualTo("25%");
    assertThat(new ParPresentation(HOLE, true, running).canCheckInFull()).isFalse();
    assertThat(new ParPresentation(HOLE, true, state(SolverEffort.FULL, true)).canCheckInFull())
        .isFalse();
  }

  private static ParState state(SolverEffort effort, boolean current) {
    ParReport report =
        new ParReport(
            effort,
            Player.REGULAR,
            HOLE.par(),
            OptionalInt.of(2),
            Optional.of(ACE),
            Optional.empty(),
            AceMap.NONE,
            List.of(),
            List.of(),
            List.of(),
            1);
    return new ParState(Optional.of(report), current, Optional.empty(), 0, List.of());
  }
}
