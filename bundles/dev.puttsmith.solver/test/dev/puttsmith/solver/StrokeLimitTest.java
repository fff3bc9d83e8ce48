package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.ParGoals;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsConstant;
import org.junit.jupiter.api.Test;

class StrokeLimitTest {
  private static PlayerReport noviceOn(int limit) {
    Hole maze =
        Hole.of("Maze", TileMap.of("H....\n####.\n.....\n.####\n....S"))
            .withGoals(ParGoals.of(Player.NOVICE));
    return ParCheck.draft()
        .uncached()
        .run(
            maze.withPhysics(maze.physics().with(PhysicsConstant.STROKE_LIMIT, limit)),
            SolverProgress.NONE)
        .ofAudience()
        .orElseThrow();
  }

  @Test
  void nobodyScoresMoreThanTheLimit() {
    PlayerReport free = noviceOn(0);
    PlayerReport limited = noviceOn(4);

    assertThat(free.scores()).hasSizeGreaterThan(4);
    assertThat(limited.scores())
        .hasSize(4)
        .startsWith(free.scores().subList(0, 3).toArray(Integer[]::new));
    assertThat(limited.rounds()).isEqualTo(free.rounds());
    assertThat(limited.expected())
        .isLessThan(free.expected())
        .isCloseTo(limited.played(), within(0.3));
  }
}
