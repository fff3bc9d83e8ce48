package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.WindmillDials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotEvent;
import java.util.List;
import org.junit.jupiter.api.Test;

class LanesTest {
  private static final Section STRAIGHT = Section.of(SectionKind.STRAIGHT);
  private static final Section GREEN = Section.of(SectionKind.GREEN);

  @Test
  void theWayThroughALoopAndAWindmillIsFound() {
    Hole hole =
        lane(
                STRAIGHT,
                Section.of(SectionKind.LOOP),
                STRAIGHT,
                STRAIGHT.with(Section.DROP, 0.1),
                GREEN)
            .withDevices(
                List.of(
                    DeviceKind.WINDMILL
                        .at(new Point(0.18, -3.1))
                        .with(WindmillDials.OPENING, 0.15)
                        .with(WindmillDials.WIDTH, 1.3)
                        .with(WindmillDials.DEPTH, 0.5)));
    ParReport report = SolverTestHoles.draft(hole);
    PlayerReport player = report.of(Player.REGULAR).orElseThrow();
    PhysicsScene scene = hole.scene();

    assertThat(scene.play(player.route().get(0).shot()).events())
        .anyMatch(event -> event.kind() == ShotEvent.Kind.LOOP);
    assertThat(player.predicted()).isBetween(1.3, 3.0).isCloseTo(player.played(), within(0.3));
    assertThat(report.traps()).isEmpty();
    assertThat(player.heat().squares())
        .hasSizeGreaterThan(50)
        .allMatch(square -> scene.onCourse(square.centre()));
  }

  @Test
  void distancesGoRoundASpiralAndUnderItsBridge() {
    Section spiral = Section.of(SectionKind.SPIRAL).with(Section.DROP, 0.5);
    Hole hole = lane(STRAIGHT, STRAIGHT, spiral, STRAIGHT, STRAIGHT, STRAIGHT, GREEN);
    LieGrid lieGrid = new LieGrid(hole.scene(), 1, 900);

    try (SolverThreads solverThreads =
        new SolverThreads(1, lieGrid.scene, lieGrid, SolverProgress.NONE)) {
      HoleSurvey survey =
          HoleSurvey.of(hole, lieGrid, SolverBudget.of(SolverEffort.DRAFT), solverThreads);

      assertThat(survey.distances().toCup(lieGrid.tee)).isBetween(6.0, 12.0);
    }
  }

  @Test
  void aGapThatNoBallClearsHasNoRoute() {
    Lane far =
        new Lane("Far", new Point(0, -4), Dials.NONE.with(LaneDials.LEVEL, 1), List.of(GREEN));
    Hole hole = lane(STRAIGHT);
    Hole apart =
        hole.withLand(new Land(List.of(hole.land().lanes().get(0), far), List.of(), List.of()));

    assertThat(SolverTestHoles.codes(SolverTestHoles.draft(apart))).containsExactly("no-route");
  }

  @Test
  void aPuttUpASlopedMapIsStruckHarder() {
    Hole flat = SolverTestHoles.FIRST_PUTT;
    Slope slope = new Slope(new Cell(0, 0), new Cell(4, 7), Dials.NONE.with(Section.RISE, 1.6));
    Hole sloped = flat.withLand(new Land(List.of(), List.of(slope), List.of()));
    PlayerReport player = SolverTestHoles.draft(sloped).of(Player.REGULAR).orElseThrow();

    assertThat(player.route().get(0).shot().speed()).isGreaterThan(Math.sqrt(2 * 5 * (2.2 + 1.4)));
    assertThat(player.expected()).isLessThan(1.6);
    assertThat(DiskCache.keyOf(sloped)).isNotEqualTo(DiskCache.keyOf(flat));
  }

  @Test
  void anotherLaneIsAnotherKeyInTheCache() {
    assertThat(DiskCache.keyOf(lane(STRAIGHT, GREEN)).toString())
        .isEqualTo(DiskCache.keyOf(lane(STRAIGHT, GREEN)).toString())
        .isNotEqualTo(DiskCache.keyOf(lane(STRAIGHT.with(Section.DROP, 0.01), GREEN)).toString());
  }

  private static Hole lane(Section... sections) {
    Lane lane = new Lane("", new Point(0, 0), Dials.NONE, List.of(sections));
    return Hole.of("Test", new TileMap(List.of()))
        .withPhysics(PhysicsProfile.REAL)
        .withLand(new Land(List.of(lane), List.of(), List.of()));
  }
}
