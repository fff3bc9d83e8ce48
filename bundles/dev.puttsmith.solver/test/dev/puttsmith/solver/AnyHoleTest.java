package dev.puttsmith.solver;

import static dev.puttsmith.solver.Holes.draft;
import static dev.puttsmith.solver.Holes.hole;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What holds for the check of any hole. */
class AnyHoleTest {
  @Test
  void aFewRandomHolesGetSoundReports() {
    IntStream.range(0, 8).forEach(AnyHoleTest::checkRandomHole);
  }

  @Test
  @Tag("full")
  void nineInTenRandomHolesPlayAsPredicted() {
    List<PlayerReport> players =
        IntStream.range(8, 150)
            .mapToObj(AnyHoleTest::checkRandomHole)
            .flatMap(report -> report.players().stream())
            .toList();

    assertThat(players)
        .filteredOn(
            player ->
                Math.abs(player.played() - player.expected()) > 0.1 + 3 * player.standardError())
        .hasSizeLessThan(players.size() / 10);
  }

  @Test
  @Tag("full")
  void aVeryLongHolePlaysAsPredicted() {
    String lane = (".".repeat(120) + " ").repeat(3);
    String turns = lane + "#".repeat(117) + "... " + lane + "..." + "#".repeat(117) + " ";
    String rows = "H" + turns.repeat(14).substring(1) + lane.substring(0, lane.length() - 2) + "S";

    PlayerReport regular = draft(hole(rows)).players().get(0);

    assertThat(regular.played()).isCloseTo(regular.expected(), within(0.03 * regular.expected()));
  }

  private static ParReport checkRandomHole(int seed) {
    Hole hole = randomHole(new Random(seed));

    ParReport report = draft(hole);

    assertThat(report.best().isEmpty())
        .as("%s", hole)
        .isEqualTo(Holes.codes(report).contains("no-route"));
    report
        .best()
        .ifPresent(
            best -> {
              assertThat(
                      Round.replay(hole.scene(), best.shots().stream().map(Stroke::of).toList())
                          .holed())
                  .as("%s", hole)
                  .isTrue();
              assertThat(best.shots()).allMatch(shot -> hole.physics().allows(shot.speed()));
              assertThat(report.suggestedPar().orElseThrow())
                  .as("%s", hole)
                  .isGreaterThanOrEqualTo(best.strokes());
            });
    return report;
  }

  private static Hole randomHole(Random random) {
    int width = 3 + random.nextInt(6);
    int height = 4 + random.nextInt(8);
    String tiles = ".................###~~zO^v<>_";
    List<String> glyphs =
        new ArrayList<>(List.of((random.nextBoolean() ? "SHPp" : "SH").split("")));
    while (glyphs.size() < width * height) {
      glyphs.add(String.valueOf(tiles.charAt(random.nextInt(tiles.length()))));
    }
    Collections.shuffle(glyphs, random);
    Hole hole = hole(String.join("", glyphs).replaceAll(".{" + width + "}", "$0 "));
    Gate gate =
        new Gate(
            new Point(random.nextInt(width), random.nextInt(height)),
            1,
            2,
            1.5,
            0,
            90 * random.nextInt(2));
    return hole.withPhysics(random.nextInt(4) == 0 ? Profile.REAL : Profile.TOY)
        .withDevices(random.nextInt(3) == 0 ? List.of(gate) : List.of());
  }
}
